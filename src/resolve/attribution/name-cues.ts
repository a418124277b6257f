import { namesIn } from '../../document/mentions/kinds.js';
import { isDistinctive } from '../../document/mentions/names/shape.js';
import type { Attribution, Lookup } from '../../model/binding.js';
import type { Chapter, Passage } from '../../model/chapter.js';
import type { SymbolClaim } from '../../model/claims/names.js';
import type { Context } from '../../model/context.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import { negatorNear } from '../../phrases/negation.js';
import { headsExamples, hedgeNear, isExample } from '../../phrases/supposing.js';
import { attribute } from '../attribution.js';
import type { Grounds } from '../names/grounds.js';
import { blockAt, cellsAround, layoutOf, leadInsOf, passageAt } from '../names/layout.js';
import {
  aboutChapterCode,
  aboutExercise,
  aboutNegation,
  nameAmongUnknown,
  nameAttributedElsewhere,
  nameIsDrawnState,
  nameIsExample,
} from '../names/messages.js';
import type { Nearest } from '../names/nearest.js';
import { isTypingSlip } from '../names/spelling.js';
import { firstOccurrence } from '../names/uses.js';
import type { Cues } from '../policy.js';
import { isDrawnState, isUsedInExample } from './imagined.js';
import { libraryOf } from './libraries.js';
import {
  integrationOf,
  isAmongUnknown,
  linkOutOf,
  outsiderIn,
  productBefore,
  serviceOf,
  titleLinkOf,
} from './outside-signs.js';
import { pastAt } from './past.js';

interface NameCues extends Cues {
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
      remembered(places, parts.at(-1), () => []).push({ block: passage.block, passage: index, span });
  }
  return places;
});

const placesOf = ({ chapter }: Context, { name }: SymbolClaim): Place[] =>
  placesByName(chapter).get(name.parts.at(-1))?.slice(0, MOST_PLACES) ?? [];

/** An author says once whose a name is, and then just uses it. */
async function attributedElsewhere({ context }: Lookup, claim: SymbolClaim): Promise<Note | undefined> {
  for (const place of placesOf(context, claim)) {
    const whose = await attribute(context, place);
    if (whose.about !== 'source' && whose.about !== 'negation' && whose.reach !== 'surroundings')
      return nameAttributedElsewhere({ name: claim.name.parts.join('.'), why: whose.why });
  }
  return undefined;
}

/** A slip of a real name is one in an exercise too, and near another product's name unless a table makes it theirs. */
async function yieldsToSlip(
  lookup: Lookup,
  { name }: SymbolClaim,
  whose: Attribution,
  slip: Nearest,
): Promise<boolean> {
  // The source's own use of a library shows how the library spells it.
  if (whose.about === 'dependency')
    return (await firstOccurrence(lookup.snapshot, [...name.parts.slice(0, -1), slip.name].join('.'))) !== undefined;
  // Nobody denies a name with its letters swapped, unless to set the right spelling beside it.
  const mistyped = isDistinctive(slip.name) && isTypingSlip(name.parts.at(-1) ?? '', slip.name);
  if (whose.about === 'negation')
    return mistyped && !passageAt(lookup.context.chapter, lookup.place)?.prose.text.includes(slip.name);
  if (whose.about === 'exercise') return whose.reach !== 'word';
  return (
    whose.about === 'other-product' &&
    (whose.reach === 'surroundings' || (whose.reach === 'sentence' && (slip.inScope || mistyped)))
  );
}

const supposing = (why?: Note): NameCues | undefined => why && { supposed: true, why };
const suggesting = (why?: Note): NameCues | undefined => why && { supposed: true, yieldsTo: 'removal', why };

