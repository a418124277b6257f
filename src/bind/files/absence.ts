import type { Context } from '../../model/context.js';
import { languageOf } from '../../model/file-kinds.js';
import type { Note } from '../../model/message.js';
import type { Severity } from '../../model/rule.js';
import type { Snapshot } from '../../model/source.js';
import { attribute } from '../attribution.js';
import { pathInSource, sourceNameIn } from '../file.js';
import { matchPath } from '../path-match.js';
import type { FileClaim } from './claimed-file.js';
import { inForeignTree } from './foreign-trees.js';
import { differsByOneSegment, isMisspelling, knownFolders, nearestPath } from './nearest.js';
import { nameOf, type PathIndex, pathIndexOf, segmentsOf } from './path-index.js';
import { isPattern } from './path-pattern.js';

export type Absence =
  | { severity: Severity; path: string; why: Note; nearest?: string; removed?: boolean; renamedTo?: string }
  /** Nothing ties the path to this source. */
  | { severity?: undefined; why: Note };

/** Files of data and settings, which a program as often makes or reads as holds. */
const DATA = /\.(?:jsonl?|jsonc|ya?ml|toml|ini|cfg|txt|log|md|html|xml|csv|db|lock|env)$|(?:^|\/)\.[^/]+(?:\/|$)/;

/** What to make of a path that a snapshot lacks. */
export async function explainAbsence(context: Context, claim: FileClaim, snapshot: Snapshot): Promise<Absence> {
  const { file } = claim;
  const path = file.link ? file.path : await pathInSource(context, file, snapshot);
  const index = await pathIndexOf(snapshot);
  if (file.link) {
    const why: Note = { id: 'file-linked', ref: file.link.ref };
    return {
      severity: 'error',
      path,
      why,
      nearest: nearestPath(index, path),
      ...(await fateOf(context, path, snapshot)),
    };
  }
  const whose = await attribute(context, claim);
  if (whose.about !== 'source') return { why: whose.why };
  const tie = tieOf(context, claim, path, index);
  const fate = await fateOf(context, path, snapshot);
  if (fate) return { severity: 'error', path, nearest: nearestPath(index, path), ...fate };
  const foreign = inForeignTree(context, index, file);
  if (foreign) return { why: foreign };
  if (!tie) return { why: { id: 'file-untied', path } };
  if (file.lines.length === 0 && (await isNamedInCode(path, snapshot)))
    return { why: { id: 'file-at-run-time', path } };
  return { ...tie, path, nearest: nearestPath(index, path) };
}

function tieOf(
  { source, chapter }: Context,
  { file, passage }: FileClaim,
  path: string,
  index: PathIndex,
): { severity: Severity; why: Note } | undefined {
  const { folders, depth } = knownFolders(index, path);
  const length = segmentsOf(path).length;
  const cited = file.lines.length > 0;
  const inFolder: Note = { id: 'file-folder-known', folder: folders[0] ?? '' };
  if (sourceNameIn(source, file.path) >= 0 && path !== file.path)
    return { severity: 'error', why: { id: 'file-under-source-name' } };
  const inKnownFolder = depth > 0 && depth === length - 1;
  const nearest = nearestPath(index, path);
  if (isPattern(path)) return depth >= 2 ? { severity: 'warning', why: inFolder } : undefined;
  if (depth >= 2 || (inKnownFolder && cited)) return { severity: 'error', why: inFolder };
  if (nearest && length > 2 && differsByOneSegment(path, nearest))
    return { severity: cited ? 'error' : 'warning', why: { id: 'file-like-source' } };
  if (cited) return { severity: 'warning', why: { id: 'file-cited-by-line' } };
  if (inKnownFolder && nearest && isMisspelling(nameOf(path), nameOf(nearest)))
    return { severity: 'warning', why: inFolder };
  if (DATA.test(path) || !index.extensions.has(languageOf(path))) return undefined;
  // Sample sessions and sketches are full of made-up files.
  if (
    !file.code &&
    !file.parent &&
    chapter.passages[passage ?? -1]?.role !== 'cell' &&
    chapter.passages[passage ?? -1]?.role !== 'comment'
  )
    return undefined;
  if (inKnownFolder) return { severity: 'warning', why: inFolder };
  return length <= 2 ? { severity: 'warning', why: { id: 'file-like-source' } } : undefined;
}

/** A path that the code spells out is one that it makes or looks for, or the name of an event. */
async function isNamedInCode(path: string, snapshot: Snapshot): Promise<boolean> {
  const text = path.replace(/^\.\/|\/$/g, '');
  return (await snapshot.occurrences(text, { limit: 1 })).length > 0;
}

/** What history says of a file that an earlier snapshot had. */
async function fateOf({ source }: Context, path: string, snapshot: Snapshot) {
  const { files } = source.base && source.base !== snapshot ? await matchPath(path, source.base) : { files: [] };
  const whole = files.length === 1 ? files[0] : path.includes('/') && !isPattern(path) ? path : undefined;
  const fate =
    whole === undefined || whole.endsWith('/') ? undefined : await source.history.fateOf(whole, snapshot.commit);
  if (!fate) return undefined;
  const why: Note = { id: 'file-in-history', commit: fate.lastCommit };
  return { why, renamedTo: fate.renamedTo, removed: fate.renamedTo === undefined };
}
