import { isPlaceholder } from '../../src/document/mentions/names/shape.js';
import { lineStarts, pointAt } from '../../src/model/position.js';
import { usesInQuote } from '../../src/source/usage/examples.js';
import { quoteKeyword, quoteMember } from './messages.js';
import { type Fault, mayBeExample, type Quote } from './quote.js';
import { dedented } from './redeclared.js';

/** The keywords and members that a quote asks of what its file declares or imports, and that are not there. */
export async function useFaults(quote: Quote): Promise<Fault[]> {
  const { comparison, code, claim } = quote;
  const { snapshot, path, original } = comparison.origin;
  if (comparison.flaws === 0 || mayBeExample(quote)) return [];
  const text = dedented(code);
  const starts = lineStarts(text);
  const faults = new Map<string, Fault>();
  const ownFunctions = new Set(text.match(/(?<=\bdef )\w+/g));
  for (const { what, found, from, name, owner, at } of await usesInQuote(snapshot, text, path)) {
    // A sketch makes up helpers to stand for the code that it leaves out.
    const isHeld = what === 'keyword' || (what === 'member' && claim.fidelity === 'faithful');
    if (found !== 'no' || !isHeld || isPlaceholder(name) || ownFunctions.has(name) || faults.has(name)) continue;
    const { line } = pointAt(starts, from);
    const terms = comparison.lines.get(line)?.map(({ term }) => term) ?? [];
    // What the file itself asks for may be a subclass's.
    const places = what === 'member' ? original.positionsOf(name) : original.find(terms, 1);
    if (places.length > 0) continue;
    const problem = what === 'keyword' ? quoteKeyword({ owner, name }) : quoteMember({ owner, name });
    faults.set(name, { line, certainty: 'lexical', problem, at });
  }
  return [...faults.values()];
}
