import { note, problem } from '../../src/model/message.js';
import type { LineRange } from '../../src/model/position.js';
import type { Whereabouts } from '../common/files/messages.js';
import { at, placeOf } from '../common/files/messages.js';

export const linePastEnd = problem<{ path: string; cited: LineRange; length: number; now?: Whereabouts }>(
  'line-past-end',
  {
    en: ({ path, cited, length, now }) => ({
      message: `${at(path, cited)} ${cited.line > length ? 'lies' : 'runs'} past the end of the file, whose last line is ${length}.`,
      impact: 'The reader is sent to lines that do not exist.',
      fix: now ? `Cite ${placeOf(now, path)}, where \`${now.name}\` is.` : `Cite lines between 1 and ${length}.`,
    }),
    zh: ({ path, cited, length, now }) => ({
      message: `${at(path, cited)} 超出了文件末尾，该文件只有 ${length} 行。`,
      impact: '读者会被引向不存在的行。',
      fix: now ? `改为 \`${now.name}\` 所在的 ${placeOf(now, path)}。` : `行号应在 1 到 ${length} 之间。`,
    }),
  },
);

export const linesReversed = problem<{ path: string; cited: LineRange }>('lines-reversed', {
  en: ({ path, cited }) => ({
    message: `${at(path, cited)} ends before it begins.`,
    impact: 'The reader cannot tell which lines are meant.',
    fix: 'Correct the mistyped number.',
  }),
  zh: ({ path, cited }) => ({
    message: `${at(path, cited)} 的结束行在起始行之前。`,
    impact: '读者无法判断指的是哪些行。',
    fix: '改正写错的行号。',
  }),
});

export const lastLine = note('last-line', {
  en: () => "The file's last line.",
  zh: () => '文件的最后一行。',
});

export const numberIsLength = note<{ path: string }>('number-is-length', {
  en: ({ path }) => `The number may be the length of \`${path}\`, as an editor counts it.`,
  zh: ({ path }) => `这个数字可能是编辑器显示的 \`${path}\` 的总行数。`,
});
