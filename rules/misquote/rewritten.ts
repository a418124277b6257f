import type { Comparison, Pair } from './comparison.js';
import type { OriginFile } from './origin.js';
import { isTelling, type Term } from './terms.js';

// Changes of several terms at once, which are faults only where the quote is plainly meant word for word.

const MOST_LINES = 3;
const LONGEST_OPENING = 5;
const NOTHING = /^(?:None|null|nil)$/;
const ARITHMETIC = /^[-+*/]$/;

/** Whether a fence is one line, with nothing elided, that begins as the cited line does, or as one line of the cited file. */
export function opensAsCited({ quote, original, lines, via }: OriginFile): boolean {
  const assigned = quote.slice(0, LONGEST_OPENING).findIndex(({ key }) => key === '=') + 1;
  const opening = quote.slice(0, assigned || LONGEST_OPENING - 1);
  const isWhole = quote.every(({ line, begins }) => line === quote[0]?.line && begins !== 'elision');
  if (!isWhole || !opening.some(isTelling)) return false;
  const starts = original.find(opening, Infinity).map((at) => original.terms[at]?.line ?? 0);
  if (lines.length === 0) return starts.length === 1 && (via === 'label' || (via === 'text' && assigned > 0));
  return lines.some(
    ({ line, endLine }) => endLine - line < MOST_LINES && starts.some((start) => line <= start && start <= endLine),
  );
}

const isOffset = ([operator, operand, more]: readonly Term[]): boolean =>
  ARITHMETIC.test(operator?.key ?? '') && operand?.type === 'number' && !more;

interface Rewrite {
  pair: Pair;
  actual: string;
}

/** A `+ 1` that a copy adds or drops. */
function offsetAt(comparison: Comparison, pair: Pair): Rewrite | undefined {
  const { is, term, skipped = [] } = pair;
  if (is === 'same' && term.begins !== 'elision' && isOffset(skipped))
    return { pair, actual: skipped.map(({ text }) => text).join(' ') };
  const differing =
    is === 'added' && term.type === 'number' ? comparison.lineOf(pair).filter((each) => each.is !== 'same') : [];
  return isOffset(differing.map((each) => each.term)) ? { pair, actual: '' } : undefined;
}

/** A variable that starts as nothing, where the source starts it with what a call gives. */
function emptiedAt(comparison: Comparison, pair: Pair): Rewrite | undefined {
  const { original } = comparison.origin;
  const line = comparison.lineOf(pair);
  const opening = line.slice(0, -1).map(({ term }) => term);
  if (!NOTHING.test(pair.term.key) || line.at(-1) !== pair || opening.at(-1)?.key !== '=') return undefined;
  const values = original.find(opening, Infinity).map((at) => original.terms[at + opening.length]?.key);
  const isCall = pair.is === 'changed' && original.terms[pair.at + 1]?.key === '(';
  return isCall && values.length > 0 && !values.includes(pair.term.key)
    ? { pair, actual: `${pair.source?.text}(…)` }
    : undefined;
}

/** The first word or value of a single line that is not the source's, or what a copy works out otherwise. */
export function rewrittenIn(comparison: Comparison): Rewrite[] {
  const { origin, pairs, isCopy } = comparison;
  const changed = opensAsCited(origin) && pairs.find(({ is, term }) => is !== 'same' && isTelling(term));
  if (changed) return [{ pair: changed, actual: changed.source?.text ?? '' }];
  return pairs.flatMap((pair) => (isCopy && offsetAt(comparison, pair)) || emptiedAt(comparison, pair) || []);
}
