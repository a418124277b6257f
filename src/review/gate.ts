import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Gate, GateReason, Round } from '../model/round.js';
import { findingsOf } from '../model/standing.js';
import { wordGateReason } from '../report/wording/gate.js';
import { snapshotsOf } from '../session/run/snapshots.js';
import { type ProjectOptions, type Session, withSession } from '../session/session.js';
import { relativePath } from '../session/walk.js';
import { standingFindings } from './carry.js';
import { type AuthoredChapter, readAuthoredChapters, wrote } from './chapters.js';
import { type Review, readReviews, roundFile } from './files.js';
import { sameSnapshots } from './snapshots.js';

export interface GateOptions extends ProjectOptions {
  docs?: readonly string[];
}

/** A reviewer's finding also blocks before its round is sealed, and after its chapter is renamed. */
function openFindings({ name, rounds }: Review, paths: ReadonlySet<string>, folder: string): GateReason[] {
  const unsealed = rounds.flatMap((round) => (round.seal ? [] : findingsOf(round)));
  const findings = [
    ...standingFindings(rounds).map(({ finding }) => finding),
    ...unsealed.filter(({ origin, number }) => origin === 'reviewer' && !number),
  ];
  return findings
    .filter(({ doc, origin }) => paths.has(doc.path) || (origin === 'reviewer' && !existsSync(join(folder, doc.path))))
    .map(({ doc, id, number, message }) => ({
      id: 'finding-open',
      path: doc.path,
      review: name,
      finding: number ?? id,
      message,
    }));
}

/** Only sealing writes a rendering. The commands go on from such a round, since a killed `close` leaves the same. */
function lostSeals({ rounds }: Review, session: Session): GateReason[] {
  return rounds
    .filter((round) => !round.seal && existsSync(roundFile(session, round, 'md')))
    .map((round) => relativePath(session.folder, roundFile(session, round, 'json')))
    .map((file) => ({ id: 'round-broken', file, fault: 'unsealed' }));
}

/** The round that covers a chapter, else why the one that comes nearest does not. */
function coverOf(
  chapter: AuthoredChapter,
  sealed: readonly Round[],
  atSnapshots: ReadonlySet<Round>,
): Round | GateReason {
  const { path, hash } = chapter;
  const names = ({ review, round }: Round) => ({ path, review, round });
  const tests: [(round: Round) => boolean, (round: Round) => GateReason][] = [
    [(round) => round.seal?.verdict === 'PASS', (round) => ({ id: 'not-passed', ...names(round) })],
    [
      (round) => round.chapters.some((each) => each.path === path && each.hash === hash),
      (round) => ({ id: 'chapter-edited', ...names(round) }),
    ],
    [(round) => atSnapshots.has(round), (round) => ({ id: 'other-snapshots', ...names(round) })],
    [({ reviewer }) => !wrote(reviewer, chapter), ({ reviewer }) => ({ id: 'reviewed-by-author', path, reviewer })],
  ];
  let rounds = sealed.filter(({ chapters }) => chapters.some((each) => each.path === path));
  for (const [passes, reason] of tests) {
    const nearest = rounds.at(-1);
    rounds = rounds.filter(passes);
    if (nearest && rounds.length === 0) return reason(nearest);
  }
  return rounds.at(-1) ?? { id: 'not-reviewed', path };
}

async function decide(session: Session, docs: GateOptions['docs']): Promise<Gate> {
  const chapters = await readAuthoredChapters(session, docs);
  const reviews = readReviews(session);
  const sealed = reviews.flatMap(({ rounds }) => rounds.filter(({ seal }) => seal));
  const atSnapshots = new Set<Round>();
  for (const round of sealed)
    if (await sameSnapshots(session, round.check, snapshotsOf(session))) atSnapshots.add(round);

  const paths = new Set(chapters.map(({ path }) => path));
  const reasons: GateReason[] = reviews.flatMap((review) => [
    ...review.faults,
    ...lostSeals(review, session),
    ...openFindings(review, paths, session.folder),
  ]);
  const covered: Gate['covered'] = [];
  for (const chapter of chapters) {
    const cover = coverOf(chapter, sealed, atSnapshots);
    if ('id' in cover) reasons.push(cover);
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
  withSession(options, (session) => decide(session, options.docs));
