import { holdsLine } from '../../src/model/position.js';
import { languageOf } from '../../src/source/file-kinds.js';
import { tokenize } from '../../src/source/lexer/index.js';
import { QUOTE_SLIP } from '../common/files/quote-location.js';
import { isOtherName } from './changes.js';
import type { Comparison } from './comparison.js';
import type { Quote } from './quote.js';
import { ITEM_CLOSERS, ITEM_OPENERS, isTelling, type Term } from './terms.js';

/** How many of the source's lines a quote passes over with nothing to show that it does: wholly, and in part. */
export function linesLeftOut({ pairs, origin: { original } }: Comparison): { whole: number; cut: number } {
  const quoted = new Set(pairs.map(({ source }) => source?.line));
  const passed = pairs.flatMap(({ term, at, index }) => {
    const from = (pairs[index - 1]?.at ?? -1) + 1;
    return from > 0 && term.begins !== 'elision' ? original.terms.slice(from, Math.max(from, at)) : [];
  });
  const lines = [...new Set(passed.filter(isTelling).map(({ line }) => line))];
  const cut = lines.filter((line) => quoted.has(line)).length;
  return { whole: lines.length - cut, cut };
}

const ARITHMETIC = /^[-+*/]$/;

/** Whether a quote has a name or a sum that is not the source's, which no retelling can be confirmed with. */
export const isAltered = (comparison: Comparison): boolean =>
  comparison.pairs.some((pair) => {
    const { is, term, skipped = [] } = pair;
    const changed = is === 'same' ? (term.begins === 'elision' ? undefined : skipped[0]) : term;
    return isOtherName(comparison, pair) || (ARITHMETIC.test(changed?.key ?? '') && !changed?.begins);
  });

/** Whether a quote shows some of the source's code before code that it follows. */
export function isReordered({ pairs }: Comparison): boolean {
  const places = pairs.flatMap(({ is, at, term }) => (is === 'same' && isTelling(term) ? at : []));
  return places.some((at, index) => at < (places[index - 1] ?? 0));
}

/** Whether each statement of a quote is as deep against the others as in the source. Where no bracket makes a block, that is its meaning. */
export async function keepsIndentation({ comparison: { pairs, origin }, code }: Quote): Promise<boolean> {
  const [quoted, source] = [code, (await origin.snapshot.read(origin.path)) ?? ''].map((text) => text.split('\n'));
  const depthOf = (lines: string[] | undefined, { line }: Term) => lines?.[line - 1]?.search(/\S/) ?? 0;
  const starts: [quoted: number, source: number][] = [];
  let brackets = 0;
  for (const [index, { term, source: real }] of pairs.entries()) {
    const isFirst = index === 0 || (term.line > (pairs[index - 1]?.term.line ?? 0) && real?.begins === 'line');
    if (real && isFirst && brackets === 0) starts.push([depthOf(quoted, term), depthOf(source, real)]);
    brackets = Math.max(0, brackets + Number(ITEM_OPENERS.has(term.key)) - Number(ITEM_CLOSERS.has(term.key)));
  }
  const depths = [...new Map(starts.map((each) => [each.join(), each])).values()];
  return depths.every(([a, b]) => depths.every(([c, d]) => Math.sign(a - c) === Math.sign(b - d)));
}

/** Whether the lines in a quote's label, if it has any, hold all of it or begin where it does. */
export function liesWhereLabelled({ pairs, origin: { via, lines } }: Comparison): boolean {
  const quoted = pairs.flatMap(({ source }) => source?.line ?? []);
  return (
    via !== 'label' ||
    lines.length === 0 ||
    lines.some(({ line }) => Math.abs(line - (quoted[0] ?? 0)) <= QUOTE_SLIP) ||
    quoted.every((line) => lines.some((range) => holdsLine(range, line)))
  );
}

/** Whether a quote is the source's text, in its order, with every gap marked and no word of the author's own. */
export function isVerbatim({ comparison, claim, code }: Quote): boolean {
  const { path, original } = comparison.origin;
  if (!comparison.isUnaltered) return false;
  const label = claim.origins.find(({ via }) => via === 'label')?.file.written ?? '';
  const compared = new Set(comparison.pairs.map(({ term }) => term.start));
  return tokenize(code, languageOf(path))
    .filter(({ start }) => !compared.has(start))
    .every(({ text }) => original.hasLettersOf(text.replace(label, '')));
}
