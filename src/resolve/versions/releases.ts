import { shortRef } from '../../model/commit.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Snapshot, Source } from '../../model/source.js';
import { versionIn } from '../../source/package-versions.js';
import { compareVersions, isPrerelease, normalVersion, readTag } from './numbers.js';

/** A state of the source that has a name. */
export interface Release {
  label: string;
  /** Where it begins and ends. A tag is one commit, but a version in a manifest stands over many. */
  first: string;
  last: string;
  time: number;
  version?: string;
  /** A tag's prefix. */
  prefix?: string;
  /** Where the version stands, when it has no tag. */
  manifest?: string;
  /** Every release of the same package, oldest first. */
  line?: readonly Release[];
}

/** The tags that name a version, in order of version. */
export const taggedReleases = memoByObject(async ({ history }: Source): Promise<Release[]> => {
  const lines = new Map<string, Release[]>();
  const releases = (await history.tags()).flatMap(({ name, commit, time }) => {
    const { prefix = '', version } = readTag(name) ?? {};
    const line = remembered(lines, prefix, () => []);
    return version ? [{ label: name, first: commit, last: commit, time, version, prefix, line }] : [];
  });
  releases.sort((a, b) => compareVersions(a.version, b.version));
  for (const release of releases) release.line.push(release);
  return releases;
});

/** Head's own time is not asked for, since results that rest on it would hold at no other commit. */
export async function notAfterHead({ history, head }: Source, releases: readonly Release[]): Promise<Release[]> {
  const newest = releases.reduce((time, release) => Math.max(time, release.time), 0);
  const limit = (await history.compareTime(head.commit, newest)) >= 0 ? newest : await history.timeOf(head.commit);
  return releases.filter(({ time }) => time <= limit);
}

/** The newest release before head. */
export async function lastRelease(source: Source): Promise<Release | undefined> {
  const earlier = (await notAfterHead(source, await taggedReleases(source))).sort((a, b) => a.time - b.time);
  return earlier.findLast(({ prefix }) => prefix === '') ?? earlier.at(-1);
}

const linesOf = memoByObject((_source: Source) => new Map<string, Promise<Release[]>>());

/** The versions that a manifest has held up to `tip`. Empty when the clone lacks some of its history. */
export function manifestReleases(
  source: Source,
  manifest: string,
  tip: string,
  along: 'main-line' | 'all',
): Promise<Release[]> {
  return remembered(linesOf(source), [manifest, tip, along].join(' '), async () => {
    const line: Release[] = [];
    const revisions = await source.history.revisionsOf(manifest, tip, along);
    if (source.history.partial && revisions.some(({ text }) => text === undefined)) return line;
    for (const { commit, parent, time, text = '' } of revisions) {
      const label = versionIn(text) ?? '';
      const version = normalVersion(label);
      if (!version || line.some((release) => release.version === version)) continue;
      const previous = line.at(-1);
      if (previous && parent) previous.last = parent;
      line.push({ label, first: commit, last: tip, time, version, manifest, line });
    }
    return line;
  });
}

/**
 * The release that this one is compared with. A full release takes in its pre-releases, and a later patch to an older
 * series is no predecessor.
 */
export const releaseBefore = memoByObject(({ line = [], version, time, first }: Release): Release | undefined => {
  if (!version) return undefined;
  const earlier = line.filter(
    (other) =>
      other.version && compareVersions(other.version, version) < 0 && other.time <= time && other.first !== first,
  );
  if (isPrerelease(version)) return earlier.at(-1);
  const others = earlier.filter((other) => !other.version?.startsWith(`${version}-`));
  return others.findLast((other) => !isPrerelease(other.version ?? '')) ?? others.at(-1);
});

const snapshotsOf = memoByObject((_source: Source) => new Map<string, Promise<Snapshot | undefined>>());

/** The snapshot at a commit, under a name that readers know. Head and base stay the very same objects. */
export function snapshotAt(source: Source, commit: string, label = shortRef(commit)): Promise<Snapshot | undefined> {
  return remembered(snapshotsOf(source), `${commit} ${label}`, async () => {
    const given = [source.head, source.base].find((snapshot) => snapshot?.commit === commit);
    const found = given ?? (await source.at(commit));
    return given ?? (found && { ...found, ref: label });
  });
}

export async function releaseOf(source: Source, snapshot: Snapshot, label = snapshot.ref): Promise<Release> {
  const { commit } = snapshot;
  return { label, first: commit, last: commit, time: await source.history.timeOf(commit) };
}

/** What a message calls a snapshot. */
export const refOf = ({ ref }: Snapshot): string => shortRef(ref);
