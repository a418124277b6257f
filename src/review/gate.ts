import { existsSync } from 'node:fs';
import { applyJudgements } from '../judge/apply.js';
import type { Gate, GateReason, Round } from '../model/round.js';
import { findingsOf } from '../model/round-state.js';
import { wordGateReason } from '../report/wording/gate.js';
import { snapshotsOf } from '../session/run/snapshots.js';
import { type ProjectOptions, type Session, sourceOfChapter, withDocsSession } from '../session/session.js';
import { relativePath } from '../session/walk.js';
import { type AuthoredChapter, checkForReview, readAuthoredChapters } from './chapters.js';
import { coverOf } from './cover.js';
import { deletedFindings } from './deleted.js';
import { type FindingInRound, hasLeftTheDocs, unclosedFindings } from './earlier.js';
import { type Review, readReviews, roundFile } from './files.js';
import { hasMovedInto } from './places.js';
import { citedMarkdownHolds, sameSnapshots } from './snapshots.js';

export interface GateOptions extends ProjectOptions {
  docs?: readonly string[];
}

const brokenRound = (session: Session, round: Round, fault: 'unsealed' | 'deleted'): GateReason => ({
  id: 'round-broken',
  file: relativePath(session.folder, roundFile(session, round, 'json')),
  fault,
});

/** Why the reviews themselves close the gate. A reviewer's finding also blocks before its round is sealed. */
async function reasonsInReviews(
  session: Session,
  reviews: readonly Review[],
  chapters: readonly AuthoredChapter[],
  isWhole: boolean,
) {
  // Renaming or splitting a chapter, or dropping it from the config, does not shake off a reviewer's finding.
  const counts = ({ finding, round }: FindingInRound) =>
    chapters.some(({ path }) => path === finding.doc.path) ||
    (finding.origin === 'reviewer' &&
      (isWhole || hasLeftTheDocs(session, round, finding.doc.path) || hasMovedInto(chapters, finding, round, session)));
  const reasons: GateReason[] = [];
  for (const { name, rounds, faults } of reviews) {
    const open = rounds.filter(({ seal }) => !seal);
    // An open round with a rendering has lost its seal. Only the gate minds, since a killed `close` leaves the same.
    const lostSeals = open.filter((round) => existsSync(roundFile(session, round, 'md')));
    reasons.push(...faults, ...lostSeals.map((round) => brokenRound(session, round, 'unsealed')));
    const unsealed = open
      .flatMap((round) => findingsOf(round).map((finding) => ({ finding, round })))
      .filter(({ finding }) => finding.origin === 'reviewer' && !finding.number);
    for (const { finding } of [...unclosedFindings(rounds), ...unsealed].filter(counts)) {
      const { doc, id, number = id, message } = finding;
      reasons.push({ id: 'finding-open', path: doc.path, review: name, finding: number, message });
    }
  }
  const deleted = (await deletedFindings(session, reviews)).filter(counts);
  for (const round of new Set(deleted.map((each) => each.round))) reasons.push(brokenRound(session, round, 'deleted'));
  return reasons;
}

async function decide(session: Session, docs: GateOptions['docs']): Promise<Gate> {
  const chapters = await readAuthoredChapters(session, docs);
  const reviews = readReviews(session);
  const sealed = reviews.flatMap(({ rounds }) => rounds.filter(({ seal }) => seal));
  const atSnapshots = new Set<Round>();
  for (const round of sealed)
    if ((await sameSnapshots(session, round, snapshotsOf(session))) && (await citedMarkdownHolds(session, round)))
      atSnapshots.add(round);
  const passedText = new Set([...atSnapshots].flatMap((round) => round.chapters.map(({ hash }) => hash)));
  const reviewed = chapters.filter(({ hash }) => passedText.has(hash));
  const run = reviewed.length > 0 ? await checkForReview(session, reviewed) : undefined;
  const today = run && (await applyJudgements(session, run)).report;

  const reasons = await reasonsInReviews(session, reviews, chapters, !docs?.length);
  const covered: Gate['covered'] = [];
  for (const chapter of chapters) {
    const source = sourceOfChapter(session, chapter.path).label;
    const cover = coverOf(chapter, sealed, { atSnapshots, source, today, mustJudge: session.config.review?.mustJudge });
    if (Array.isArray(cover)) reasons.push(...cover);
    else covered.push({ path: chapter.path, review: cover.review, round: cover.round, reviewer: cover.reviewer });
  }
  return {
    verdict: reasons.length > 0 ? 'FAIL' : 'PASS',
    covered,
    reasons: reasons.map((reason) => ({ ...reason, text: wordGateReason(reason, session.lang) })),
  };
}

/** Whether each chapter, as it now stands and at the configured snapshots, has an independent sealed PASS. */
export const gate = (options: GateOptions = {}): Promise<Gate> =>
  withDocsSession({ ...options, committed: true }, (session) => decide(session, options.docs));
