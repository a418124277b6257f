import { allMatches } from '../../../../src/model/matches.js';
import type { Stretch } from '../../../../src/model/prose.js';

/** Whether a phrase occurs in a text. Unlike `test`, it keeps no state in a global pattern. */
export const holds = (text: string, pattern: RegExp): boolean => text.search(pattern) >= 0;

/** Where a table's phrases occur in a text. Of two that overlap, the earlier row wins. */
export function* matches<Key>(text: string, table: [Key, RegExp][]): Generator<Stretch & { key: Key }> {
  const taken: Stretch[] = [];
  for (const [key, pattern] of table) {
    for (const { 0: found, index: from } of allMatches(text, pattern)) {
      const to = from + found.length;
      if (taken.some((other) => from < other.to && other.from < to)) continue;
      taken.push({ from, to });
      yield { key, from, to };
    }
  }
}
