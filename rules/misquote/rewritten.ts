import type { Comparison, Pair } from './comparison.js';
import type { Candidate } from './origin.js';
import { isTelling, type Term } from './terms.js';

// Changes of several terms at once, which are faults only where the quote is plainly meant word for word.

const MOST_LINES = 3;
const LONGEST_OPENING = 5;
const ARITHMETIC = /^[-+*/]$/;

/** Whether a fence is one line, with nothing elided, that begins as the cited line does, or as one line of the cited file. */
export function opensAsCited({ quote, original, lines, tie }: Candidate): boolean {
  const assigned = quote.slice(0, LONGEST_OPENING).findIndex(({ key }) => key === '=') + 1;
  const opening = quote.slice(0, assigned || LONGEST_OPENING - 1);
  const isWhole = quote.every(({ line, begins }) => line === quote[0]?.line && begins !== 'elision');
  if (!isWhole || !opening.some(isTelling)) return false;
  const starts = original.find(opening, Infinity).map((at) => original.terms[at]?.line ?? 0);
  if (lines.length === 0) return starts.length === 1 && (tie === 'label' || (tie === 'text' && assigned > 0));
  return lines.some(
    ({ line, endLine }) => endLine - line < MOST_LINES && starts.some((start) => line <= start && start <= endLine),
  );
}

const isOffset = ([operator, operand, more]: readonly Term[]): boolean =>
  ARITHMETIC.test(operator?.key ?? '') && operand?.type === 'number' && !more;

/** The first word or value of such a line that is not the source's, or a `+ 1` that a copy adds or drops. */
export function rewrittenIn(comparison: Comparison): { pair: Pair; actual: string } | undefined {
  const { origin, pairs, isCopy } = comparison;
  const changed = opensAsCited(origin) && pairs.find(({ is, term }) => is !== 'same' && isTelling(term));
  if (changed) return { pair: changed, actual: changed.source?.text ?? '' };
  for (const pair of isCopy ? pairs : []) {
    const { is, term, skipped = [] } = pair;
    if (is === 'same' && term.begins !== 'elision' && isOffset(skipped))
      return { pair, actual: skipped.map(({ text }) => text).join(' ') };
    const differing =
      is === 'added' && term.type === 'number' ? comparison.lineOf(pair).filter((each) => each.is !== 'same') : [];
    if (isOffset(differing.map((each) => each.term))) return { pair, actual: '' };
  }
  return undefined;
}
