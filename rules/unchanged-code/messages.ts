import type { ChangeClass } from '../../src/model/difference.js';
import { note, problem } from '../../src/model/message.js';
import type { Compared } from '../common/versions/messages.js';
import { betweenEn, betweenZh, CHANGE_WORDS } from '../common/versions/messages.js';

export const packageChanged = note<Compared>('package-changed', {
  en: (note) =>
    `Code in \`${note.name}\` changed ${betweenEn(note)}, but the sentence names no file or declaration to compare.`,
  zh: (note) => `${betweenZh(note)}，\`${note.name}\` 中有代码变化，但本句没有指明可供比较的文件或声明。`,
});

export const changeMayLieElsewhere = note<Compared>('change-may-lie-elsewhere', {
  en: (note) =>
    `The logic of \`${note.name}\` is the same ${betweenEn(note)}, but the change may lie in code that uses it.`,
  zh: (note) => `${betweenZh(note)}，\`${note.name}\` 的逻辑没有变，但改动可能在使用它的代码中。`,
});

export const fixNotJudged = note('fix-not-judged', {
  en: () => 'Only that this code changed then was checked, not that the change fixes what the sentence says.',
  zh: () => '只核实了这段代码当时有改动，未核实该改动是否修复了所述问题。',
});

export const codeDidNotChange = problem<{ label: string; fixed: boolean; change?: ChangeClass } & Compared>(
  'code-did-not-change',
  {
    en: (problem) => {
      const { name, label, fixed, change } = problem;
      const how = change ? `changed only in ${CHANGE_WORDS[change].en}` : 'did not change';
      return {
        message: `${label} is credited with a ${fixed ? 'fix' : 'change'}, but \`${name}\` ${how} ${betweenEn(problem)}, and no helper that it uses in its package changed behaviour.`,
        impact: `A reader will upgrade to ${label} and rely on a ${fixed ? 'fix' : 'change'} that is not there.`,
        fix: change
          ? `Drop the claim, and describe the real difference: ${CHANGE_WORDS[change].en}.`
          : 'Drop the claim, or name the code and the version that did change.',
      };
    },
    zh: (problem) => {
      const { name, label, fixed, change } = problem;
      const how = change ? `只有${CHANGE_WORDS[change].zh}不同` : '没有任何变化';
      return {
        message: `文中称 ${label} 做了${fixed ? '修复' : '修改'}，但${betweenZh(problem)}，\`${name}\` ${how}，它在同一个包内用到的辅助代码也没有行为变化。`,
        impact: `读者会以为升级到 ${label} 就能得到这项${fixed ? '修复' : '改动'}，而实际并没有。`,
        fix: change
          ? `删去这条陈述，改写为真实的差异：${CHANGE_WORDS[change].zh}。`
          : '删去这条陈述，或写明真正发生变化的代码和版本。',
      };
    },
  },
);

export const codeIsNew = note<Compared>('code-is-new', {
  en: ({ name, before }) => `\`${before}\` does not have \`${name}\`, so it is new or had another name.`,
  zh: ({ name, before }) => `\`${before}\` 中还没有 \`${name}\`：它是新增的，或原先另有名称。`,
});
