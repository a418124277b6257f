import { hasExtension } from '../../src/document/mentions/files/path-syntax.js';
import { filesIn } from '../../src/document/mentions/kinds.js';
import type { Passage } from '../../src/model/chapter.js';
import type { Claim } from '../../src/model/claim.js';
import type { FileMention } from '../../src/model/claims/files.js';
import type { Context } from '../../src/model/context.js';
import type { Snapshot } from '../../src/model/source.js';
import { placesCodeIn } from '../../src/phrases/files.js';
import { folderOf, nameOf, type PathIndex, segmentsOf } from '../../src/resolve/files/path-index.js';
import { isPattern } from '../../src/resolve/files/path-pattern.js';
import { cellsAround } from '../../src/resolve/names/layout.js';
import { isReal } from '../../src/resolve/path-match.js';
import { isDataFile } from '../../src/source/conventions.js';
import { isCodeOrConfig, isProgramFile, languageOf } from '../../src/source/file-kinds.js';
import type { FileClaim } from '../common/files/claimed-file.js';
import { knownFolders } from './nearest.js';

/** A path that a snapshot lacks, and where it is written. */
export interface Missing {
  context: Context;
  claim: FileClaim;
  passage?: Passage;
  /** Without the folder in which the author keeps the source. */
  path: string;
  snapshot: Snapshot;
  index: PathIndex;
}

/** What may stand in a comment before the path that heads a fence, such as `Simplified from `. */
const LONGEST_LABEL = 16;

/** Any folder has these, the reader's too. */
const COMMON_NAME = /^(?:index|main|mod|__init__|package|README|AGENTS|CLAUDE)\.\w+$/;

export const headsFence = ({ passage }: Missing): boolean => passage?.role === 'comment' || passage?.role === 'info';

/** Whether a path is of code or its folders. Settings, data and hidden folders are as often made at run time. */
function isOfCode({ path, index }: Missing): boolean {
  if (/(?:^|\/)\.\w/.test(path)) return false;
  if (!nameOf(path).includes('.')) {
    const holdsCode = (folder: string) => index.byFolder.get(`${folder}/`)?.some(isProgramFile);
    return (path.endsWith('/') || index.all.has(folderOf(path))) && knownFolders(index, path).folders.some(holdsCode);
  }
  return hasExtension(path) && isCodeOrConfig(path) && !isDataFile(path) && index.extensions.has(languageOf(path));
}

/** Whether a tree has a real entry beside this one, and so is not of the reader's own files. */
const hasRealSibling = ({ context, claim: { block, file }, index }: Missing): boolean =>
  context.chapter.claims.some(
    (other) =>
      other.kind === 'path' &&
      other.block === block &&
      other.file.parent === file.parent &&
      !COMMON_NAME.test(nameOf(other.file.path)) &&
      isReal(index, other.file.path),
  );

/** Libraries are called `name.js` too, so it takes a real file in the same column to make one a file. */
function mayBeLibrary({ context: { chapter }, claim, path, index }: Missing): boolean {
  const { column } = cellsAround(chapter, claim.block);
  const isRealBeside = (other: Claim) =>
    (other.kind === 'path' || other.kind === 'citation') &&
    cellsAround(chapter, other.block).column === column &&
    isReal(index, other.file.path);
  return path.endsWith('.js') && !chapter.claims.some(isRealBeside);
}

/** Whether the text sets a path apart as one. Sample sessions and quoted comments are full of made-up files. */
function isStated(missing: Missing): boolean {
  const { claim, passage, path, context } = missing;
  const { code, parent, from, lines } = claim.file;
  if (parent)
    return !context.course.insideSource && segmentsOf(parent).length > 2
      ? isReal(missing.index, parent)
      : hasRealSibling(missing);
  if (headsFence(missing)) return from <= LONGEST_LABEL && (path.includes('/') || lines.length > 0);
  if (passage?.role === 'line' || passage?.role === 'label')
    return segmentsOf(path).length > 2 && !context.course.insideSource;
  // A bare name in quotation marks is a value.
  if (!path.includes('/') && /["']/.test(passage?.prose.text[from - 1] ?? '')) return false;
  // Among a cell's words, a bare name with a dot may be a product's.
  const isCell = passage?.role === 'cell' && (path.includes('/') || (from === 0 && !mayBeLibrary(missing)));
  return code || lines.length > 0 || isCell || segmentsOf(path).length > 2;
}

/** Whether a short path is given as the place of something, and is not also talked about as an example's file is. */
export function isGivenAsPlace({ context, claim, passage }: Missing): boolean {
  if (passage?.role === 'cell') return true;
  const isSame = ({ path }: FileMention) => path === claim.file.path;
  return context.chapter.passages.every((each) =>
    filesIn(each).every((file) => !isSame(file) || placesCodeIn(each, file)),
  );
}

/** Whether the remark beside a tree's entry names the folder in which the file really is. */
function isPlacedByRemark({ claim: { file }, passage, path, index }: Missing): boolean {
  const remark = (file.parent !== undefined && passage?.prose.text.slice(file.to).match(/[a-z]{3,}/g)) || [];
  const folders = (index.byName.get(nameOf(path)) ?? []).flatMap((each) => folderOf(each).split(/\W/));
  return remark.some((word) => folders.includes(word) && !path.includes(word));
}

/** A tree gives `queue.retry.ts` as `retry.ts` under `queue.*.ts`. */
const isEndOfName = ({ claim, path, index }: Missing): boolean =>
  claim.file.parent !== undefined &&
  (index.byFolder.get(folderOf(path)) ?? []).some((each) => each.endsWith(`.${nameOf(path)}`));

/** Whether a path leaves the source's folders by one that stands for any, and that is no slip of a real `examples/`. */
export function isInSampleFolder({ index, path }: Missing): boolean {
  const folders = segmentsOf(folderOf(path));
  const { depth } = knownFolders(index, path);
  const isSample = /^(?:example|sample|demo)$/.test(folders[depth] ?? '');
  return isSample && !isReal(index, `${folders.slice(0, depth + 1).join('/')}s/`);
}

/** Whether a path has a word in brackets, in a source that names no file so, as a site's router would. */
export const hasSlot = ({ index, path }: Missing): boolean =>
  /\[[\w-]{1,40}\]/.test(path) && ![...index.all].some((each) => each.includes('['));

/** The source's files of the same name, unless every folder has one. */
export const namesakesOf = ({ index, path }: Missing): readonly string[] =>
  (!COMMON_NAME.test(nameOf(path)) && index.byName.get(nameOf(path))) || [];

/** Whether a path in the text could be a finding at all. It reads nothing. */
export const mayMeanSource = (missing: Missing): boolean =>
  !isPattern(missing.path) &&
  isStated(missing) &&
  !isPlacedByRemark(missing) &&
  !isEndOfName(missing) &&
  (missing.claim.file.lines.length > 0 || isOfCode(missing));
