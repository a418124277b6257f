import {
  ADVERB,
  CONSEQUENCE,
  IMPERATIVE,
  MODIFIER,
  NOT_ASSERTED,
  SUPPOSING,
} from '../../../../src/phrases/behaviour.js';
import { endsInDenial } from '../../../../src/phrases/negation.js';
import { holds } from './patterns.js';
import { clauseAround, type Skeleton } from './skeleton.js';
import { antecedentOf } from './subjects.js';

/** In "the parser that retries and throws", both verbs are the parser's. */
const IN_RELATIVE_CLAUSE = /\b(?:an?|the) [\w-]{1,30} (?:that|which) [a-z]{2,20}s\b[^§,]{0,40} and $/;

/** Whether the words from a verb on are put forward as fact: not as advice, a supposition or a modifier. */
export function isAsserted(skeleton: Skeleton, verb: number, end: number): boolean {
  const { text } = skeleton;
  const before = text.slice(clauseAround(skeleton, verb).from, verb);
  if (antecedentOf(skeleton, verb)) return true;
  if (before.trim() === '' && IMPERATIVE.test(text.slice(verb, verb + 16)) && !/\p{Script=Han}/u.test(text))
    return false;
  if (IN_RELATIVE_CLAUSE.test(before)) return false;
  const supposed = before.search(SUPPOSING);
  if (supposed >= 0 && !holds(before.slice(supposed), CONSEQUENCE)) return false;
  if (endsInDenial(before.slice(0, before.length - adverbsBefore(skeleton, verb).length))) return false;
  return !holds(before, NOT_ASSERTED) && !MODIFIER.test(text.slice(end, end + 6)) && !/[?？]\s*$/.test(text);
}

/** The adverbs that stand right before a verb. */
export function adverbsBefore({ text }: Skeleton, verb: number): string {
  return ADVERBS.exec(text.slice(Math.max(0, verb - 32), verb))?.[0] ?? '';
}
const ADVERBS = new RegExp(
  `(?:(?:${ADVERB}|cannot|no longer|without|rather than|instead of|没有?|未|而非|而不是|无需) ?){1,5}$`,
  'i',
);
