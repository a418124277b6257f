import type { FileValues, TestFact, ValueFact, ValueRole } from '../../model/facts/values.js';
import type { LineRange } from '../../model/position.js';
import { evaluate, fallbackOf, GIVES_DEFAULT, schemaOf } from './evaluate.js';
import type { Expression } from './expression.js';

/** Where a walk stands. */
export interface Scope {
  owners: string[];
  local: boolean;
  /** How many times a test declared here runs; undefined under a loop or a table of unknown length. */
  repeats: number | undefined;
  skipped: boolean;
}

export const FILE_SCOPE: Scope = { owners: [], local: false, repeats: 1, skipped: false };

export const within = (scope: Scope, name: string | undefined): Scope =>
  name === undefined ? scope : { ...scope, owners: [...scope.owners, name] };

/** The scope under a loop or table of cases. */
export function repeated(scope: Scope, cases: Expression): Scope {
  const known = cases.type === 'list' && cases.items.every((item) => item.type !== 'spread');
  return { ...scope, repeats: known && scope.repeats !== undefined ? scope.repeats * cases.items.length : undefined };
}

/** Turns the places where a language gives a name a value into facts, the same way for every language. */
export class Collector {
  private values: ValueFact[] = [];
  private readonly tests: TestFact[] = [];
  private readonly globals = new Set<string>();

  bind(name: string, role: ValueRole, expression: Expression, lines: LineRange, scope: Scope): void {
    const schema = schemaOf(expression);
    for (const [said, value] of schema) this.add(name, said, value, lines, scope);
    const fallback = fallbackOf(expression);
    if (fallback) this.add(name, 'default', fallback.value, lines, scope);
    else if (!schema.length) this.add(name, role, expression, lines, scope);

    const field = scope.owners.at(-1);
    if (role === 'key' && GIVES_DEFAULT.has(name) && field)
      this.add(field, 'default', expression, lines, { ...scope, owners: scope.owners.slice(0, -1) });
  }

  /** `LIMIT *= 2` at the top of a file leaves the first value untrue, and the last may depend on a condition. */
  unbind(name: string, { owners, local }: Scope): void {
    const isFirst = (fact: ValueFact) => fact.name === name && !fact.local && fact.owners.join() === owners.join();
    if (!local) this.values = this.values.filter((fact) => !isFirst(fact));
  }

  /** `options.limit ?? 5` gives `limit` a default, wherever the expression stands. */
  noteFallback(expression: Expression, lines: LineRange, scope: Scope): void {
    const fallback = fallbackOf(expression);
    if (!fallback) return;
    for (const key of fallback.keys) {
      const owners = [...scope.owners, ...key.slice(0, -1)];
      this.add(key.at(-1) ?? '', 'default', fallback.value, lines, { ...scope, owners });
    }
  }

  addTest(line: number, { repeats, skipped }: Scope): void {
    this.tests.push(repeats === undefined ? { line, skipped } : { line, cases: repeats, skipped });
  }

  result(): FileValues {
    return { values: this.values, tests: this.tests };
  }

  private add(name: string, role: ValueRole, expression: Expression, lines: LineRange, scope: Scope): void {
    const value = evaluate(expression);
    // An unknown default, or a later value of a global, is kept: it shows that the known ones are not the whole story.
    if (value.type === 'unknown' && role !== 'default' && !(role === 'assignment' && this.globals.has(name))) return;
    if (role === 'initial' && !scope.local && scope.owners.length === 0) this.globals.add(name);
    this.values.push({ name, owners: scope.owners, role, value, local: scope.local, ...lines });
  }
}

/** Visits a tree in source order without recursion. `visit` returns the scope of the node's children. */
export function walk<Node>(
  root: Node,
  childrenOf: (node: Node) => Node[],
  visit: (node: Node, scope: Scope) => Scope,
): void {
  const pending: [Node, Scope][] = [[root, FILE_SCOPE]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const inner = visit(...next);
    for (const child of childrenOf(next[0]).toReversed()) pending.push([child, inner]);
  }
}
