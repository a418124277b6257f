import { CHANGE_WORDS } from '../../rules/common/versions/messages.js';
import type { ChangeClass } from '../model/difference.js';
import { note, problem } from '../model/message.js';

/** The new place, without its path when that is the same. */
const newPlace = ({ was, is }: { was: string; is: string }): string => {
  const colon = is.lastIndexOf(':');
  return colon > 0 && was.startsWith(is.slice(0, colon + 1)) ? is.slice(colon) : is;
};

export const citedCodeMoved = problem<{ was: string; is: string }>('cited-code-moved', {
  en: (problem) => ({
    message:
      problem.was === problem.is
        ? `The link to \`${problem.was}\` can point at head.`
        : `\`${problem.was}\` is now \`${newPlace(problem)}\`.`,
    impact: 'A reader is sent to the old place.',
    fix: `Cite \`${problem.is}\` at head.`,
  }),
  zh: (problem) => ({
    message:
      problem.was === problem.is
        ? `指向 \`${problem.was}\` 的链接可以改指 head。`
        : `\`${problem.was}\` 现位于 \`${newPlace(problem)}\`。`,
    impact: '读者会被引到旧的位置。',
    fix: `改为引用 head 上的 \`${problem.is}\`。`,
  }),
});

export const citedCodeChanged = problem<{ was: string; is: string; change: ChangeClass }>('cited-code-changed', {
  en: (problem) => ({
    message: `\`${problem.was}\` changed in its ${CHANGE_WORDS[problem.change].en}${problem.was === problem.is ? '' : `, and is now \`${newPlace(problem)}\``}.`,
    impact: 'What the sentence says of this code may no longer hold.',
    fix: `Reread the sentence against \`${problem.is}\`.`,
  }),
  zh: (problem) => ({
    message: `\`${problem.was}\` 的${CHANGE_WORDS[problem.change].zh}有变化${problem.was === problem.is ? '' : `，现位于 \`${newPlace(problem)}\``}。`,
    impact: '本句对这段代码的描述可能不再成立。',
    fix: `对照 \`${problem.is}\` 重读本句。`,
  }),
});

export const citedCodeGone = problem<{ was: string }>('cited-code-gone', {
  en: ({ was }) => ({
    message: `What stood at \`${was}\` is gone at head.`,
    impact: 'A reader will find nothing there, or other code.',
    fix: 'Cite what replaced it, or drop the passage.',
  }),
  zh: ({ was }) => ({
    message: `\`${was}\` 处的内容在 head 上已不存在。`,
    impact: '读者在那里找不到内容，或看到的是别的代码。',
    fix: '改引取代它的代码，或删去这一段。',
  }),
});

export const evidenceChanged = note<{ name: string; path: string }>('evidence-changed', {
  en: ({ name, path }) => `\`${name}\` in \`${path}\` changed in its behaviour.`,
  zh: ({ name, path }) => `\`${path}\` 中 \`${name}\` 的行为有变化。`,
});

export const quotedCodeChanged = note<{ place: string }>('quoted-code-changed', {
  en: ({ place }) => `The quoted code, \`${place}\`, changed in its behaviour.`,
  zh: ({ place }) => `所引代码 \`${place}\` 的行为有变化。`,
});

export const chapterAlreadyMoved = note<{ path: string }>('chapter-already-moved', {
  en: ({ path }) =>
    `The citations of \`${path}\` fit head better than base, so only those that plainly fit base were followed.`,
  zh: ({ path }) => `\`${path}\` 的引用与 head 更吻合，因此只追踪了明显属于 base 的引用。`,
});
