import { isKeyword } from '../../claims/names/shape.js';
import type { QuoteChange } from '../../model/messages/quotes.js';
import type { Comparison, Pair } from './comparison.js';
import type { Candidate } from './origin.js';
import { contentOf, isTelling, type Term } from './terms.js';

/** One term that is not the source's, on a line that otherwise is. */
export interface Change {
  pair: Pair;
  /** `wording` is a changed sentence in a string. */
  what: QuoteChange | 'wording';
  /** What the source has instead; empty when it has nothing. */
  actual: string;
  /** Whether the equal code on both sides leaves no doubt which of the source's lines is meant. */
  anchored: boolean;
}

const setOf = (words: string) => new Set(words.split(' '));
const OPERATORS = setOf(
  '< <= > >= == === != !== && || ?? and or + - * / % ** // & | ^ << = += -= *= /= ??= ||= &&= ++ -- break continue',
);
const CONSTANTS = setOf('true false null undefined True False None nil');
const NEGATIONS = setOf('! not');
const ELIDED = /\.{3}|…|\p{Script=Han}|<[\w -]{1,30}>|^x{3,}$/u;
const LEAST_CONTEXT = 2;
const FIRM_CONTEXT = 4;

const isLiteral = ({ type, key }: Term) => type === 'number' || type === 'string' || CONSTANTS.has(key);
const isName = ({ type, key }: Term) => type === 'word' && !isKeyword(key);

function stringChange(quoted: string, actual: string): Change['what'] | undefined {
  if (ELIDED.test(quoted) || /\p{Script=Han}/u.test(actual) || quoted.trim() === actual.trim()) return undefined;
  if (!/\s/.test(quoted.trim()) && !/\s/.test(actual.trim())) return 'literal';
  // A sentence may be cut short, split or have words left out.
  const wordsIn = (text: string) =>
    text
      .toLowerCase()
      .replace(/\{[^{}]{0,80}\}|\\n/g, ' ')
      .match(/\w+/g) ?? [];
  const words = new Set(wordsIn(actual));
  const own = wordsIn(quoted);
  return own.every((word) => words.has(word)) || (quoted.includes(actual.trim()) && own.length > words.size + 1)
    ? undefined
    : 'wording';
}

function kindOfChange(term: Term, source: Term): Change['what'] | undefined {
  if (term.type === 'string' && source.type === 'string') return stringChange(contentOf(term), contentOf(source));
  if (OPERATORS.has(term.key) && OPERATORS.has(source.key)) return 'operator';
  if (isLiteral(term) && isLiteral(source)) return term.type === source.type ? 'literal' : undefined;
  return isName(term) && (isName(source) || source.type === 'word') ? 'name' : undefined;
}

function changeAt(pair: Pair, comparison: Comparison): Pick<Change, 'what' | 'actual'> | undefined {
  const { is, term, source, skipped, index } = pair;
  if (is === 'changed' && source) {
    const what = term.key === 'async' ? 'async' : kindOfChange(term, source);
    if (what === 'name' && comparison.isRenamed(pair)) return undefined;
    return what && { what, actual: what === 'async' ? '' : source.text };
  }
  if (is === 'added' && term.key === 'async') return { what: 'async', actual: '' };
  if (is === 'added') return NEGATIONS.has(term.key) ? { what: 'negation', actual: '' } : undefined;
  const [dropped, ...others] = skipped ?? [];
  const before = comparison.pairs[index - 1]?.term;
  // After an operand, `!` only asserts that it is not null.
  const isPrefix = before && (!isTelling(before) || dropped?.key === 'not') && !/^[)\]]$/.test(before.key);
  return dropped && others.length === 0 && NEGATIONS.has(dropped.key) && isPrefix && term.begins !== 'elision'
    ? { what: 'negation', actual: dropped.text }
    : undefined;
}

/** Whether the source's function at a place is `async` after all, wherever the alignment put the word. */
function isAsyncThere(comparison: Comparison, pair: Pair): boolean {
  const at = comparison.pairs[pair.index + 1]?.at ?? 0;
  return comparison.origin.original.terms.slice(Math.max(0, at - 3), at + 2).some(({ key }) => key === 'async');
}

/** The terms that were changed on lines which are recognisably the source's. */
export function changesIn(comparison: Comparison, others: readonly Candidate[]): Change[] {
  return comparison.pairs.flatMap((pair): Change[] => {
    const change = changeAt(pair, comparison);
    if (!change || (change.what === 'async' && isAsyncThere(comparison, pair))) return [];
    const line = comparison.lineOf(pair);
    const following = comparison.pairs[pair.index + 1];
    const left = comparison.run(pair.is === 'same' ? { ...pair, skipped: [] } : pair, -1);
    const right =
      change.what === 'async' && following?.is === 'same'
        ? [following, ...comparison.run(following, 1)]
        : comparison.run(pair, 1);
    const context = [...left, ...right];
    const isHeld = (run: Pair[], end: Pair | undefined) => run.length > 0 || end === pair;
    if (!isHeld(left, line[0]) || !isHeld(right, line.at(-1)) || context.length < LEAST_CONTEXT) return [];
    if (!context.some(({ term }) => isTelling(term))) return [];
    const strangers = line.filter(({ is, term }) => is !== 'same' && term.type !== 'operator').length;
    if (strangers > Math.max(1, line.length / 4)) return [];

    const terms = line.map(({ term }) => term);
    const standsIn = ({ original }: Candidate) => original.find(terms, 1).length > 0;
    const hasTwin = standsIn(comparison.origin);
    const isWedged = left.length >= FIRM_CONTEXT && right.length >= FIRM_CONTEXT && comparison.looseLines <= 1;
    if ((hasTwin || others.some((other) => other.tie !== 'content' && standsIn(other))) && !isWedged) return [];
    const isOwnLine = line.some((other) => other.is === 'same' && isTelling(other.term));
    const anchored = !hasTwin && (isOwnLine ? context.length >= FIRM_CONTEXT || line.length <= FIRM_CONTEXT : isWedged);
    return isOwnLine || (left.length > 1 && right.length > 0) || (left.length > 0 && right.length > 1)
      ? [{ pair, ...change, anchored }]
      : [];
  });
}
