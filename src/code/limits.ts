import { shortRef } from '../model/commit.js';
import { isBinaryPath, isTestPath, languageOf } from '../model/file-kinds.js';
import { remembered } from '../model/memo.js';
import type { PassedOver, SourceNote } from '../model/messages/source.js';
import type { Entry } from '../model/source.js';
import type { Unreadable } from './blob-text.js';

const SORTS: readonly PassedOver[] = ['missing', 'oversized', 'binary', 'symlink', 'submodule', 'unparsed'];
const UNPARSED = new Set('c cc cpp cxx cs java kt scala swift m mm rb php dart lua ex hs clj zig jl pl'.split(' '));
const EXAMPLES = 3;

function sortOf(path: string, entry: Entry): PassedOver | undefined {
  if (entry.type !== 'file') return entry.type;
  if (isBinaryPath(path)) return 'binary';
  return UNPARSED.has(languageOf(path)) && !isTestPath(path) ? 'unparsed' : undefined;
}

/** One note for each sort of file that was passed over. */
export function limitsOf(
  ref: string,
  entries: ReadonlyMap<string, Entry>,
  unreadable: ReadonlyMap<string, Unreadable>,
): SourceNote[] {
  const groups = new Map<PassedOver, string[]>();
  for (const [path, entry] of entries) {
    const sort = unreadable.get(path) ?? sortOf(path, entry);
    if (sort) remembered(groups, sort, () => []).push(path);
  }
  return SORTS.flatMap((sort) => {
    const paths = groups.get(sort);
    return paths
      ? [{ id: `${sort}-files` as const, ref: shortRef(ref), count: paths.length, paths: paths.slice(0, EXAMPLES) }]
      : [];
  });
}
