import { isPlaceholder } from '../document/mentions/names/shape.js';
import type { Attribution } from '../model/binding.js';
import type { Mention, Passage } from '../model/chapter.js';
import type { NameMention } from '../model/claims/names.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';
import { indexAt, type Stretch } from '../model/prose.js';
import { denialOf } from '../phrases/negation.js';
import { courseFenceAt, courseNameAt, exerciseAt, sampleAt, unbuiltPlanOf } from './attribution/imagined.js';
import { libraryOf } from './attribution/libraries.js';
import { otherProductAt } from './attribution/other-product.js';
import { productFiles } from './names/anchors.js';
import { mentionAt, passageAt } from './names/layout.js';
import { aboutNegation, aboutOutsideName, aboutPlaceholder } from './names/messages.js';

/** The words of a passage that a place judges. */
function wordsAt({ prose }: Passage, { span }: Place): Stretch {
  const indexOf = (offset: number) => Math.min(prose.text.length, Math.max(0, indexAt(prose, offset)));
  return { from: indexOf(span.start), to: indexOf(span.end) };
}

/** Whether a text fits a pattern in which `*` matches anything. */
function fits(text: string, pattern: string): boolean {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const piece of rest) at = at < 0 || !text.includes(piece, at) ? -1 : text.indexOf(piece, at) + piece.length;
  return at >= 0 && text.slice(at).endsWith(last);
}

function configuredOutside(
  { chapter, outsideNames }: Context,
  place: Place,
  mention?: Mention,
): Attribution | undefined {
  const forms = [mention?.written ?? chapter.document.text.slice(place.span.start, place.span.end)];
  if (mention?.type === 'file') forms.push(mention.path);
  if (mention?.type === 'name') forms.push(mention.parts.join('.'), mention.parts[0] ?? '');
  const pattern = outsideNames.find((each) => forms.some((form) => fits(form, each)));
  return pattern === undefined
    ? undefined
    : { about: 'other-product', reach: 'word', why: aboutOutsideName({ pattern }) };
}

/** What a name's own spelling says of whose it is. */
async function ownerOfName(context: Context, name: NameMention): Promise<Attribution | undefined> {
  // A product may be called after a platform, and its variables after the product.
  const isCalledAfterSource = context.source.names.some(
    (own) => own.includes('-') && name.written.startsWith(`${own.replaceAll('-', '_').toUpperCase()}_`),
  );
  const library = isCalledAfterSource ? undefined : await libraryOf(context.source.head, name);
  if (library) return library;
  if (
    isPlaceholder(name.parts.join('.')) &&
    (await context.source.head.occurrences(name.written, { limit: 1 })).length === 0
  ) {
    return { about: 'exercise', reach: 'word', why: aboutPlaceholder({ name: name.written }) };
  }
  for (const word of name.parts.flatMap((part) => part.match(/[A-Za-z_$][\w$]*/g) ?? [])) {
    const course = name.form === 'identifier' || word === name.parts[0] ? await courseNameAt(context, word) : undefined;
    if (course && productFiles(await context.source.head.filesWith(word)).length === 0) return course;
  }
  return undefined;
}

/** Whose claim the words at a place are. A place with no passage is a whole fence or diagram. Parses no file. */
export async function attribute(context: Context, place: Place): Promise<Attribution> {
  const passage = passageAt(context.chapter, place);
  const mention = mentionAt(context.chapter, place);
  const words = mention ?? (passage && wordsAt(passage, place));
  const denial = passage && words && denialOf(passage, words);
  if (denial) return { about: 'negation', reach: 'sentence', why: aboutNegation({ cue: denial }) };
  return (
    configuredOutside(context, place, mention) ??
    sampleAt(context.chapter, place) ??
    (mention?.type === 'name' ? await ownerOfName(context, mention) : undefined) ??
    (await otherProductAt(context, place, words)) ??
    (await courseFenceAt(context, place)) ??
    exerciseAt(context.chapter, place, words) ??
    unbuiltPlanOf(context) ?? { about: 'source' }
  );
}
