import type { Evidence, Report, SnapshotName } from '../model/report.js';
import type { Round } from '../model/round.js';
import type { Snapshot } from '../model/source.js';
import { snapshotList } from '../report/summary.js';
import { isMarkdown } from '../session/chapters.js';
import { codeHash, sourceAround } from '../session/code-hash.js';
import type { Session } from '../session/session.js';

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

/** What a round records of head's code, where the docs live in the source's repository. */
export async function codeAtHead(session: Session): Promise<Round['code']> {
  const source = sourceAround(session);
  return source && { commit: source.head.commit, hash: await codeHash(session, source, source.head) };
}

/** Committing a chapter or a round makes a new commit of the same code, and a squash leaves no trace of the old one. */
async function sameCode(session: Session, { code }: Round, reviewed: string, current: string): Promise<boolean> {
  if (reviewed === current) return true;
  const source = sourceAround(session);
  const [before, now] = await Promise.all(
    [reviewed, current].map(async (commit) => {
      const snapshot = await source?.at(commit);
      return source && snapshot ? codeHash(session, source, snapshot) : commit === code?.commit && code.hash;
    }),
  );
  return before !== false && before === now;
}

export async function sameSnapshots(
  session: Session,
  round: Round,
  now: Pick<Report, 'snapshots' | 'sources'>,
): Promise<boolean> {
  const pairs = counterparts(round.check, now);
  if (pairs.length !== snapshotList(now).length) return false;
  const same = await Promise.all(
    pairs.map(([old, current]) => current && sameCode(session, round, old.commit, current.commit)),
  );
  return same.every(Boolean);
}

/** Markdown may be source too, as a prompt is. An excerpt can be looked for even after a squash has lost its commit. */
export async function citedMarkdownHolds(session: Session, { judgements, code }: Round): Promise<boolean> {
  const head = sourceAround(session)?.head;
  const cited = judgements.flatMap(({ evidence }) => evidence);
  for (const { commit, path, excerpt } of cited) {
    if (!head || commit !== code?.commit || !isMarkdown(path)) continue;
    const text = (await head.read(path)) ?? '';
    if (!excerpt.split('\n').every((line) => text.includes(line.replace(/…$/, '')))) return false;
  }
  return true;
}
