import { tellingOfPast } from '../../claims/files/cues.js';
import { isExample } from '../../claims/names/cues.js';
import type { Context } from '../../model/context.js';
import { isTestPath } from '../../model/file-kinds.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Snapshot, Source } from '../../model/source.js';
import { attribute } from '../attribution.js';
import { pathInSource } from '../file.js';
import { matchIn, matchPath } from '../path-match.js';
import type { FileClaim } from './claimed-file.js';
import { inForeignTree } from './foreign-trees.js';
import { inventedByChapter } from './invented.js';
import { isSlipOfPen, nearestPath } from './nearest.js';
import { headsOwnExample, inImaginedTree } from './own-example.js';
import { indexPaths, type PathIndex, pathIndexOf } from './path-index.js';
import { isPattern } from './path-pattern.js';
import { type Tie, tieOf } from './ties.js';

/** `from` is the whole path that it had. */
interface Fate {
  from?: string;
  renamedTo?: string;
}

export type Absence =
  | (Tie & Fate & { path: string; nearest?: string })
  /** Nothing ties the path to this source. */
  | { severity?: undefined; why: Note };

const MOST_SEARCHED = 30;

/** What to make of a path that a snapshot lacks. */
export async function explainAbsence(context: Context, claim: FileClaim, snapshot: Snapshot): Promise<Absence> {
  const { file } = claim;
  const path = file.link ? file.path : await pathInSource(context, file, snapshot);
  const index = await pathIndexOf(snapshot);
  const dead = (tie: Tie & Fate): Absence => ({ ...tie, path, nearest: nearestPath(index, path) });
  const slip = isSlipOfPen(index, path);
  const excuse = file.link ? undefined : await excuseInText(context, claim, index, slip);
  if (excuse) return { why: excuse };
  if (file.link)
    return dead({
      ...(await fateOf(context, path, snapshot)),
      severity: 'error',
      why: { id: 'file-linked', ref: file.link.ref },
    });
  const passage = context.chapter.passages[claim.passage ?? -1];
  const tie = tieOf(file, passage?.role, path, index);
  const cue = passage && tellingOfPast(passage, file);
  const cited = file.lines.length > 0;
  // A name alone, such as `config.json`, may be that of some file in any history.
  const fate = tie || path.includes('/') ? await fateOf(context, path, snapshot) : undefined;
  if (fate && cue) return { why: { id: 'file-of-the-past', path, cue } };
  if (fate && path.includes('/')) return dead({ ...fate, severity: 'error' });
  const other =
    inForeignTree(context, index, file) ?? (slip ? undefined : inventedByChapter(context.chapter, index, file.path));
  if (other) return { why: other };
  const isSample = () => (!cited && passage && isExample(passage, file)) || inImaginedTree(context, index, claim);
  if (!tie || (tie.severity === 'warning' && !slip && (cue || isSample()))) return { why: { id: 'file-untied', path } };
  if (!fate && !slip && (await headsOwnExample(context, claim))) return { why: { id: 'file-of-example', path } };
  if (!cited && (await isNamedInCode(path, context.source.head))) return { why: { id: 'file-at-run-time', path } };
  return dead(fate && (cited || fate.renamedTo) ? { ...fate, severity: 'error' } : { ...tie, ...fate });
}

async function excuseInText(
  context: Context,
  claim: FileClaim,
  index: PathIndex,
  slip: boolean,
): Promise<Note | undefined> {
  const { parent, lines } = claim.file;
  // A tree's dead folder is one finding, however much is drawn in it.
  if (
    parent &&
    matchIn(index, parent).folders.length === 0 &&
    !context.source.names.includes(parent.slice(0, -1).toLowerCase())
  ) {
    return { id: 'file-in-absent-folder', folder: parent };
  }
  const whose = await attribute(context, claim);
  if (slip && whose.about !== 'negation') return undefined;
  // Nobody cites the lines of a file that is yet to be written.
  return whose.about === 'source' || (whose.about === 'exercise' && lines.length > 0) ? undefined : whose.why;
}

/** A path that the product's code spells out is one that it makes or looks for, or the name of an event. */
async function isNamedInCode(path: string, snapshot: Snapshot): Promise<boolean> {
  const text = path.replace(/^\.\/|\/$/g, '');
  const paths = (await snapshot.filesWith(text)).filter((each) => !isTestPath(each)).slice(0, MOST_SEARCHED);
  return paths.length > 0 && (await snapshot.occurrences(text, { limit: 1, paths })).length > 0;
}

const removedFrom = memoByObject(({ history }: Source) =>
  memoByObject(async ({ commit }: Snapshot) => indexPaths(await history.removedPaths(commit))),
);

/** The whole path that a written one had, when it can mean only one file of base, or else of history. */
async function formerPath({ source }: Context, path: string, snapshot: Snapshot): Promise<string | undefined> {
  if (isPattern(path) || path.endsWith('/')) return undefined;
  const atBase = source.base && source.base !== snapshot ? (await matchPath(path, source.base)).files : [];
  const files = atBase.length > 0 ? atBase : matchIn(await removedFrom(source)(snapshot), path).files;
  const whole = files.filter((file) => `/${file}`.endsWith(`/${path}`) || path.endsWith(`/${file}`));
  return whole.length === 1 || whole[0] === path ? whole[0] : undefined;
}

/** What history says of a file that an earlier commit had. */
async function fateOf(context: Context, path: string, snapshot: Snapshot): Promise<(Fate & { why: Note }) | undefined> {
  const from = await formerPath(context, path, snapshot);
  const fate = from === undefined ? undefined : await context.source.history.fateOf(from, snapshot.commit);
  return fate && { why: { id: 'file-in-history', commit: fate.lastCommit }, from, renamedTo: fate.renamedTo };
}
