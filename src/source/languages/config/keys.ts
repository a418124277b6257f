import { UNKNOWN } from '../../../model/arithmetic.js';
import type { Value, ValueFact } from '../../../model/facts/values.js';
import { once } from '../../../model/memo.js';
import { lineStarts, pointAt } from '../../../model/position.js';
import type { Parse } from '../../adapter.js';
import { DeclarationList, type Nest } from '../../declaration-list.js';
import { evaluate } from '../../values/evaluate.js';
import { stringLiteral } from '../../values/expression.js';

/** Records a key that spans two offsets, with its parsed value, and gives the nest for the keys under it. */
export type AddKey = (nest: Nest, name: string, start: number, end: number, data?: unknown) => Nest;

/** A value that the environment may give, and what it is otherwise. */
const SHELL_DEFAULT = /^\$\{\w+:?[-=]([^{}$]*)\}$/;

/** Tables are left out: each of their keys has a value of its own. */
function settingOf(data: unknown): Value {
  if (Array.isArray(data)) return { type: 'list', items: data.map(settingOf) };
  if (typeof data === 'number' && Number.isFinite(data)) return { type: 'number', value: data };
  if (typeof data === 'boolean') return { type: 'boolean', value: data };
  if (typeof data === 'string') return evaluate(stringLiteral(SHELL_DEFAULT.exec(data)?.[1] ?? data));
  return data === null ? { type: 'null' } : UNKNOWN;
}

/** The adapter for a config format, from the function that finds its keys. */
export function keyReader(findKeys: (text: string, addKey: AddKey) => { broken: boolean }): Parse {
  function readKeys(text: string) {
    const list = new DeclarationList();
    const values: ValueFact[] = [];
    const starts = lineStarts(text);
    const { broken } = findKeys(text, (nest, name, start, end, data) => {
      const lines = { line: pointAt(starts, start).line, endLine: pointAt(starts, Math.max(start, end - 1)).line };
      for (let around = list.at(nest); around && around.endLine < lines.endLine; around = list.at(around))
        around.endLine = lines.endLine;
      // A config file shows the keys that it sets, not all that it could.
      const inner = list.add(nest, { name, kind: 'key', ...lines, open: true });
      const value = settingOf(data);
      const owners = list.at(inner)?.owners ?? [];
      if (value.type !== 'unknown') values.push({ name, owners, role: 'key', value, local: false, ...lines });
      return inner;
    });
    return { facts: { declarations: list.declarations, imports: [], broken }, values: { values, tests: [] } };
  }
  return (text) => {
    const keys = once(() => readKeys(text));
    return { readers: { facts: () => keys().facts, values: () => keys().values } };
  };
}
