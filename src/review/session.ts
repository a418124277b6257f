import { InputError } from '../model/errors.js';
import type { Round } from '../model/round.js';
import { judgementsById } from '../model/round-state.js';
import type { CheckedStatement } from '../model/statement.js';
import { snapshotList } from '../report/summary.js';
import type { Run } from '../session/run/check.js';
import { snapshotsOf } from '../session/run/snapshots.js';
import { openSession, type Session, type SessionSource } from '../session/session.js';
import { type ProjectOptions, readSettings, type Settings } from '../session/settings.js';
import { absoluteSource } from '../session/source-address.js';
import { checkForReview, textAsReviewed } from './chapters.js';

/** The source that a round was asked to read, from wherever the command now runs. */
export const sourceOf = ({ request: { source } }: Round, { folder }: Settings): string | undefined =>
  source && absoluteSource(source, folder);

/** The role of a snapshot that is no longer the one that the round began with. */
export function movedSnapshot(session: Session, { check }: Round): string | undefined {
  const now = snapshotList(snapshotsOf(session));
  return snapshotList(check).find(({ role, commit }) => now.find((each) => each.role === role)?.commit !== commit)
    ?.role;
}

/** `head` and `base` apply only to the first source, so the others are moved to the round's commits after opening. */
async function asReviewed(source: SessionSource, { check }: Round): Promise<SessionSource> {
  const then = check.sources?.[source.label];
  if (!then || (then.head.commit === source.head.commit && then.base?.commit === source.base?.commit)) return source;
  const [head, base] = await Promise.all([then.head, then.base].map((each) => each && source.at(each.commit)));
  return head ? { ...source, ...(await source.withSnapshots(head, base)) } : source;
}

/** A session at the round's own snapshots. It keeps their names while those still mean the same commits. */
export async function withRoundSession<T>(
  options: ProjectOptions,
  round: Round,
  use: (session: Session) => Promise<T>,
): Promise<T> {
  const source = options.source ?? sourceOf(round, await readSettings(options));
  const { head, base } = round.check.snapshots;
  const openBy = (name: 'ref' | 'commit') =>
    openSession({ ...options, source, lang: round.language, head: head[name], base: base?.[name] });
  let session = await openBy('ref').catch(() => undefined);
  if (!session || movedSnapshot(session, round)) {
    session?.close();
    session = await openBy('commit').catch((error) => {
      if (!(session && error instanceof InputError)) throw error;
      throw new InputError(
        'the source has moved, and lacks a commit that the round began with; fetch it, or run review start --restart',
      );
    });
  }
  try {
    const [first, ...others] = session.sources;
    const reviewed = await Promise.all(others.map((source) => asReviewed(source, round)));
    return await use({ ...session, sources: [first, ...reviewed] });
  } finally {
    session.close();
  }
}

/** Checks some of a round's chapters again. Only the statements that the round has not settled count as open. */
export async function checkAsReviewed(session: Session, round: Round, paths: Iterable<string>): Promise<Run> {
  const moved = movedSnapshot(session, round);
  if (moved) throw new InputError(`${moved} has moved since the round began; run review start --restart`);
  const chapters = [...new Set(paths)].map((path) => ({ path, text: textAsReviewed(round, path, session) }));
  const run = await checkForReview(session, chapters);
  const judged = judgementsById(round);
  const unsettled = new Set(round.statements?.flatMap(({ id }) => (judged.has(id) ? [] : id)));
  const inRound = (statement: CheckedStatement): CheckedStatement => {
    if (unsettled.has(statement.id)) return { ...statement, state: 'open' };
    return statement.state === 'no-claim' ? statement : { ...statement, state: 'supported' };
  };
  return { ...run, chapters: run.chapters.map((each) => ({ ...each, statements: each.statements.map(inRound) })) };
}
