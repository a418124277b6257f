import { namesIn } from '../../document/mentions/kinds.js';
import type { Chapter } from '../../model/chapter.js';
import type { SymbolClaim } from '../../model/claims/names.js';
import type { Context } from '../../model/context.js';
import { addUnder } from '../../model/lists.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import { negatorNear } from '../../phrases/negation.js';
import { hedgeNear, isExample } from '../../phrases/supposing.js';
import { attribute } from '../attribution.js';
import { passageAt } from '../names/layout.js';
import {
  aboutExercise,
  aboutNegation,
  aboutOtherProduct,
  nameAttributedElsewhere,
  nameIsExample,
} from '../names/messages.js';
import type { Cues } from '../policy.js';
import { solutionOver } from './imagined.js';
import { libraryIn } from './libraries.js';
import { otherProductBeside } from './other-product.js';
import { changeToldAt, pastAt } from './past.js';
import { productActing } from './products.js';
import { siblingOf } from './siblings.js';

export interface NameCues extends Cues {
  /** The sentence denies the name, and so claims nothing. */
  denied?: boolean;
  /** What history must show of the name to outweigh these cues, if anything can. */
  yieldsTo?: 'removal' | 'rename';
}

const MOST_PLACES = 6;

const placesByName = memoByObject(({ passages }: Chapter) => {
  const places = new Map<string | undefined, Place[]>();
  for (const [index, passage] of passages.entries()) {
    for (const { parts, span } of namesIn(passage))
      addUnder(places, parts.join('.'), { block: passage.block, passage: index, span });
  }
  return places;
});

const supposing = (why: Note, yieldsTo?: NameCues['yieldsTo']): NameCues => ({ supposed: true, why, yieldsTo });

/** An author says once that a name is an old one or someone else's, and then just uses it. */
async function cuesElsewhere(context: Context, { block }: Place, name: string): Promise<NameCues | undefined> {
  for (const place of placesByName(context.chapter).get(name)?.slice(0, MOST_PLACES) ?? []) {
    const whose = await attribute(context, place);
    const past = whose.about === 'negation' ? whose.why : pastAt(context, place);
    // A page may well tell of a removal in one place, and go on using the name in another.
    if (past) return supposing(past, place.block === block ? undefined : 'removal');
    if (whose.about !== 'source' && whose.reach !== 'surroundings')
      return supposing(nameAttributedElsewhere({ name, why: whose.why }), 'rename');
  }
  return undefined;
}

/** How literally a name that the source lacks is given as the source's. A file cited for it outweighs its other mentions. */
export async function cuesOfName(context: Context, claim: SymbolClaim, isCited = false): Promise<NameCues> {
  const name = claim.name.parts.join('.');
  const whose = await attribute(context, claim);
  if (whose.about === 'negation') return { ...supposing(whose.why), denied: true };
  const past = pastAt(context, claim) ?? changeToldAt(context, claim);
  if (past) return supposing(past);
  // What an example only assigns may be the source's, and a task is written against the real code too.
  const isAssigned = whose.about === 'course' && whose.reach === 'surroundings';
  if (isAssigned && !isCited) return supposing(whose.why, 'removal');
  if (whose.about !== 'source' && !isAssigned)
    return supposing(whose.why, whose.reach === 'word' ? undefined : 'rename');
  const passage = passageAt(context.chapter, claim);
  if (!passage) return {};
  const negator = negatorNear(passage, claim.name);
  if (negator) return supposing(aboutNegation({ cue: negator }), 'rename');
  const product = !isCited && (await productActing(context, passage, claim.name));
  if (product) return supposing(aboutOtherProduct({ product, where: 'sentence' }), 'rename');
  const elsewhere = !isCited && (await cuesElsewhere(context, claim, name));
  if (elsewhere) return elsewhere;
  const library = !isCited && (await libraryIn(context.source.head, passage));
  if (library) return supposing(library.why, 'rename');
  const sibling = !isCited && !/^[A-Z]\w*\./.test(name) && (await siblingOf(context));
  if (sibling) return supposing(sibling, 'removal');
  const doubt = solutionOver(context.chapter, claim) ?? (!isCited && (await otherProductBeside(context, claim)));
  if (doubt) return supposing(doubt, 'removal');
  const hedge = passage.role === 'sentence' && hedgeNear(passage, claim.name);
  if (hedge) return supposing(aboutExercise({ cue: hedge }), 'removal');
  return isExample(passage, claim.name) ? supposing(nameIsExample({ name }), 'removal') : {};
}
