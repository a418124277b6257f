import type { Report, Result } from '../model/report.js';
import type { Judgement, Round } from '../model/round.js';
import type { Session } from '../session/session.js';
import { evidenceMover, sameSnapshots } from './snapshots.js';

const byId = ({ results }: Report) => new Map(results.map((result) => [result.id, result]));

const ruling = ({ status, rule, suppressed, evidence }: Result): string =>
  JSON.stringify([status, rule, suppressed, evidence.map(({ path }) => path)]);

/** The judgements whose claim and evidence are unchanged. Each chapter's come from the last round that covered it. */
export async function carriedJudgements(session: Session, rounds: readonly Round[], now: Report): Promise<Judgement[]> {
  const current = byId(now);
  const carried: Judgement[] = [];
  for (const round of rounds) {
    const before = byId(round.check);
    const later = new Set(
      rounds.slice(rounds.indexOf(round) + 1).flatMap(({ chapters }) => chapters.map(({ path }) => path)),
    );
    const move = evidenceMover(session, round.check, now);
    const sourceIsSame = await sameSnapshots(session, round.check, now);
    for (const judgement of round.judgements) {
      const [old, result] = [before.get(judgement.id), current.get(judgement.id)];
      if (!old || !result || later.has(old.doc.path) || ruling(old) !== ruling(result)) continue;
      // With no evidence to compare, any change of the source might bear on it.
      const unanchored = old.evidence.length + judgement.evidence.length === 0 && judgement.status !== 'out-of-scope';
      const evidence = (await move(old.evidence)) && (await move(judgement.evidence));
      if (evidence && (sourceIsSame || !unanchored)) carried.push({ ...judgement, evidence });
    }
  }
  return carried;
}
