import { note } from '../../../src/model/message.js';
import type { LineRange } from '../../../src/model/position.js';

/** Where the code that a citation names stands. `path` is set when that is another file. */
export interface Whereabouts extends LineRange {
  name: string;
  path?: string;
}

export const numbers = (ranges: LineRange[]): string =>
  ranges.map(({ line, endLine }) => (line === endLine ? line : `${line}-${endLine}`)).join(',');

export const at = (path: string, ...ranges: LineRange[]): string => `\`${path}:${numbers(ranges)}\``;

export const placeOf = (now: Whereabouts, cited: string): string => at(now.path ?? cited, now);

export const fileByContent = note<{ written: string; path: string; count: number }>('file-by-content', {
  en: ({ written, path, count }) =>
    `Of ${count} files that \`${written}\` may mean, \`${path}\` holds what the text names.`,
  zh: ({ written, path, count }) => `\`${written}\` 可能指 ${count} 个文件，其中 \`${path}\` 含有文中所说的内容。`,
});

export const fileContinued = note<{ path: string }>('file-continued', {
  en: ({ path }) => `The lines name no file, and belong to \`${path}\` of their row or the text before.`,
  zh: ({ path }) => `行号未写文件，承接同一行或前文的 \`${path}\`。`,
});

export const fileUnreadable = note<{ path: string }>('file-unreadable', {
  en: ({ path }) =>
    `\`${path}\` exists, but has no lines to read: it is a folder, binary, too large or not in the clone.`,
  zh: ({ path }) => `\`${path}\` 存在，但无法按行读取：它是目录、二进制文件、过大，或不在本地克隆中。`,
});

export const fileOfLinesUnknown = note<{ path: string }>('file-of-lines-unknown', {
  en: ({ path }) => `The lines name no file, and do not fit \`${path}\`, the last one named.`,
  zh: ({ path }) => `行号未写文件，且与前文最近的 \`${path}\` 对不上。`,
});

export const fileInCopiedComment = note<{ path: string }>('file-in-copied-comment', {
  en: ({ path }) => `The comment is quoted as \`${path}\` has it, so where it points is no claim of the docs.`,
  zh: ({ path }) => `这条注释照录自 \`${path}\`，它指向何处不是文档的断言。`,
});

export const codeIsHere = note('code-is-here', {
  en: () => 'Where the code is.',
  zh: () => '代码实际所在处。',
});
