import { isDistinctive, isKeyword, isPlaceholder } from '../../src/document/mentions/names/shape.js';
import type { Comparison, Pair } from './comparison.js';
import type { Candidate } from './origin.js';

/** A name in a quote that its origin does not hold at all. */
export interface Stranger {
  pair: Pair;
  /** A `variable` is the author's to rename; what is declared, called or a member is not. */
  use: 'declared' | 'member' | 'variable';
  /** Whether no other file of the source holds it either. */
  nowhere: boolean;
}

const DECLARERS = /^(?:def|class|function|interface|type|enum|struct|trait|fn|func)$/;
const MOST_STRANGERS = 24;

export function useOf({ pairs }: Comparison, { index, term }: Pair): Stranger['use'] {
  const [before, after] = [pairs[index - 1]?.term, pairs[index + 1]?.term];
  if (DECLARERS.test(before?.key ?? '') && before?.line === term.line) return 'declared';
  const isField = term.begins !== undefined && /^[:?]$/.test(after?.key ?? '');
  return /^(?:\??\.|::)$/.test(before?.key ?? '') || after?.key === '(' || isField || /^_*[A-Z]/.test(term.key)
    ? 'member'
    : 'variable';
}

export async function strangersIn(comparison: Comparison, others: readonly Candidate[]): Promise<Stranger[]> {
  const { origin } = comparison;
  const cited = [origin, ...others.filter(({ tie }) => tie === 'label' || tie === 'text')];
  const firsts = new Map<string, Pair>();
  for (const pair of comparison.pairs) {
    const { key, type } = pair.term;
    if (pair.is === 'same' || type !== 'word' || isKeyword(key) || isPlaceholder(key) || firsts.has(key)) continue;
    if (cited.every(({ original }) => original.positionsOf(key).length + original.positionsOf(`"${key}`).length === 0))
      firsts.set(key, pair);
  }
  const strangers: Stranger[] = [];
  for (const pair of [...firsts.values()].slice(0, MOST_STRANGERS)) {
    if (comparison.isRenamed(pair)) continue;
    const use = useOf(comparison, pair);
    const { key } = pair.term;
    const holders =
      use === 'declared' ? await origin.snapshot.filesDeclaring(key) : await origin.snapshot.filesWith(key);
    if (use === 'declared' || isDistinctive(key) || holders.length === 0)
      strangers.push({ pair, use, nowhere: holders.length === 0 });
  }
  return strangers;
}
