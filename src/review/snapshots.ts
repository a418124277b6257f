import { resolve } from 'node:path';
import type { Evidence, Report, SnapshotName } from '../model/report.js';
import type { Snapshot } from '../model/source.js';
import { snapshotList } from '../report/summary.js';
import { isMarkdown } from '../session/chapters.js';
import type { Session } from '../session/session.js';
import { reviewsFolder } from '../session/settings.js';
import { relativePath } from '../session/walk.js';
import { hasOwnName } from '../source/own-files.js';

async function snapshotAt({ sources }: Session, commit: string): Promise<Snapshot | undefined> {
  for (const source of sources) {
    const snapshot = await source.at(commit);
    if (snapshot) return snapshot;
  }
  return undefined;
}

/** Pairs each snapshot of an earlier check with the one that has its role now. */
function counterparts(
  before: Report,
  now: Pick<Report, 'snapshots' | 'sources'>,
): [SnapshotName, SnapshotName | undefined][] {
  const current = snapshotList(now);
  return snapshotList(before).map((snapshot) => [snapshot, current.find(({ role }) => role === snapshot.role)]);
}

/** Gives an earlier check's evidence at today's snapshots, or undefined when any of its files has changed. */
export function evidenceMover(session: Session, before: Report, now: Report) {
  const pairs = counterparts(before, now);
  const blobAt = async (commit: string, path: string) => (await snapshotAt(session, commit))?.blobOf(path);
  return async (evidence: readonly Evidence[]): Promise<Evidence[] | undefined> => {
    const moved: Evidence[] = [];
    for (const each of evidence) {
      const commit = pairs.find(([old]) => old.commit === each.commit)?.[1]?.commit ?? each.commit;
      const blob = await blobAt(commit, each.path);
      if (!blob || blob !== (await blobAt(each.commit, each.path))) return undefined;
      moved.push({ ...each, commit });
    }
    return moved;
  };
}

/** Where the docs live in the source's repository, committing a chapter or a round makes a new commit of the same code. */
async function sameCode(session: Session, one: string, other: string): Promise<boolean> {
  if (one === other) return true;
  const source = session.sources.find(({ root }) => !relativePath(root, session.folder).startsWith('..'));
  const [a, b] = await Promise.all([one, other].map(async (commit) => (await source?.at(commit))?.blobs()));
  if (!source || !a || !b) return false;
  const reviews = `${relativePath(source.root, reviewsFolder(session))}/`;
  const ownFiles = [session.configFile, session.config.baseline].flatMap((file) =>
    file ? relativePath(source.root, resolve(session.folder, file)) : [],
  );
  const isNoCode = (path: string) =>
    path.startsWith(reviews) || isMarkdown(path) || hasOwnName(path) || ownFiles.includes(path);
  return [...a.keys(), ...b.keys()].every((path) => isNoCode(path) || a.get(path)?.blob === b.get(path)?.blob);
}

export async function sameSnapshots(
  session: Session,
  before: Report,
  now: Pick<Report, 'snapshots' | 'sources'>,
): Promise<boolean> {
  const pairs = counterparts(before, now);
  if (pairs.length !== snapshotList(now).length) return false;
  const same = await Promise.all(
    pairs.map(([old, current]) => current && sameCode(session, old.commit, current.commit)),
  );
  return same.every(Boolean);
}
