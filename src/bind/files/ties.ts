import type { Passage } from '../../model/chapter.js';
import type { FileMention } from '../../model/claims/files.js';
import { languageOf } from '../../model/file-kinds.js';
import type { Note } from '../../model/message.js';
import type { Severity } from '../../model/rule.js';
import { differsByOneSegment, isMisspelling, knownFolders } from './nearest.js';
import { nameOf, type PathIndex, segmentsOf } from './path-index.js';
import { isPattern } from './path-pattern.js';

/** What makes a path that the source lacks a claim about it, and how firmly. */
export interface Tie {
  severity: Severity;
  why: Note;
}

/** Files of data and settings, which a program as often makes or reads as holds. */
const DATA = /\.(?:jsonl?|jsonc|ya?ml|toml|ini|cfg|txt|log|md|html|xml|csv|db|lock|env)$/;

const COMMON_FOLDER = /^(?:src|lib|app|tests?|docs|scripts|utils|config)\//;

/** What may stand in a comment before the path that heads a fence, such as `Source: `. */
const LONGEST_LABEL = 12;

const LIKE_SOURCE: Note = { id: 'file-like-source' };

export function tieOf(
  file: FileMention,
  role: Passage['role'] | undefined,
  path: string,
  index: PathIndex,
): Tie | undefined {
  const { folders, depth } = knownFolders(index, path);
  const length = segmentsOf(path).length;
  const cited = file.lines.length > 0;
  const inKnownFolder = depth > 0 && depth === length - 1;
  const inFolder: Note = { id: 'file-folder-known', folder: folders[0] ?? '' };
  if (isPattern(path)) return depth >= 2 ? { severity: 'warning', why: inFolder } : undefined;
  if (file.path.endsWith(`/${path}`)) return { severity: 'error', why: { id: 'file-under-source-name' } };
  // A fence headed by a path in a folder that is not there may show a file that the reader is to add.
  const sketch = (role === 'comment' || role === 'info') && !cited && !inKnownFolder;
  if (depth >= 2 || (inKnownFolder && cited)) return { severity: sketch ? 'warning' : 'error', why: inFolder };
  const namesakes = length > 2 ? (index.byName.get(nameOf(path)) ?? []) : [];
  const twin = namesakes.find((real) => differsByOneSegment(path, real));
  if (twin) {
    const close = length > 3 || Math.abs(segmentsOf(twin).length - length) + Number(depth === 0) === 0;
    return { severity: close && !sketch ? 'error' : 'warning', why: LIKE_SOURCE };
  }
  if (cited) return { severity: 'warning', why: { id: 'file-cited-by-line' } };
  // Sample sessions and sketches are full of made-up files.
  if (
    !file.code &&
    !file.parent &&
    !file.target &&
    role !== 'cell' &&
    !(role === 'comment' && file.from <= LONGEST_LABEL)
  )
    return undefined;
  const misspelt = () =>
    [...index.byName.keys()].some((real) => real !== nameOf(path) && isMisspelling(nameOf(path), real));
  // Every project has a `src`, so one deep in this source says nothing.
  if (COMMON_FOLDER.test(path) && !index.all.has(`${segmentsOf(path)[0]}/`) && !misspelt()) return undefined;
  const why = inKnownFolder ? inFolder : LIKE_SOURCE;
  // Hidden files and folders are where tools look for a user's settings.
  if (/(?:^|\/)\.\w/.test(path)) return undefined;
  // A drawn folder that is real holds what is drawn in it.
  if (file.parent && inKnownFolder && path.endsWith('/')) return { severity: 'warning', why };
  if (DATA.test(path) || !index.extensions.has(languageOf(path))) {
    const fromTop = inKnownFolder && index.all.has(`${segmentsOf(path)[0]}/`);
    return (fromTop && !path.endsWith('/') && path.includes('.')) || misspelt()
      ? { severity: 'warning', why }
      : undefined;
  }
  return length <= 2 || depth > 0 ? { severity: 'warning', why } : undefined;
}
