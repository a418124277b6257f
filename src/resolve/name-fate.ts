import { asked } from '../cache/trace.js';
import { shortRef, WORKTREE } from '../model/commit.js';
import type { Context } from '../model/context.js';
import { memoByObject, remembered } from '../model/memo.js';
import type { Note } from '../model/message.js';
import type { Pointer } from '../model/rule.js';
import type { Located, Snapshot, Source } from '../model/source.js';
import { isProgramOrScript, isSidePath, isToolingPath } from '../source/file-kinds.js';
import { declarationsIn, namedIn } from '../source/links/located.js';
import { earlierVersions, type Samples, samplesOf } from './history-samples.js';
import { type Successor, successorIn } from './names/successor.js';
import { pointerTo } from './pointer.js';
import { lacksCode, noted } from './versions/gaps.js';
import { nameCameLater, nameNeverSeen, nameWasRemoved, partialClone, shallowClone } from './versions/messages.js';
import { readTag } from './versions/numbers.js';
import { refOf } from './versions/releases.js';

export interface NameFate {
  fate: 'removed' | 'later' | 'never' | 'unknown';
  /** For `never`, ask `neverSeen`: what that says changes with each commit, and is seldom shown. */
  note?: Note;
  /** Where another snapshot has the name. */
  evidence?: Pointer;
  /** Whether the product there declares it, takes it as a parameter or has it as a string, and does not just use it. */
  declared?: boolean;
  successor?: Successor & { pointer: Pointer };
}

const MOST_USES = 100;
const MOST_FILES = 6;

async function firstUseIn(
  source: Source,
  name: string,
  snapshot: Snapshot,
  samples: Snapshot[],
): Promise<(Pointer & { sample: Snapshot; paths: string[] }) | undefined> {
  for (const sample of samples) {
    if (await lacksCode(source, sample, source.head)) continue;
    // Only a commit can be named in a question, as the work tree's files change under its name.
    const [keeper, named] = sample.commit === WORKTREE ? [sample, snapshot] : [snapshot, sample];
    const all = await keeper.remember(`uses of ${name} in ${sample.commit} beside ${named.commit}`, () =>
      sample.occurrencesInChanges(name, snapshot, MOST_USES),
    );
    // A workflow, a script or a docs site may name anything.
    const holding = all.length > 0 ? await snapshot.filesWith(name) : [];
    const uses = all.filter(({ path }) => !isSidePath(path) && !isToolingPath(path) && !holding.includes(path));
    const [found] = uses;
    const paths = [...new Set(uses.map(({ path }) => path))];
    if (found)
      return {
        commit: sample.commit,
        sample,
        paths,
        path: found.path,
        line: found.line,
        endLine: found.line,
      };
  }
  return undefined;
}

/** The first release that holds a commit, in the series of `like` if that is a tag. */
async function firstReleaseWith(source: Source, commit: string | undefined, like: string): Promise<string | undefined> {
  const tags = commit ? (await source.history.tagsContaining(commit)).filter(({ name }) => readTag(name)) : [];
  return (tags.find(({ name }) => readTag(name)?.prefix === readTag(like)?.prefix) ?? tags[0])?.name;
}

async function isOwnName(sample: Snapshot, paths: string[], name: string): Promise<boolean> {
  const declares = (each: Located) => each.name === name || each.parameters?.some((taken) => taken.name === name);
  // A string with a digit is more often data, such as the id of a model.
  const asString = /\d/.test(name) ? [] : [`"${name}"`, `'${name}'`, `env.${name}`];
  for (const path of paths.filter(isProgramOrScript).slice(0, MOST_FILES)) {
    const text = (await sample.read(path)) ?? '';
    if (asString.some((each) => text.includes(each))) return true;
    if ((await declarationsIn(sample, path)).some((each) => !each.local && declares(each))) return true;
  }
  return false;
}

/** Compares the files that had a name across the commit that removed it, if that is known, else across all since. */
async function successorOf(
  { history }: Source,
  name: string,
  paths: string[],
  [then, now]: [Snapshot, Snapshot],
  commit?: string,
): Promise<NameFate['successor']> {
  const found: (Successor & { path: string })[] = [];
  for (const path of paths.slice(0, MOST_FILES)) {
    const [before, after] = await Promise.all(
      commit ? [history.textAt(`${commit}^`, path), history.textAt(commit, path)] : [then.read(path), now.read(path)],
    );
    const successor = before && after && successorIn(name, before, after);
    if (successor) found.push({ ...successor, path });
  }
  const best = found.find(({ certain }) => certain) ?? found[0];
  const [use] = best ? await now.occurrences(best.name, { paths: [best.path], limit: 1 }) : [];
  if (!best || !use) return undefined;
  const certain = best.certain && found.every((each) => each.name === best.name);
  return { name: best.name, certain, pointer: pointerTo(now, { ...use, endLine: use.line }) };
}

