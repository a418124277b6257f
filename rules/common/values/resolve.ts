import { fold, UNKNOWN } from '../../../src/model/arithmetic.js';
import type { Value, ValueFact } from '../../../src/model/facts/values.js';
import { addUnder } from '../../../src/model/lists.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { isSelf } from '../../../src/source/comparing.js';
import { lookUp } from '../../../src/source/links/lookup.js';

export interface LocatedFact extends ValueFact {
  path: string;
}

/** A fact with its references followed. */
export interface ResolvedFact extends LocatedFact {
  /** The constants through which its value came. */
  through: LocatedFact[];
}

const MAX_HOPS = 6;

const indexesOf = memoByObject((_snapshot: Snapshot) => new Map<string, Promise<Map<string, LocatedFact[]>>>());

/** One file's facts, by name. */
export function factsByName(snapshot: Snapshot, path: string): Promise<Map<string, LocatedFact[]>> {
  return remembered(indexesOf(snapshot), path, async () => {
    const index = new Map<string, LocatedFact[]>();
    for (const fact of (await snapshot.analyse('values', path))?.values ?? []) {
      addUnder(index, fact.name, { ...fact, path });
    }
    return index;
  });
}

/** Every value that one file gives a name, with references followed across files. */
export async function valuesIn(snapshot: Snapshot, path: string, name: string): Promise<ResolvedFact[]> {
  const facts = (await factsByName(snapshot, path)).get(name) ?? [];
  return Promise.all(facts.map((fact) => resolveFact(snapshot, fact)));
}

export async function resolveFact(snapshot: Snapshot, fact: LocatedFact): Promise<ResolvedFact> {
  const through: LocatedFact[] = [];

  async function resolve(value: Value, from: LocatedFact, hops: number): Promise<Value> {
    if (value.type === 'operation') {
      return fold(value.operator, await resolve(value.left, from, hops), await resolve(value.right, from, hops));
    }
    if (value.type === 'list') {
      const items: Value[] = [];
      for (const item of value.items) {
        // The members of a union are types, which stand for themselves.
        if (item.type === 'reference' && fact.role === 'choices') items.push(item);
        else if (item.type !== 'spread') items.push(await resolve(item, from, hops));
        else {
          const spread = await resolve(item.of, from, hops);
          items.push(...(spread.type === 'list' ? spread.items : [{ type: 'spread', of: UNKNOWN } as const]));
        }
      }
      return { type: 'list', items };
    }
    if (value.type !== 'reference' || hops === MAX_HOPS) return value;
    const target = await targetOf(snapshot, value.parts, from);
    if (!target || target === from) return value;
    through.push(target);
    return resolve(target.value, target, hops + 1);
  }

  return { ...fact, value: await resolve(fact.value, fact, 0), through };
}

async function targetOf(snapshot: Snapshot, parts: string[], from: LocatedFact): Promise<LocatedFact | undefined> {
  const [first = ''] = parts;
  const here = await definitionIn(
    snapshot,
    from.path,
    isSelf(first) ? [...from.owners.slice(0, 1), ...parts.slice(1)] : parts,
    from.owners,
  );
  if (here || isSelf(first)) return here;
  // By convention only constants and types are capitalised; any other name is some variable's.
  if (!parts.slice(0, 2).some((part) => /^_*[A-Z]|^default/.test(part))) return undefined;

  const {
    declarations: [declared],
    rest,
  } = await lookUp(snapshot, from, parts);
  return declared && definitionIn(snapshot, declared.path, [...declared.owners, declared.name, ...rest]);
}

/** The innermost definition of a dotted name that is visible from within `scope`. */
async function definitionIn(
  snapshot: Snapshot,
  path: string,
  parts: string[],
  scope: string[] = [],
): Promise<LocatedFact | undefined> {
  const facts = (await factsByName(snapshot, path)).get(parts.at(-1) ?? '') ?? [];
  for (let depth = scope.length; depth >= 0; depth--) {
    const owners = [...scope.slice(0, depth), ...parts.slice(0, -1)].join('.');
    const visible = facts.filter(
      (fact) => fact.owners.join('.') === owners && (fact.role !== 'key' || parts.length > 1),
    );
    const values = visible.filter((fact) => fact.role !== 'choices');
    // A name that is given two values has neither for sure.
    if (visible.length) return values.length > 1 ? undefined : (values[0] ?? visible[0]);
  }
  return undefined;
}
