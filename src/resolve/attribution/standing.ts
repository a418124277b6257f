import type { Context } from '../../model/context.js';
import type { Place } from '../../model/place.js';
import type { Outcome } from '../../model/rule.js';
import type { Snapshot } from '../../model/source.js';
import { attribute } from '../attribution.js';
import { bindSnapshot } from '../snapshot.js';

export type Judgement = Outcome & {
  /** The source itself shows that the claim is about it, even if the text further off is about another product. */
  tied?: boolean;
  /** It is plainly stated as a fact, even if the text further off sets an exercise. */
  factual?: boolean;
};

/** Judges a claim at its snapshot, and lets the outcome stand only if the claim is about this source. */
export async function judgedInSource(
  context: Context,
  place: Place,
  judge: (snapshot: Snapshot) => Promise<Judgement | undefined>,
): Promise<Outcome | undefined> {
  const { snapshot, why } = await bindSnapshot(context, place);
  const judgement = await judge(snapshot ?? context.source.head);
  if (!judgement) return undefined;
  if (!snapshot) return { status: 'unverified', reason: why };
  const { tied, factual, ...outcome } = judgement;
  const attribution = await attribute(context, place);
  // A value may be spelt like a package, and is the source's value all the same.
  if (attribution.about === 'source' || (attribution.about === 'dependency' && attribution.reach === 'word'))
    return outcome;
  // An exercise may well state a true fact, but agreement with another product is chance.
  if (outcome.status === 'supported' && (tied || attribution.about === 'exercise')) return outcome;
  if (attribution.reach === 'surroundings' && (attribution.about === 'exercise' ? factual : tied)) return outcome;
  return { status: 'unverified', reason: attribution.why };
}
