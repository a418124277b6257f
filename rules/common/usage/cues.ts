import type { Lookup } from '../../../src/model/binding.js';
import { failureIn } from '../../../src/phrases/examples.js';
import { maskedWhole } from '../../../src/phrases/mask.js';
import { negationIn, negatorNear } from '../../../src/phrases/negation.js';
import { hedgeNear, isExample, speaksOfUnbuilt } from '../../../src/phrases/supposing.js';
import { tellsOfRemoval } from '../../../src/phrases/time.js';
import { pastAt } from '../../../src/resolve/attribution/past.js';
import { attribute } from '../../../src/resolve/attribution.js';
import { blockAt, mentionAt, passageAt } from '../../../src/resolve/names/layout.js';
import { aboutExercise, aboutNegation, nameIsExample } from '../../../src/resolve/names/messages.js';
import { type Cues, cuesAt } from '../../../src/resolve/policy.js';

/**
 * The cues for a use that the source itself shows to be of its own API. A tutorial must use that API rightly too, and so
 * must a section on using it with another product.
 */
export async function cuesOfOwnUse({ context, place }: Lookup): Promise<Cues> {
  const cues = await cuesAt(context, place);
  if (!cues.supposed || pastAt(context, place)) return cues;
  const whose = await attribute(context, place);
  // A project's example of a "legacy" API is still meant to run.
  const isOwnExample = context.course.insideSource && blockAt(context.chapter, place.block).type === 'code';
  if (whose.about === 'source') return isOwnExample ? {} : cues;
  if (whose.about === 'exercise') {
    const cue = aboutExercise.factsOf(whose.why)?.cue;
    return cue === undefined || speaksOfUnbuilt(cue) ? cues : {};
  }
  return whose.about === 'other-product' && whose.reach === 'surroundings' && context.course.insideSource ? {} : cues;
}

/** What keeps a sentence from plainly giving a name as today's. Against history, only a denial or word of a removal counts. */
export function cuesOfSentence(
  { context: { chapter }, place }: Lookup,
  wasRemoved: boolean,
  hasOwner: boolean,
): Cues | undefined {
  const [passage, mention] = [passageAt(chapter, place), mentionAt(chapter, place)];
  if (!passage || !mention) return undefined;
  const sentence = maskedWhole(passage);
  const negation = negationIn(sentence) ?? failureIn(sentence);
  const denial = negatorNear(passage, mention) ?? (!wasRemoved || tellsOfRemoval(passage) ? negation : undefined);
  if (denial) return { supposed: true, why: aboutNegation({ cue: denial }) };
  // With its owner at hand, a name must be right even in an example.
  const isLoose = !wasRemoved && !hasOwner && (isExample(passage, mention) || hedgeNear(passage, mention));
  return isLoose ? { supposed: true, why: nameIsExample({ name: mention.written }) } : undefined;
}
