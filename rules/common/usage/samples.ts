import type { Chapter } from '../../../src/model/chapter.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import { addUnder } from '../../../src/model/lists.js';
import { memoByObject } from '../../../src/model/memo.js';
import { type KeyTree, treeOf } from './fit.js';

const pathOf = ({ setting, name }: SymbolClaim): string[] => [...(setting?.parents ?? []), ...name.parts];

/** The keys of each sample, by its block. */
export const samplesIn = memoByObject(({ claims }: Chapter) => {
  const paths = new Map<number, string[][]>();
  for (const claim of claims) {
    if (claim.kind === 'symbol' && claim.setting) addUnder(paths, claim.block, pathOf(claim));
  }
  return new Map([...paths].map(([block, each]) => [block, treeOf(each)]));
});

/** The keys of the sample that holds a key, and those under that key. */
export function sampleAround(chapter: Chapter, key: SymbolClaim): { tree: KeyTree; under: KeyTree } {
  const tree = samplesIn(chapter).get(key.block) as KeyTree;
  return { tree, under: pathOf(key).reduce((inner, each) => inner.get(each) as KeyTree, tree) };
}