async function search(source: Source, name: string, snapshot: Snapshot, samples: Samples): Promise<NameFate> {
  const { history } = source;
  for (const [fate, among] of [
    ['removed', samples.earlier],
    ['later', samples.later],
  ] as const) {
    const seen = await firstUseIn(source, name, snapshot, among);
    if (!seen) continue;
    const { sample, paths, ...evidence } = seen;
    const ref = refOf(sample);
    const commit = await (fate === 'removed'
      ? history.commitThat('removed', name, paths, seen.commit, snapshot.commit)
      : history.commitThat('added', name, paths, snapshot.commit, seen.commit));
    const release = await firstReleaseWith(source, commit, fate === 'removed' ? refOf(snapshot) : ref);
    const say = fate === 'removed' ? nameWasRemoved : nameCameLater;
    return {
      fate,
      evidence,
      declared: await isOwnName(sample, paths, name),
      successor: fate === 'removed' ? await successorOf(source, name, paths, [sample, snapshot], commit) : undefined,
      note: say({ name, seenAt: ref, path: seen.path, commit: commit && shortRef(commit), release }),
    };
  }
  if (history.shallow) return { fate: 'unknown', note: shallowClone() };
  for (const sample of [...samples.earlier, ...samples.later]) {
    if (await lacksCode(source, sample, source.head)) return { fate: 'unknown', note: partialClone() };
  }
  return { fate: 'never' };
}

const fatesOf = memoByObject((_source: Source) => new Map<string, Promise<NameFate>>());

export function searchHistoryFor(source: Source, name: string, snapshot: Snapshot): Promise<NameFate> {
  const find = async () => search(source, name, snapshot, await samplesOf(source, snapshot));
  const known = () => remembered(fatesOf(source), `${snapshot.commit} ${refOf(snapshot)} ${name}`, find);
  return asked(snapshot === source.head ? ['fate', name] : ['fate', name, snapshot.commit, snapshot.ref], known);
}

/** What history says of a name that a snapshot lacks. */
export async function fateOfName(context: Context, name: string, snapshot: Snapshot): Promise<NameFate> {
  const fate = await searchHistoryFor(context.source, name, snapshot);
  if (fate.note) noted(context, fate.note);
  return fate;
}

/** Says where a name was looked for in vain. */
export async function neverSeen(source: Source, name: string, snapshot: Snapshot): Promise<Note> {
  const { earlier, later } = await samplesOf(source, snapshot);
  return nameNeverSeen({ name, searched: [...earlier.toReversed(), ...later].map(refOf) });
}

/** Whether one of some files had a name in an earlier snapshot and has it no longer, as `find` tells from that file alone. */
export async function fateIn(
  { source }: Context,
  name: string,
  snapshot: Snapshot,
  paths: readonly string[],
  find: (sample: Snapshot, path: string) => Promise<{ line: number } | undefined>,
): Promise<NameFate | undefined> {
  for (const version of await earlierVersions(source, snapshot, paths)) {
    const [sample, path] = [version.sample(), version.path];
    const former = await find(sample, path);
    if (!former || (await find(snapshot, path))) continue;
    // It cites the sample itself, so it rests on which commits are sampled.
    await samplesOf(source, snapshot);
    return {
      fate: 'removed',
      declared: true,
      note: nameWasRemoved({ name, seenAt: refOf(sample), path }),
      evidence: pointerTo(sample, { path, line: former.line, endLine: former.line }),
      successor: await successorOf(source, name, [path], [sample, snapshot]),
    };
  }
  return undefined;
}

/** Whether one of some types declared a member in an earlier snapshot, whoever else has that name now. */
export async function fateOfMember(
  context: Context,
  owners: readonly Located[],
  name: string,
  snapshot: Snapshot,
): Promise<NameFate | undefined> {
  for (const { path, name: owner } of owners.slice(0, MOST_FILES)) {
    const fate = await fateIn(context, name, snapshot, [path], async (sample) =>
      (await sample.read(path))?.includes(name)
        ? (await namedIn(sample, path, name)).find(({ local, owners }) => !local && owners.at(-1) === owner)
        : undefined,
    );
    if (fate) return fate;
  }
  return undefined;
}
