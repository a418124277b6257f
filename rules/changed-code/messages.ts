import type { ChangeClass } from '../../src/model/difference.js';
import { note, problem } from '../../src/model/message.js';
import type { Compared } from '../common/versions/messages.js';
import { betweenEn, betweenZh, CHANGE_WORDS } from '../common/versions/messages.js';

export const codeSame = note<{ change?: ChangeClass } & Compared>('code-same', {
  en: ({ name, before, after, change }) =>
    `\`${name}\` is the same at \`${before}\` and \`${after}\`${change ? `, but for ${CHANGE_WORDS[change].en}` : ''}.`,
  zh: ({ name, before, after, change }) =>
    `\`${name}\` 在 \`${before}\` 与 \`${after}\` 中${change ? `除${CHANGE_WORDS[change].zh}外` : '完全'}相同。`,
});

export const codeDidChange = problem<{ change: ChangeClass; isNew: boolean } & Compared>('code-did-change', {
  en: (problem) => ({
    message: problem.isNew
      ? `\`${problem.name}\` is said to be unchanged, but \`${problem.before}\` does not have it.`
      : `\`${problem.name}\` is said to be unchanged, but changed in its ${CHANGE_WORDS[problem.change].en} ${betweenEn(problem)}.`,
    impact: 'A reader will carry what holds for one version over to the other.',
    fix: 'Describe the difference, or say which version the text is about.',
  }),
  zh: (problem) => ({
    message: problem.isNew
      ? `文中称 \`${problem.name}\` 没有变化，但 \`${problem.before}\` 中还没有它。`
      : `文中称 \`${problem.name}\` 没有变化，但${betweenZh(problem)}它的${CHANGE_WORDS[problem.change].zh}变了。`,
    impact: '读者会把一个版本的结论套用到另一个版本上。',
    fix: '写明差异，或说明正文针对的是哪个版本。',
  }),
});

export const onlyLogicSame = note('only-logic-same', {
  en: () => 'Whether the sentence means more than that the logic is the same.',
  zh: () => '本句的意思是否不止于逻辑相同。',
});
