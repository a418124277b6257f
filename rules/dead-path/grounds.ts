import type { Certainty } from '../../src/model/binding.js';
import type { Passage } from '../../src/model/chapter.js';
import type { FileMention } from '../../src/model/claims/files.js';
import type { Note } from '../../src/model/message.js';
import { folderOf, nameOf, type PathIndex, segmentsOf } from '../../src/resolve/files/path-index.js';
import { isPattern } from '../../src/resolve/files/path-pattern.js';
import { isDataFile } from '../../src/source/conventions.js';
import { languageOf } from '../../src/source/file-kinds.js';
import { fileCitedByLine, fileFolderKnown, fileLikeSource, fileUnderSourceName } from './messages.js';
import { differsByOneSegment, isNearlyReal, isSlipOfPen, type KnownFolders, knownFolders } from './nearest.js';

/** Why a missing path is taken to mean this source, and how surely. */
export interface Grounds {
  certainty: Certainty;
  why: Note;
}

const COMMON_FOLDER = /^(?:src|lib|app|tests?|docs|scripts|utils|config)\//;

/** What may stand in a comment before the path that heads a fence, such as `Source: `. */
const LONGEST_LABEL = 12;

const LIKE_SOURCE: Note = fileLikeSource();

const inFolder = (folders: string[]): Note => fileFolderKnown({ folder: folders[0] ?? '' });

export function groundsOf(
  file: FileMention,
  role: Passage['role'] | undefined,
  path: string,
  index: PathIndex,
): Grounds | undefined {
  const known = knownFolders(index, path);
  if (isPattern(path)) return known.depth >= 2 ? { certainty: 'lexical', why: inFolder(known.folders) } : undefined;
  if (file.parent && /^[\w-]+$/.test(nameOf(path)) && !path.endsWith('/'))
    return groundsOfBareEntry(path, index, known);
  if (file.path.endsWith(`/${path}`)) return { certainty: 'exact', why: fileUnderSourceName() };
  const cited = file.lines.length > 0;
  // Any project has `src/utils`, so a file there in a language that the source has none of is another's.
  const isForeign = /\.\w+$/.test(path) && !isDataFile(path) && !index.extensions.has(languageOf(path));
  if (isForeign && COMMON_FOLDER.test(path) && !index.all.has(folderOf(path))) return undefined;
  const grounds = groundsInFolders(path, index, known, cited);
  // A fence headed by a path in a folder that is not there may show a file that the reader is to add.
  const sketch = (role === 'comment' || role === 'info') && !cited && !known.whole;
  if (grounds) return sketch ? { ...grounds, certainty: 'lexical' } : grounds;
  if (cited) return { certainty: 'lexical', why: fileCitedByLine() };
  // Sample sessions and sketches are full of made-up files, so the path must be set apart as one.
  const setApart =
    file.code || file.parent || file.target || role === 'cell' || (role === 'comment' && file.from <= LONGEST_LABEL);
  if (!setApart || !looksLikeSource(file, path, index, known)) return undefined;
  return { certainty: 'lexical', why: known.whole ? inFolder(known.folders) : LIKE_SOURCE };
}

/** An entry of a tree with no extension may be a module's name or a remark, so it counts only among files that have none. */
function groundsOfBareEntry(path: string, index: PathIndex, { folders, whole }: KnownFolders): Grounds | undefined {
  const names = whole ? folders.flatMap((folder) => index.byFolder.get(`${folder}/`) ?? []).map(nameOf) : [];
  const isModule = names.some((name) => name.startsWith(`${nameOf(path)}.`));
  return !isModule && names.some((name) => !name.includes('.'))
    ? { certainty: 'lexical', why: inFolder(folders) }
    : undefined;
}

/** It leads into the source's folders, or is one folder off a real path. */
function groundsInFolders(
  path: string,
  index: PathIndex,
  { folders, depth, whole }: KnownFolders,
  cited: boolean,
): Grounds | undefined {
  if (depth >= 2 || (whole && cited)) return { certainty: 'exact', why: inFolder(folders) };
  const { length } = segmentsOf(path);
  const twin = length > 2 && index.byName.get(nameOf(path))?.find((real) => differsByOneSegment(path, real));
  if (!twin) return undefined;
  const close = length > 3 || (depth > 0 && segmentsOf(twin).length === length);
  return { certainty: close ? 'exact' : 'lexical', why: LIKE_SOURCE };
}

function looksLikeSource(
  { parent }: FileMention,
  path: string,
  index: PathIndex,
  { depth, whole }: KnownFolders,
): boolean {
  const [root, ...rest] = segmentsOf(path);
  const fromTop = index.all.has(`${root}/`);
  // Hidden files and folders are where tools look for a user's settings.
  if (/(?:^|\/)\.\w/.test(path)) return false;
  // Every project has a `src`, so one deep in this source says nothing.
  if (COMMON_FOLDER.test(path) && !fromTop) return isNearlyReal(index, path) || isSlipOfPen(index, path);
  if (parent && whole && path.endsWith('/')) return true;
  if (!isDataFile(path) && index.extensions.has(languageOf(path))) return rest.length <= 1 || depth > 0;
  return (whole && fromTop && /\.\w+$/.test(path)) || isNearlyReal(index, path);
}
