import { definedIn } from '../../src/document/mentions/names/definitions.js';
import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Chapter, Passage } from '../../src/model/chapter.js';
import type { FileMention } from '../../src/model/claims/files.js';
import type { Context } from '../../src/model/context.js';
import { memoByObject } from '../../src/model/memo.js';
import { isExampleLabel } from '../../src/phrases/supposing.js';
import type { PathIndex } from '../../src/resolve/files/path-index.js';
import { isReal } from '../../src/resolve/path-match.js';
import { isDataFile, isSavedLanguage } from '../../src/source/conventions.js';
import type { FileClaim } from '../common/files/claimed-file.js';

const MOST_NAMES = 12;
const LONGEST_COMMAND = 120;

/** Whether a path stands in a fence most of whose names the source lacks, so that it is the docs' own example. */
export async function headsOwnExample({ chapter, source }: Context, { block, file }: FileClaim): Promise<boolean> {
  const fence = chapter.document.blocks[block];
  if (fence?.type !== 'code' || file.lines.length > 0) return false;
  // Whatever a fence of settings is headed by, it is most often what the reader is to save.
  if (isSavedLanguage(fence.language) && isDataFile(file.path)) return true;
  const names = [...new Set(definedIn(fence))].filter(isDistinctive).slice(0, MOST_NAMES);
  const known = await Promise.all(names.map(async (name) => (await source.head.filesWith(name)).length > 0));
  return names.length > 0 && known.filter(Boolean).length * 2 <= names.length;
}

/** Whether a block is introduced by nothing but the word "Example". */
export function isUnderExampleLabel({ document: { blocks } }: Chapter, block: number): boolean {
  return isExampleLabel(blocks[blocks[block]?.leadIn ?? -1]?.prose.text.trim() ?? '');
}

const foldersWithRealEntries = memoByObject(({ claims }: Chapter) =>
  memoByObject((index: PathIndex) => {
    const entries = claims
      .filter((claim) => claim.kind === 'path')
      .filter(({ file }) => file.parent && isReal(index, file.path));
    return new Set(entries.map(({ block, file }) => `${block}:${file.parent}`));
  }),
);

/** Whether a tree's entry has no real one beside it, as in a tree of the reader's own files. */
export const inImaginedTree = ({ chapter }: Context, index: PathIndex, { block, file }: FileClaim): boolean =>
  Boolean(file.parent) && !foldersWithRealEntries(chapter)(index).has(`${block}:${file.parent}`);

/** Whether a file's bare name follows a command in its code span, as in `node job.js`. */
export function isCommandArgument({ prose }: Passage, { from, to, path, lines }: FileMention): boolean {
  const span = prose.marks.find((mark) => mark.type === 'code' && mark.from <= from && to <= mark.to);
  const before = prose.text.slice(span?.from ?? from, from).slice(-LONGEST_COMMAND);
  return lines.length === 0 && !path.includes('/') && /(?:^|["'])[a-z][\w.-]* (?:[\w-]+ )*$/.test(before);
}
