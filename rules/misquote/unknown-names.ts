import { isDistinctive, isPlaceholder } from '../../src/document/mentions/names/shape.js';
import { isKeyword } from '../../src/source/languages/standard-names.js';
import type { Comparison, Pair } from './comparison.js';
import type { OriginFile } from './origin.js';
import { DECLARERS } from './terms.js';

/** A name in a quote that its origin does not hold at all. */
export interface UnknownName {
  pair: Pair;
  /** A `variable` is the author's to rename; what is declared, called or a member is not. */
  use: 'declared' | 'member' | 'variable';
  /** Whether no other file of the source holds it either. */
  nowhere: boolean;
}

const MOST_NAMES = 24;

export function useOf({ pairs }: Comparison, { index, term }: Pair): UnknownName['use'] {
  const [before, after] = [pairs[index - 1]?.term, pairs[index + 1]?.term];
  if (DECLARERS.test(before?.key ?? '') && before?.line === term.line) return 'declared';
  const isField = term.begins !== undefined && /^[:?]$/.test(after?.key ?? '');
  return /^(?:\??\.|::)$/.test(before?.key ?? '') || after?.key === '(' || isField || /^_*[A-Z]/.test(term.key)
    ? 'member'
    : 'variable';
}

export async function unknownNamesIn(comparison: Comparison, others: readonly OriginFile[]): Promise<UnknownName[]> {
  const { origin } = comparison;
  const cited = [origin, ...others.filter(({ via }) => via === 'label' || via === 'text')];
  const firsts = new Map<string, Pair>();
  for (const pair of comparison.pairs) {
    const { key, type } = pair.term;
    if (pair.is === 'same' || type !== 'word' || isKeyword(key) || isPlaceholder(key) || firsts.has(key)) continue;
    if (cited.every(({ original }) => original.positionsOf(key).length + original.positionsOf(`"${key}`).length === 0))
      firsts.set(key, pair);
  }
  const unknownNames: UnknownName[] = [];
  for (const pair of [...firsts.values()].slice(0, MOST_NAMES)) {
    if (comparison.isRenamed(pair)) continue;
    const use = useOf(comparison, pair);
    const { key } = pair.term;
    const holders =
      use === 'declared' ? await origin.snapshot.filesDeclaring(key) : await origin.snapshot.filesWith(key);
    if (use === 'declared' || isDistinctive(key) || holders.length === 0)
      unknownNames.push({ pair, use, nowhere: holders.length === 0 });
  }
  return unknownNames;
}
