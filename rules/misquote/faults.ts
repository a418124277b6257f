import { wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Certainty } from '../../src/model/binding.js';
import { groupBy } from '../../src/model/lists.js';
import { lineStarts } from '../../src/model/position.js';
import { byCertainty } from '../../src/resolve/policy.js';
import { isCodeOrConfig, isSettingsFile, isSidePath } from '../../src/source/file-kinds.js';
import type { Comparison, Pair } from './comparison.js';
import { declarationFaults } from './declaration-faults.js';
import { keyFaults } from './key-faults.js';
import { quoteRetold } from './messages.js';
import { nestingFaults } from './nesting.js';
import { opensWithDeclaration } from './origin.js';
import { type Fault, isCited, type Quote } from './quote.js';
import { isTelling, type Term } from './terms.js';
import { useFaults } from './use-faults.js';
import { wordFaults } from './word-faults.js';

/** With less than this share of its words in place, a fence is no longer the code that it cites. */
const LEAST_RETOLD_AGREEMENT = 0.6;
const LEAST_RETOLD_TERMS = 8;
const LONGEST_LINE = 40;
/** Words of the names that an author makes up for the reader to replace. */
const MADE_UP = /^(?:my|your|foo|example|xxx)$/;

const isMadeUp = ({ is, term }: Pair): boolean =>
  is !== 'same' && !/\s/.test(term.key) && wordsOf(term.key).some((word) => MADE_UP.test(word));

/** How surely a fence is given as the code of this file. No fault in it is surer than that. */
function certaintyOf({ comparison, claim: { usage }, isSample }: Quote): Certainty | undefined {
  const { via, path, lines } = comparison.origin;
  // A sample of a config file has the real keys and the author's own values.
  if (!isCodeOrConfig(path) || (isSample && comparison.agreement < LEAST_RETOLD_AGREEMENT)) return undefined;
  // Guides retell the examples and tests that they point to, with values of their own.
  if (isSidePath(path)) return via === 'label' && lines.length > 0 ? 'exact' : undefined;
  if (lines.length > 0 && comparison.isLabelled) return 'exact';
  if (comparison.pairs.some(isMadeUp) || (usage && (isSample || via !== 'label' || !comparison.isCopy)))
    return undefined;
  return via === 'name' ? 'lexical' : 'exact';
}

/** Whether one line of the source has all of a quoted line's names and values, and opens with the same name. */
function isMoved({ lines, origin: { original } }: Comparison, line: number): boolean {
  const [first, ...rest] = (lines.get(line) ?? []).map(({ term }) => term).filter(isTelling);
  if (!first) return false;
  return original.positionsOf(first.key).some((at) => {
    const own = original.terms.slice(at, at + LONGEST_LINE).filter((term) => term.line === original.terms[at]?.line);
    return own[0]?.begins === 'line' && rest.every(({ key }) => own.some((term) => term.key === key));
  });
}

/** A fence that gives itself as a declaration of the cited file, and has little of its code. */
function retelling(quote: Quote): Fault[] {
  const { comparison, claim, code } = quote;
  const { origin, pairs } = comparison;
  // A comment at the margin begins another file's code, or an example.
  const [own = ''] = code.split(/(?<=\n\s{1,40}\S.{0,400}\n(?:[)}].{0,4}\n)?)\n(?:\/\/|#) /, 1);
  const ownLines = lineStarts(own).length;
  const telling = pairs.filter(({ term }) => isTelling(term) && term.line <= ownLines);
  const [first, ...others] = telling.filter(({ is, term }) => is !== 'same' && !isMoved(comparison, term.line));
  const flaws = others.length + 1;
  const agreement = 1 - flaws / telling.length;
  if (!first || !isCited(quote) || claim.fidelity !== 'faithful' || claim.usage || !opensWithDeclaration(origin))
    return [];
  // A fence that marks gaps is an outline.
  if (pairs.some(({ term }) => term.begins === 'elision')) return [];
  if (telling.length < LEAST_RETOLD_TERMS || agreement >= LEAST_RETOLD_AGREEMENT) return [];
  const problem = quoteRetold({ path: origin.path, differing: flaws, total: telling.length });
  return [{ line: first.term.line, certainty: 'lexical', problem }];
}

const sortedKeys = (terms: readonly Term[]): string =>
  terms
    .filter(({ type }) => type !== 'operator')
    .map(({ key }) => key)
    .sort()
    .join(' ');

/** Whether a line is one of the source's with a union's members in another order, as generated references write them. */
function isReordered({ lines, origin }: Comparison, line: number): boolean {
  const own = (lines.get(line) ?? []).map(({ term }) => term);
  if (!own.some(({ key }) => key === '|')) return false;
  const originals = groupBy(origin.original.terms, (term) => String(term.line));
  const keys = sortedKeys(own);
  return [...originals.values()].some((terms) => sortedKeys(terms) === keys);
}

/** What is wrong with a quote: the surest first, and one fault for each line. */
export async function faultsOf(quote: Quote): Promise<Fault[]> {
  const { comparison, claim } = quote;
  const most = certaintyOf(quote);
  const faults = (await wordFaults(quote, most !== undefined)).map((fault) =>
    byCertainty(fault.certainty, most) < 0 ? { ...fault, certainty: most } : fault,
  );
  const { path } = comparison.origin;
  if (claim.fidelity !== 'pseudo' && isSettingsFile(path) && !isSidePath(path))
    faults.push(...(await keyFaults(quote)));
  else if (claim.fidelity !== 'pseudo' && most) {
    faults.push(...(await declarationFaults(quote)), ...(await nestingFaults(quote)));
    if (faults.every(({ certainty }) => !certainty)) faults.push(...retelling(quote));
    faults.push(...(await useFaults(quote)));
  }
  return faults
    .map((fault) => (isReordered(comparison, fault.line) ? { ...fault, certainty: undefined } : fault))
    .sort((a, b) => byCertainty(a.certainty, b.certainty))
    .filter((fault, index, all) => all.findIndex(({ line }) => line === fault.line) === index);
}
