import type { Result } from '../model/report.js';
import type { Finding, Judgement, Round, RoundAnswer } from '../model/round.js';
import { findingsOf } from '../model/round-state.js';
import type { Session } from '../session/session.js';
import { type AuthoredChapter, isAuthorOf } from './chapters.js';
import { placeNow } from './places.js';
import { evidenceMover, sameSnapshots } from './snapshots.js';

const ruling = ({ status, rule, suppressed, evidence }: Result): string =>
  JSON.stringify([status, rule, suppressed, evidence.map(({ path }) => path)]);

/** The results and statements of a round by id, each with the tool's ruling that a judgement responds to. */
function rulingsById({ check, statements = [] }: Round) {
  return new Map<string, Pick<Result, 'doc' | 'evidence'> & { ruling: string }>([
    ...check.results.map((result) => [result.id, { ...result, ruling: ruling(result) }] as const),
    ...statements.map(({ id, doc, objection }) => {
      const subject = { doc, evidence: [], ruling: objection ? 'objected to' : 'open' };
      return [id, subject] as const;
    }),
  ]);
}

/** The hash of each statement's context, under its id and those of its results. A round of 0.1.0 has none. */
const contextsById = ({ statements = [] }: Round) =>
  new Map(statements.flatMap(({ id, results, context }) => [id, ...results].map((each) => [each, context])));

/** Whether a round's word on a chapter still counts: no later round covered it, and its reviewer is no author by now. */
function stillCounts(round: Round, rounds: readonly Round[], chapters: readonly AuthoredChapter[]) {
  const later = new Set(
    rounds.slice(rounds.indexOf(round) + 1).flatMap((each) => each.chapters.map(({ path }) => path)),
  );
  return (path: string, reviewer = round.reviewer) =>
    !later.has(path) && chapters.some((chapter) => chapter.path === path && !isAuthorOf(reviewer, chapter));
}

/** The judgements whose subject, context and evidence are unchanged. Those that follow from answers are made again from them. */
export async function carriedJudgements(
  session: Session,
  rounds: readonly Round[],
  now: Round,
  chapters: readonly AuthoredChapter[],
): Promise<Judgement[]> {
  const current = rulingsById(now);
  const contexts = contextsById(now);
  const carried: Judgement[] = [];
  for (const round of rounds) {
    const before = rulingsById(round);
    const contextsBefore = contextsById(round);
    const counts = stillCounts(round, rounds, chapters);
    const move = evidenceMover(session, round.check, now.check);
    const sourceIsSame = await sameSnapshots(session, round, now.check);
    for (const judgement of round.judgements.filter(({ answer }) => !answer)) {
      const old = before.get(judgement.id);
      if (!old || !current.has(judgement.id) || !counts(old.doc.path, judgement.reviewer)) continue;
      const context = contextsBefore.get(judgement.id);
      const isSame =
        old.ruling === current.get(judgement.id)?.ruling && (!context || context === contexts.get(judgement.id));
      // With no evidence to compare, any change of the source might bear on it.
      const unanchored = old.evidence.length + judgement.evidence.length === 0 && judgement.status !== 'out-of-scope';
      const evidence = isSame && (await move(old.evidence)) && (await move(judgement.evidence));
      if (evidence && (sourceIsSame || !unanchored)) carried.push({ ...judgement, evidence });
      // Until a seal numbers it, this is the only record of the finding.
      else if (!round.seal && judgement.status === 'contradicted') carried.push(judgement);
    }
  }
  return carried;
}

/** An open round's reviewer findings, at their new places. One whose statement got a new id becomes an added finding. */
export function keptFindings(open: Round, now: Round, chapters: readonly AuthoredChapter[]): Finding[] {
  const known = new Set([...rulingsById(now).keys(), ...now.earlier.map(({ id }) => id)]);
  const orphans = findingsOf({ ...open, added: [], earlier: [] }).filter(
    (finding) => finding.origin === 'reviewer' && !known.has(finding.id) && placeNow(finding, open, chapters),
  );
  return [...open.added, ...orphans].map((each) => ({ ...each, doc: placeNow(each, open, chapters) ?? each.doc }));
}

/** What a restart keeps of the judgements on the reviewer's own and earlier findings, which are no result of the check. */
export async function judgedFindings(session: Session, open: Round, now: Round): Promise<Judgement[]> {
  const isUnedited = (path: string) =>
    now.chapters.some((chapter) => chapter.path === path && open.chapters.some(({ hash }) => hash === chapter.hash));
  const move = evidenceMover(session, open.check, now.check);
  const sourceIsSame = await sameSnapshots(session, open, now.check);
  const kept: Judgement[] = [];
  for (const judgement of open.judgements.filter(({ answer }) => !answer)) {
    const { id, status, evidence } = judgement;
    if (open.added.some((each) => each.id === id)) kept.push(judgement);
    if (!now.earlier.some((each) => each.id === id && isUnedited(each.doc.path))) continue;
    const moved = evidence.length > 0 ? await move(evidence) : sourceIsSame && [];
    if (moved || status !== 'supported') kept.push({ ...judgement, evidence: moved || evidence });
  }
  return kept;
}

/** The answers of earlier rounds on these chapters, which are still to be verified again. */
export const earlierAnswers = (rounds: readonly Round[], chapters: readonly AuthoredChapter[]): RoundAnswer[] =>
  rounds.flatMap((round) => {
    const counts = stillCounts(round, rounds, chapters);
    return (round.answers ?? []).filter(({ doc, by }) => counts(doc, by.reviewer));
  });
