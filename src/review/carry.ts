import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Report, Result } from '../model/report.js';
import type { EarlierFinding, Finding, Judgement, Round } from '../model/round.js';
import type { Session } from '../session/session.js';
import type { AuthoredChapter } from './chapters.js';
import { evidenceMover, sameSnapshots } from './snapshots.js';

/** The findings of a review that no later round has closed, each with the round that last stated it. */
export function standingFindings(rounds: readonly Round[]): { finding: Finding; round: Round }[] {
  const standing = new Map<string, { finding: Finding; round: Round }>();
  for (const round of rounds) {
    if (!round.seal) continue;
    for (const { number = '' } of round.earlier) standing.delete(number);
    for (const finding of round.seal.findings) standing.set(finding.number ?? '', { finding, round });
  }
  return [...standing.values()];
}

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

/** The tool's finding follows the tool: also to a reworded sentence that makes the same mistake. */
function toolFindingNow(finding: Finding, now: Report, taken: Set<string>): EarlierFinding {
  const sameMistake = ({ id, rule, message, doc, severity }: Result) =>
    severity && !taken.has(id) && rule === finding.rule && message === finding.message && doc.path === finding.doc.path;
  const result = now.results.find(({ id }) => id === finding.id) ?? now.results.find(sameMistake);
  if (!result || result.status === 'supported') return { ...finding, state: 'fixed' };
  taken.add(result.id);
  const blocks = result.severity === 'error' || (now.strict && result.severity);
  return { ...finding, id: result.id, doc: result.doc, state: blocks ? 'open' : 'to-judge' };
}

/** A reviewer's finding is never fixed by an edit alone: once its words or its evidence change, a reviewer looks again. */
async function reviewerFindingNow(
  finding: Finding,
  text: string,
  move: ReturnType<typeof evidenceMover>,
): Promise<EarlierFinding> {
  const at = text.replaceAll('\r\n', '\n').indexOf(finding.quote.replace(/…$/, ''));
  const evidence = at >= 0 && (await move(finding.evidence));
  if (!evidence) return { ...finding, state: 'to-judge' };
  const line = text.replaceAll('\r\n', '\n').slice(0, at).split('\n').length;
  const doc = { ...finding.doc, line, endLine: line + finding.doc.endLine - finding.doc.line };
  return { ...finding, doc, evidence, state: 'open' };
}

/** What became of the earlier findings in these chapters, and in chapters that have been removed or renamed. */
export async function earlierFindings(
  session: Session,
  rounds: readonly Round[],
  now: Report,
  chapters: readonly AuthoredChapter[],
): Promise<EarlierFinding[]> {
  const standing = standingFindings(rounds);
  const taken = new Set(standing.map(({ finding }) => finding.id));
  const earlier: EarlierFinding[] = [];
  for (const { finding, round } of standing) {
    const chapter = chapters.find(({ path }) => path === finding.doc.path);
    if (!chapter && existsSync(join(session.folder, finding.doc.path))) continue;
    earlier.push(
      finding.origin === 'tool'
        ? toolFindingNow(finding, now, taken)
        : await reviewerFindingNow(finding, chapter?.text ?? '', evidenceMover(session, round.check, now)),
    );
  }
  return earlier;
}
