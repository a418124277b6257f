import { lineStarts, pointAt } from '../../model/position.js';
import type { Parse } from '../adapter.js';
import { DeclarationList, type Nest } from '../declaration-list.js';

/** Records a key that spans two offsets, and gives the nest for the keys under it. */
export type AddKey = (nest: Nest, name: string, start: number, end: number) => Nest;

/** The adapter for a config format, from the function that finds its keys. */
export function keyReader(findKeys: (text: string, addKey: AddKey) => { broken: boolean }): Parse {
  function readFacts(text: string) {
    const list = new DeclarationList();
    const starts = lineStarts(text);
    const { broken } = findKeys(text, (nest, name, start, end) => {
      const endLine = pointAt(starts, Math.max(start, end - 1)).line;
      for (let around = list.at(nest); around && around.endLine < endLine; around = list.at(around))
        around.endLine = endLine;
      // A config file shows the keys that it sets, not all that it could.
      return list.add(nest, { name, kind: 'key', line: pointAt(starts, start).line, endLine, open: true });
    });
    return { declarations: list.declarations, imports: [], broken };
  }
  return (text) => ({ readers: { facts: () => readFacts(text) } });
}
