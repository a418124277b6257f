import { namesIn } from '../../../src/document/mentions/kinds.js';
import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { Chapter, Passage } from '../../../src/model/chapter.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Note } from '../../../src/model/message.js';
import type { Place } from '../../../src/model/place.js';
import type { Stretch } from '../../../src/model/prose.js';
import { systemBefore, unlistedNounsBefore } from '../../../src/phrases/names/products.js';
import { negatorNear } from '../../../src/phrases/negation.js';
import { hedgeNear, isExample } from '../../../src/phrases/supposing.js';
import { isUsedInExample } from '../../../src/resolve/attribution/imagined.js';
import { libraryOf } from '../../../src/resolve/attribution/libraries.js';
import { attribute } from '../../../src/resolve/attribution.js';
import { candidatesFor } from '../../../src/resolve/file.js';
import { isOffTheTree } from '../../../src/resolve/files/elsewhere.js';
import { mentionsNear, passageAt } from '../../../src/resolve/names/layout.js';
import { manifestsOf } from '../../../src/resolve/names/manifests.js';
import {
  aboutChapterCode,
  aboutDependency,
  aboutExercise,
  aboutNegation,
  aboutOtherProduct,
} from '../../../src/resolve/names/messages.js';
import type { Grounds } from './grounds.js';
import { nameAmongStrangers, nameAttributedElsewhere, nameIsExample } from './messages.js';
import { firstOccurrence } from './presence.js';

const SENTENCES_EACH_SIDE = 3;
const MOST_PLACES = 6;

/** Whether the source also lacks most other names of a paragraph. */
async function isAmongStrangers({ context: { chapter }, snapshot }: Lookup, claim: SymbolClaim): Promise<boolean> {
  const at = claim.passage ?? 0;
  const near = chapter.passages.slice(Math.max(0, at - SENTENCES_EACH_SIDE), at + SENTENCES_EACH_SIDE + 1);
  const names = near.flatMap((passage) =>
    passage.block === claim.block ? namesIn({ mentions: mentionsNear(passage, claim.span.start) }) : [],
  );
  const others = new Set(
    [...names, ...claim.neighbours].flatMap(({ parts, code }) =>
      code ? parts.filter((part) => isDistinctive(part) && !claim.name.parts.includes(part)) : [],
    ),
  );
  const holders = await Promise.all([...others].map((name) => snapshot.filesWith(name)));
  const absent = holders.filter((files) => files.length === 0).length;
  return absent > 1 && absent * 2 > others.size;
}

const placesByName = memoByObject(({ passages }: Chapter) => {
  const places = new Map<string | undefined, Place[]>();
  for (const [index, passage] of passages.entries()) {
    for (const { parts, span } of namesIn(passage))
      remembered(places, parts.at(-1), () => []).push({ block: passage.block, passage: index, span });
  }
  return places;
});

/** An author says once whose a name is, and then just uses it. */
async function attributedElsewhere({ context }: Lookup, { name }: SymbolClaim): Promise<Note | undefined> {
  for (const place of placesByName(context.chapter).get(name.parts.at(-1))?.slice(0, MOST_PLACES) ?? []) {
    const whose = await attribute(context, place);
    if (whose.about !== 'source' && whose.about !== 'negation' && whose.reach !== 'surroundings')
      return nameAttributedElsewhere({ name: name.parts.join('.'), why: whose.why });
  }
  return undefined;
}

/** What else the sentence names or cites, when that lies outside the source. */
async function outsiderIn({ context, snapshot, place }: Lookup, passage: Passage): Promise<Note | undefined> {
  for (const mention of mentionsNear(passage, place.span.start)) {
    const library =
      mention.type === 'name' && mention.parts.length > 1 ? await libraryOf(snapshot, mention) : undefined;
    if (library) return library.why;
    const cited =
      mention.type === 'file' && !isOffTheTree(mention.path)
        ? await candidatesFor(context, mention, snapshot)
        : undefined;
    if (cited?.found === 'elsewhere') return cited.why;
  }
  return undefined;
}

/** A proper noun of the sentence that is a system, a dependency, or one that the source has never heard of. */
async function unlistedProductIn(
  { context, snapshot }: Lookup,
  passage: Passage,
  words: Stretch,
): Promise<Note | undefined> {
  const system = systemBefore(passage, words);
  if (system) return aboutOtherProduct({ product: system, where: 'sentence' });
  const { dependencies } = await manifestsOf(snapshot);
  for (const product of unlistedNounsBefore(passage, words)) {
    const lower = product.toLowerCase();
    if (dependencies.has(lower)) return aboutDependency({ library: lower });
    if (context.source.names.some((name) => name.replace(/\W/g, '').includes(lower.replace(/\W/g, '')))) continue;
    const uses = await Promise.all([product, lower].map((text) => firstOccurrence(snapshot, text)));
    if (!uses.some(Boolean)) return aboutOtherProduct({ product, where: 'sentence' });
  }
  return undefined;
}

/** A reason to think that a missing name is not claimed to be the source's, too weak to count for other claims. */
export async function doubtAbout(lookup: Lookup, claim: SymbolClaim, grounds?: Grounds): Promise<Note | undefined> {
  const passage = passageAt(lookup.context.chapter, claim);
  if (!passage) return undefined;
  const name = claim.name.parts.join('.');
  const cue = negatorNear(passage, claim.name);
  if (cue) return aboutNegation({ cue });
  if (isExample(passage, claim.name)) return nameIsExample({ name });
  if (grounds?.certainty === 'exact') return undefined;
  // Attribution asks head, which may use a built-in that an earlier snapshot does not.
  const library = await libraryOf(lookup.snapshot, claim.name);
  if (library) return library.why;
  const hedge = passage.role === 'sentence' ? hedgeNear(passage, claim.name) : undefined;
  if (hedge) return aboutExercise({ cue: hedge });
  if (await isUsedInExample(lookup.context, claim)) return aboutChapterCode({ name });
  const elsewhere = await attributedElsewhere(lookup, claim);
  if (elsewhere || (grounds && (grounds.certainty === 'scoped' || grounds.why.id !== 'tied-by-name'))) return elsewhere;
  // A real name elsewhere in the sentence counts for less than a product's.
  if (grounds) return unlistedProductIn(lookup, passage, claim.name);
  const strangers = !claim.noun && (await isAmongStrangers(lookup, claim));
  return (
    (await outsiderIn(lookup, passage)) ??
    (await unlistedProductIn(lookup, passage, claim.name)) ??
    (strangers ? nameAmongStrangers({ name }) : undefined)
  );
}
