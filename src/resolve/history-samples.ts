import { asked } from '../cache/trace.js';
import { WORKTREE } from '../model/commit.js';
import { memoByObject, remembered } from '../model/memo.js';
import type { Snapshot, Source } from '../model/source.js';
import { snapshotAt, taggedReleases } from './versions/releases.js';

/**
 * History is sampled: a few commits back, a release back and some releases on. Each sample is sifted once, and only
 * in the files that differ, so a hundred missing names cost no more than one.
 */
const COMMITS_BACK = 6;
const COMMITS_BACK_WITHOUT_RELEASES = 48;
const RELEASES_ON = 6;

/** Nearest first. */
export interface Samples {
  earlier: Snapshot[];
  later: Snapshot[];
}

/** The commit so many steps back on the main line, or the furthest that a short history has. */
async function stepsBack(source: Source, { commit }: Snapshot, steps: number): Promise<Snapshot | undefined> {
  for (let count = steps; count > 0; count = Math.floor(count * 0.9)) {
    const found = await source.at(`${commit === WORKTREE ? 'HEAD' : commit}~${count}`);
    if (found) return snapshotAt(source, found.commit);
  }
  return undefined;
}

async function samplesAround(source: Source, snapshot: Snapshot): Promise<Samples> {
  const { history, base, head } = source;
  const time = await history.timeOf(snapshot.commit);
  const tagged = await taggedReleases(source);
  // Tags with a prefix are those of side packages, when most have none.
  const plain = tagged.filter(({ prefix }) => prefix === '');
  const releases = (plain.length > tagged.length / 2 ? plain : tagged).toSorted((a, b) => a.time - b.time);
  const previous = releases.findLast((release) => release.time < time);
  const next = releases
    .filter((release) => release.time > time)
    .slice(0, RELEASES_ON)
    .at(-1);
  const samples = await Promise.all([
    base,
    head,
    snapshot.commit === WORKTREE ? source.at('HEAD') : undefined,
    previous
      ? snapshotAt(source, previous.first, previous.label)
      : stepsBack(source, snapshot, COMMITS_BACK_WITHOUT_RELEASES),
    next && snapshotAt(source, next.first, next.label),
    stepsBack(source, snapshot, COMMITS_BACK),
  ]);
  const dated: { sample: Snapshot; age: number }[] = [];
  for (const sample of samples) {
    if (!sample || [snapshot, ...dated.map((each) => each.sample)].some(({ commit }) => commit === sample.commit))
      continue;
    dated.push({ sample, age: time - (await history.timeOf(sample.commit)) });
  }
  dated.sort((a, b) => Math.abs(a.age) - Math.abs(b.age));
  const isLater = ({ sample, age }: (typeof dated)[number]) => age < 0 || (age === 0 && sample === head);
  return {
    earlier: dated.filter((each) => !isLater(each)).map(({ sample }) => sample),
    later: dated.filter(isLater).map(({ sample }) => sample),
  };
}

const samplesBy = memoByObject((_source: Source) => new Map<string, Promise<Samples>>());

export function samplesOf(source: Source, snapshot: Snapshot): Promise<Samples> {
  const known = () => remembered(samplesBy(source), snapshot.commit, () => samplesAround(source, snapshot));
  return asked(snapshot === source.head ? ['samples'] : ['samples', snapshot.commit], known);
}

/** A file as a sample held it. The sample is no part of the plain data, as the next commit has other samples. */
interface EarlierVersion {
  path: string;
  blob: string;
  sample(): Snapshot;
}

/** Some files as each earlier sample held them, nearest first, where that was with other contents. */
export function earlierVersions(
  source: Source,
  snapshot: Snapshot,
  paths: readonly string[],
): Promise<EarlierVersion[]> {
  async function find() {
    const versions: EarlierVersion[] = [];
    for (const sample of (await samplesOf(source, snapshot)).earlier) {
      for (const path of paths) {
        const blob = await sample.blobOf(path);
        if (blob && blob !== (await snapshot.blobOf(path))) versions.push({ path, blob, sample: () => sample });
      }
    }
    return versions;
  }
  return snapshot === source.head ? asked(['earlier versions', paths], find) : find();
}
