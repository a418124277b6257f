import { InputError } from '../model/errors.js';
import type { Round } from '../model/round.js';
import { wordGateReason } from '../report/wording/gate.js';
import { type ProjectOptions, readSettings, type Settings } from '../session/settings.js';
import { type Review, readReview, readReviews, saveRound, withReviewLock } from './files.js';

export interface ReviewOptions extends ProjectOptions {
  /** The review. It may be left out when only one is open. */
  name?: string;
}

const isOpen = ({ rounds }: Review): boolean => rounds.length > 0 && !rounds.at(-1)?.seal;

/** Work on a review goes on only from rounds that are as they were sealed. */
export function intactReview(settings: Settings, name: string): Review {
  const review = readReview(settings, name);
  const [fault] = review.faults;
  if (fault) throw new InputError(wordGateReason(fault, 'en'));
  return review;
}

function chooseReview(settings: Settings): string {
  const all = readReviews(settings);
  // A round that cannot be read, as in a merge conflict, may be the open one that is meant.
  const mayBeOpen = (review: Review) => isOpen(review) || review.faults.length > 0;
  const [only, ...others] = all.some(mayBeOpen) ? all.filter(mayBeOpen) : all;
  if (!only) throw new InputError('there is no review yet; begin one with: crossreview review start --reviewer NAME');
  if (others.length === 0) return only.name;
  throw new InputError(`choose a review with --name: ${[only, ...others].map(({ name }) => name).join(', ')}`);
}

function roundOf({ name, rounds }: Review, number = rounds.length): Round {
  const round = rounds[number - 1];
  if (round) return round;
  throw new InputError(
    rounds.length > 0 ? `the review "${name}" has no round ${number}` : `there is no review named "${name}"`,
  );
}

/** A round of a review; by default its latest. */
export async function readRound(options: ReviewOptions & { round?: number } = {}): Promise<Round> {
  const settings = await readSettings(options);
  return roundOf(intactReview(settings, options.name ?? chooseReview(settings)), options.round);
}

function stillOpen(round: Round): Round {
  if (!round.seal) return round;
  throw new InputError(
    `round ${round.round} of "${round.review}" is sealed; begin the next with: crossreview review start`,
  );
}

export const readOpenRound = async (options: ReviewOptions): Promise<Round> => stillOpen(await readRound(options));

/** What was judged of one text, at one snapshot, must not be written into a round that has been started again since. */
export function refuseOtherRound(begun: Round, now: Round): void {
  const basisOf = ({ round, chapters, check }: Round) => JSON.stringify([round, chapters, check.snapshots]);
  if (basisOf(now) !== basisOf(begun))
    throw new InputError(`"${now.review}" was started again while this command ran; run it again`);
}

/** Reads, changes and writes the open round while no other command can. */
export async function changeOpenRound(
  options: ReviewOptions,
  change: (round: Round, review: Review, settings: Settings) => Promise<Round>,
): Promise<Round> {
  const settings = await readSettings(options);
  const { review: name } = await readRound(options);
  return withReviewLock(settings, name, async (assertHeld) => {
    const review = intactReview(settings, name);
    const changed = await change(stillOpen(roundOf(review)), review, settings);
    assertHeld();
    saveRound(settings, changed);
    return changed;
  });
}
