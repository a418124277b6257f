import type { Context } from '../model/context.js';
import { memoByObject, remembered } from '../model/memo.js';
import type { VersionNote } from '../model/messages/versions.js';
import type { Pointer } from '../model/rule.js';
import type { Snapshot, Source } from '../model/source.js';
import { lacksCode, noted } from './versions/gaps.js';
import { readTag } from './versions/numbers.js';
import { refOf, snapshotAt, taggedReleases } from './versions/releases.js';

export interface NameFate {
  fate: 'removed' | 'later' | 'never' | 'unknown';
  note: VersionNote;
  /** Where another snapshot has the name. */
  evidence?: Pointer;
}

/**
 * History is sampled at these distances, in releases and in commits. Each sample is indexed once, and only in the
 * files that differ, so a hundred missing names cost no more than one.
 */
const RELEASES_BACK = [1, 6];
const COMMITS_BACK = [6, 48];
const RELEASES_ON = [1, 6];

interface Samples {
  earlier: Snapshot[];
  later: Snapshot[];
}

async function samplesAround(source: Source, snapshot: Snapshot): Promise<Samples> {
  const { history } = source;
  const tip = snapshot.commit === 'WORKTREE' ? 'HEAD' : snapshot.commit;
  const time = await history.timeOf(snapshot.commit);
  const tagged = await taggedReleases(source);
  // Tags with a prefix are those of side packages, when there are others.
  const plain = tagged.filter(({ prefix }) => prefix === '');
  const releases = (plain.length > tagged.length / 2 ? plain : tagged).toSorted((a, b) => a.time - b.time);
  const before = releases.filter((release) => release.time < time);
  const after = releases.filter((release) => release.time > time);
  const pick = (among: typeof releases, steps: number[]) =>
    steps
      .flatMap((step) => among[Math.min(step, among.length) - 1] ?? [])
      .map(({ first, label }) => snapshotAt(source, first, label));
  const back = async (count: number): Promise<Snapshot | undefined> => {
    const commit = (await source.at(`${tip}~${count}`))?.commit;
    return commit ? snapshotAt(source, commit) : count > 1 && count === COMMITS_BACK[0] ? back(1) : undefined;
  };
  const others = [
    source.base,
    source.head,
    ...(await Promise.all([
      ...COMMITS_BACK.map(back),
      ...pick(before.reverse(), RELEASES_BACK),
      ...pick(after, RELEASES_ON),
    ])),
  ];
  const dated = new Map<string, { snapshot: Snapshot; time: number }>();
  for (const other of others) {
    if (other && other.commit !== snapshot.commit && !dated.has(other.commit)) {
      dated.set(other.commit, { snapshot: other, time: await history.timeOf(other.commit) });
    }
  }
  const nearestFirst = [...dated.values()].sort((a, b) => Math.abs(a.time - time) - Math.abs(b.time - time));
  const isLater = (each: (typeof nearestFirst)[number]) =>
    each.time > time || (each.time === time && each.snapshot === source.head);
  return {
    earlier: nearestFirst.filter((each) => !isLater(each)).map((each) => each.snapshot),
    later: nearestFirst.filter(isLater).map((each) => each.snapshot),
  };
}

async function sighting(
  source: Source,
  name: string,
  samples: Snapshot[],
): Promise<(Pointer & { ref: string }) | undefined> {
  for (const sample of samples) {
    if (await lacksCode(source, sample, source.head)) continue;
    const [found] = await sample.occurrences(name, { limit: 1 });
    if (found)
      return { commit: sample.commit, ref: refOf(sample), path: found.path, line: found.line, endLine: found.line };
  }
  return undefined;
}

/** The first release that holds a commit, in the series of `like` if that is a tag. */
async function firstReleaseWith(source: Source, commit: string | undefined, like: string): Promise<string | undefined> {
  const tags = commit ? (await source.history.tagsContaining(commit)).filter(({ name }) => readTag(name)) : [];
  return (tags.find(({ name }) => readTag(name)?.prefix === readTag(like)?.prefix) ?? tags[0])?.name;
}

async function search(source: Source, name: string, snapshot: Snapshot, samples: Samples): Promise<NameFate> {
  const { history } = source;
  for (const [fate, among] of [
    ['removed', samples.earlier],
    ['later', samples.later],
  ] as const) {
    const seen = await sighting(source, name, among);
    if (!seen) continue;
    const { ref, ...evidence } = seen;
    const commit = await (fate === 'removed'
      ? history.commitThat('removed', name, seen.path, seen.commit, snapshot.commit)
      : history.commitThat('added', name, seen.path, snapshot.commit, seen.commit));
    const release = await firstReleaseWith(source, commit, fate === 'removed' ? refOf(snapshot) : ref);
    const id = fate === 'removed' ? 'name-was-removed' : 'name-came-later';
    return { fate, evidence, note: { id, name, seenAt: ref, path: seen.path, commit: commit?.slice(0, 10), release } };
  }
  const all = [...samples.earlier.toReversed(), ...samples.later];
  if (history.shallow) return { fate: 'unknown', note: { id: 'shallow-clone' } };
  for (const sample of all) {
    if (await lacksCode(source, sample, source.head)) return { fate: 'unknown', note: { id: 'partial-clone' } };
  }
  return { fate: 'never', note: { id: 'name-never-seen', name, searched: all.map(refOf) } };
}

const searchesOf = memoByObject((_source: Source) => ({
  samples: new Map<string, Promise<Samples>>(),
  fates: new Map<string, Promise<NameFate>>(),
}));

/** What history says of a name that a snapshot lacks. */
export async function fateOfName(context: Context, name: string, snapshot: Snapshot): Promise<NameFate> {
  const { source } = context;
  const { samples, fates } = searchesOf(source);
  const fate = await remembered(fates, `${snapshot.commit} ${refOf(snapshot)} ${name}`, async () =>
    search(source, name, snapshot, await remembered(samples, snapshot.commit, () => samplesAround(source, snapshot))),
  );
  noted(context, fate.note);
  return fate;
}
