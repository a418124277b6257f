import type { Lookup } from '../../../src/model/binding.js';
import { speaksOfUnbuilt } from '../../../src/phrases/supposing.js';
import { pastAt } from '../../../src/resolve/attribution/past.js';
import { attribute } from '../../../src/resolve/attribution.js';
import { aboutExercise } from '../../../src/resolve/names/messages.js';
import { type Cues, cuesAt } from '../../../src/resolve/policy.js';

/**
 * The cues for a use that the source itself shows to be of its own API. A tutorial must use that API rightly too, and so
 * must a section on using it with another product.
 */
export async function cuesOfOwnUse({ context, place }: Lookup): Promise<Cues> {
  const cues = await cuesAt(context, place);
  if (!cues.supposed || pastAt(context, place)) return cues;
  const whose = await attribute(context, place);
  if (whose.about === 'exercise') {
    const cue = aboutExercise.factsOf(whose.why)?.cue;
    return cue === undefined || speaksOfUnbuilt(cue) ? cues : {};
  }
  return whose.about === 'other-product' && whose.reach === 'surroundings' && context.course.insideSource ? {} : cues;
}