/** The signs that count only against a name which nothing firmly gives to the source. */
async function weakCues(
  lookup: Lookup,
  claim: SymbolClaim,
  passage: Passage,
  grounds?: Grounds,
): Promise<NameCues | undefined> {
  const { context, snapshot } = lookup;
  const { chapter } = context;
  const name = claim.name.parts.join('.');
  const hedge = passage.role === 'sentence' ? hedgeNear(passage, claim.name) : undefined;
  // Attribution asks head, which may use a built-in that an earlier snapshot does not.
  const stated = (await libraryOf(snapshot, claim.name))?.why ?? (hedge ? aboutExercise({ cue: hedge }) : undefined);
  if (stated) return { supposed: true, why: stated, yieldsTo: 'rename' };
  if (await isUsedInExample(context, claim)) return suggesting(aboutChapterCode({ name }));
  const elsewhere = await attributedElsewhere(lookup, claim);
  if (elsewhere || grounds?.certainty === 'scoped') return supposing(elsewhere);

  const near = [claim.block, ...cellsAround(chapter, claim.block).row, ...leadInsOf(chapter, claim.block)];
  // A real name elsewhere in the sentence counts for less than a product's.
  if (grounds && grounds.why.id !== 'grounds-name') return suggesting(linkOutOf(context, near));
  const outside =
    (grounds ? undefined : await outsiderIn(lookup, passage)) ?? (await productBefore(lookup, passage, claim));
  if (outside) return { supposed: true, why: outside, yieldsTo: 'rename' };
  if (!grounds && !claim.noun && (await isAmongUnknown(lookup, claim))) return suggesting(nameAmongUnknown({ name }));
  // A project's own docs explain its dependencies too, and link to them once in a section.
  const section = context.course.insideSource && layoutOf(chapter).sections.get(blockAt(chapter, claim.block).section);
  return suggesting(
    linkOutOf(context, section || near) ?? (section ? (titleLinkOf(context) ?? integrationOf(context)) : undefined),
  );
}

/** How literally a name that the source lacks is given as the source's. `slip` is a real name that it may be a slip of. */
export async function cuesOfName(
  lookup: Lookup,
  claim: SymbolClaim,
  grounds?: Grounds,
  slip?: Nearest,
): Promise<NameCues> {
  const { context } = lookup;
  const whose = await attribute(context, claim);
  const isExact = grounds?.certainty === 'exact';
  if (whose.about !== 'source') {
    if (slip && (await yieldsToSlip(lookup, claim, whose, slip))) return { loose: true };
    const isAssigned = whose.about === 'course' && whose.reach === 'surroundings';
    // A task or an example is written against the real code too.
    const yieldsTo = isAssigned
      ? 'removal'
      : whose.about === 'exercise' && whose.reach !== 'word'
        ? 'rename'
        : undefined;
    if (!isAssigned || !isExact)
      return { supposed: true, why: whose.why, denied: whose.about === 'negation', yieldsTo };
  }
  const past = pastAt(context, claim);
  const passage = passageAt(context.chapter, claim);
  // The text of a link is the linked page's name, however like a real one it is spelt.
  const link = passage?.prose.marks.find(({ url, from, to }) => url && from <= claim.name.from && claim.name.to <= to);
  const linked = link && !isExact && linkOutOf(context, [claim.block], (url) => url === link.url?.toLowerCase());
  if (linked && !past) return suggesting(linked) ?? {};
  if (past || slip || !passage) return supposing(past) ?? {};
  if (isDrawnState(context.chapter, claim))
    return { supposed: true, yieldsTo: 'removal', why: nameIsDrawnState({ name: claim.name.written }) };
  const cue = negatorNear(passage, claim.name);
  if (cue) return { supposed: true, why: aboutNegation({ cue }) };
  // A page that calls a name an old one may go on to quote the code that still has it.
  const explained = placesOf(context, claim)
    .map((place) => pastAt(context, place))
    .find(Boolean);
  if (explained && (await lookup.snapshot.filesWith(claim.name.parts.join('.'))).length > 0)
    return { loose: true, why: explained };
  const { column } = cellsAround(context.chapter, claim.block);
  const isListed = column !== undefined && headsExamples(blockAt(context.chapter, column).prose.text);
  const example = (isListed || isExample(passage, claim.name)) && nameIsExample({ name: claim.name.parts.join('.') });
  if (example) return { loose: true, supposed: !isExact, yieldsTo: 'removal', why: example };
  const weak = isExact ? undefined : await weakCues(lookup, claim, passage, grounds);
  return weak ?? suggesting(serviceOf(context, claim)) ?? {};
}
