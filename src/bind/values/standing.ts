import type { Context } from '../../model/context.js';
import type { Place } from '../../model/place.js';
import type { Outcome } from '../../model/rule.js';
import type { Snapshot } from '../../model/source.js';
import { attribute } from '../attribution.js';
import { bindSnapshot } from '../snapshot.js';

/** Judges a claim at its snapshot, and lets the outcome stand only if the claim is about this source. */
export async function judgedInSource(
  context: Context,
  place: Place,
  judge: (snapshot: Snapshot) => Promise<Outcome | undefined>,
): Promise<Outcome | undefined> {
  const { snapshot, why } = await bindSnapshot(context, place);
  const outcome = await judge(snapshot ?? context.source.head);
  if (!outcome) return undefined;
  if (!snapshot) return { status: 'unverified', reason: why };
  const attribution = await attribute(context, place);
  // An exercise may well state a true fact, but agreement with another product is chance.
  const stands = attribution.about === 'source' || (outcome.status === 'supported' && attribution.about === 'exercise');
  return stands ? outcome : { status: 'unverified', reason: attribution.why };
}
