import type { Passage } from '../../../../src/model/chapter.js';
import { allMatches } from '../../../../src/model/matches.js';
import { spanOf } from '../../../../src/model/prose.js';
import type { Skeleton } from '../../../../src/phrases/skeleton.js';
import { VERSION } from '../../../../src/phrases/skeleton.js';
import { speaksOfBothSnapshots } from '../../../../src/phrases/time.js';
import { AS_KIND, CLAUSE_END, LISTS, NEUTRAL, PLACE_OF_FAULT } from '../../../../src/phrases/versions/phrases.js';
import type { ChangeWords } from './changes.js';

const LONGEST = 200;
const MOST_CLAUSES = 3;
/** How many other words may tell what was fixed. A Chinese character counts as half. */
const MOST_WORDS_OF_FAULT = 6;

const isDated = (text: string): boolean => text.includes(VERSION) || speaksOfBothSnapshots(text);

/** Opening clauses that hold a subject, a time and the verb, and nothing else of substance, are one claim about that subject. */
export function asWholeSentence({ prose }: Passage, skeleton: Skeleton, words: ChangeWords): ChangeWords {
  const opening = skeleton.text.slice(0, LONGEST);
  const ends = allMatches(opening, CLAUSE_END)
    .slice(0, MOST_CLAUSES)
    .map(({ index }) => index);
  const verb = prose.text.slice(words.verb.from, words.verb.to);
  for (const end of [...ends, ...(opening.length < LONGEST ? [opening.length] : [])].reverse()) {
    const [text, whole] = [opening.slice(0, end), skeleton.stretch(0, end)];
    if (whole.to < words.verb.to || !isDated(text) || text.match(LISTS)?.length !== 1) continue;
    if (skeleton.subjects(0, end).some((each) => each.type === 'name' && each.call?.length)) continue;
    // Brackets that hold the verb may hold its object too.
    const unlisted = text.replace(LISTS, (list) => (list.includes(verb) ? list.slice(1) : ' '));
    const rest = unlisted.replace(verb, ' ').replace(NEUTRAL, ' ');
    const others = rest.match(/[a-z'-]+|\S{1,2}/gi) ?? [];
    const isOfFault = words.change === 'fixed' && others.length <= MOST_WORDS_OF_FAULT && PLACE_OF_FAULT.test(text);
    if (others.length > 0 && !isOfFault) continue;
    const aim = others.every((word) => /^(?:bugs?|issues?|problems?|问题|缺陷)$/i.test(word)) ? 'exact' : 'direct';
    const saysMore = others.length > 0 || AS_KIND.test(text);
    return { ...words, subjects: skeleton.subjects(0, end), aim, saysMore, span: spanOf(prose, whole.from, whole.to) };
  }
  return words;
}
