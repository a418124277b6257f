import type { Label } from '../../../src/model/claims/diagrams.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { COMMON_STEMS, stemsOf } from '../terms.js';

/** For each stem, the names with it that a file seems to call or declare. */
type CallWords = Map<string, string[]>;

const CALLED = /\b[A-Za-z_]\w{2,80}(?=\()/g;
const COMMON_WEIGHT = 0.1;

const byPath = memoByObject((_: Snapshot) => new Map<string, Promise<CallWords>>());

/** Parses nothing, so it can rank many files. */
export function callWordsIn(snapshot: Snapshot, path: string): Promise<CallWords> {
  return remembered(byPath(snapshot), path, async () => {
    const words: CallWords = new Map();
    for (const name of new Set(((await snapshot.read(path)) ?? '').match(CALLED))) {
      for (const stem of stemsOf(name)) remembered(words, stem, () => []).push(name);
    }
    return words;
  });
}

/** The call of a file that shares the most words with a label, and about how many telling ones. */
export function closestCall({ terms }: Label, words: CallWords): { name?: string; shared: number } {
  const counts = new Map<string, number>();
  let best: { name?: string; shared: number } = { shared: 0 };
  for (const { stems } of terms) {
    const weight = stems.some((stem) => COMMON_STEMS.has(stem)) ? COMMON_WEIGHT : 1;
    for (const name of new Set(stems.flatMap((stem) => words.get(stem) ?? []))) {
      const shared = (counts.get(name) ?? 0) + weight;
      counts.set(name, shared);
      if (shared > best.shared) best = { name, shared };
    }
  }
  return best;
}
