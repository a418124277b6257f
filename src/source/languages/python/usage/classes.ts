import type { Parameter } from '../../../../model/facts/declarations.js';
import { groupBy } from '../../../../model/lists.js';
import { memoByObject, remembered } from '../../../../model/memo.js';
import { holdsLine } from '../../../../model/position.js';
import type { Located, Snapshot } from '../../../../model/source.js';
import { BUILT_IN_MEMBERS } from '../../../links/known-types.js';
import { childrenOf, parentOf } from '../../../links/located.js';
import { textOf } from '../../../usage/declaration-text.js';
import { bindingOfPath } from './modules.js';

/** A class and its bases in the source, nearest first, and the names of its bases outside it. */
export interface Lineage {
  classes: Located[];
  outside: string[];
}

/** The keywords that a call takes. */
export interface Keywords {
  names: string[];
  open: boolean;
  /** Those that a decorator may take for itself. */
  unsure: string[];
  /** The declared type of each, and the declaration at which it is written. Overloads give several. */
  types: Map<string, { type?: string; from: Located }[]>;
}

const MOST_BASES = 24;
/** Outside bases that make a constructor of a class's fields. */
const RECORDS = /^(?:BaseModel|TypedDict|NamedTuple)$/;
/** Decorators that leave a function's parameters, or a class's members, as they are written. */
const HARMLESS =
  /^(?:\w+\.)*(?:overload|staticmethod|classmethod|abstractmethod|(?:async)?contextmanager|deprecated|experimental|cache|lru_cache|override|final|dataclass|runtime_checkable|total_ordering|with_config)\b/;
const SETS_ANY_NAME =
  /\bsetattr\((?:self|cls)\b|\bself\.__dict__\.update|\bextra\s*[=:]\s*['"]allow|['"]extra['"]: ['"]allow/;

export const isPlain = ({ decorators = [] }: Located): boolean => decorators.every((each) => HARMLESS.test(each));

const isRecord = ({ outside }: Lineage): boolean => outside.some((base) => RECORDS.test(base));

const lineages = memoByObject((_: Snapshot) => new WeakMap<Located, Promise<Lineage>>());

export const lineageOf = (snapshot: Snapshot, type: Located): Promise<Lineage> =>
  remembered(lineages(snapshot), type, async () => {
    const lineage: Lineage = { classes: [], outside: [] };
    await addClass(snapshot, type, lineage, MOST_BASES);
    return lineage;
  });

async function addClass(snapshot: Snapshot, type: Located, lineage: Lineage, room: number): Promise<void> {
  // A base that two classes share comes after both.
  lineage.classes = [...lineage.classes.filter((each) => each !== type), type];
  for (const written of type.supertypes ?? []) {
    const parts = written.replace(/\[.*/s, '').split('.');
    const binding = await bindingOfPath(snapshot, type.path, parts);
    const found = typeof binding === 'object' && 'declarations' in binding ? binding.declarations : [];
    const base = found.find((each) => each !== type && (each.kind === 'class' || each.kind === 'enum'));
    if (base && room > 0) await addClass(snapshot, base, lineage, room >> 1);
    else lineage.outside.push(parts.at(-1) ?? '');
  }
}

export async function membersIn(snapshot: Snapshot, classes: readonly Located[]): Promise<Located[]> {
  const members = await Promise.all(classes.map((each) => childrenOf(snapshot, each)));
  return members.flat().filter(({ local }) => !local);
}

const setsAnyName = async (snapshot: Snapshot, type: Located): Promise<boolean> =>
  SETS_ANY_NAME.test(await textOf(snapshot, type, type.docLine));

/** Whether a class's instances may have a member that no class of its lineage declares. */
export async function mayHave(snapshot: Snapshot, { classes, outside }: Lineage, name: string): Promise<boolean> {
  const supplies = (base: string) =>
    (BUILT_IN_MEMBERS.get(base)?.includes(name) ?? true) || (base === 'BaseModel' && name.startsWith('model_'));
  if (outside.some(supplies) || classes.some((each) => each.open || !isPlain(each))) return true;
  return (await Promise.all(classes.map((each) => setsAnyName(snapshot, each)))).includes(true);
}

function keywordsOfParameters(parameters: readonly (Pick<Parameter, 'name' | 'type'> & { from: Located })[]): Keywords {
  return {
    names: parameters.map(({ name }) => name),
    open: false,
    unsure: [],
    types: groupBy(parameters, ({ name }) => name),
  };
}

const joined = (a: Keywords, b: Keywords): Keywords => ({
  names: [...a.names, ...b.names],
  open: a.open || b.open,
  unsure: [...a.unsure, ...b.unsure],
  types: new Map(
    [...b.types, ...a.types].map(([name]) => [name, [a, b].flatMap(({ types }) => types.get(name) ?? [])]),
  ),
});

const ANY: Keywords = { names: [], open: true, unsure: [], types: new Map() };

/** The fields of a dataclass, a pydantic model or a typed dictionary. */
export async function fieldsOf(snapshot: Snapshot, lineage: Lineage): Promise<Keywords> {
  const fields = (await membersIn(snapshot, lineage.classes)).filter(({ kind }) => kind === 'property');
  const named = fields.flatMap((each) =>
    [each.name, ...(each.aliases ?? [])].map((name) => ({ name, type: each.type, from: each })),
  );
  return { ...keywordsOfParameters(named), open: await mayHave(snapshot, lineage, '') };
}

async function keywordsOfRest(
  snapshot: Snapshot,
  method: Located,
  rest: Parameter,
  bases?: Lineage,
): Promise<Keywords> {
  const unpacked = /^Unpack\[([\w.]+)/.exec(rest.type ?? '')?.[1];
  const binding = unpacked && (await bindingOfPath(snapshot, method.path, unpacked.split('.')));
  const [type] = typeof binding === 'object' && 'declarations' in binding ? binding.declarations : [];
  if (type?.kind !== 'class') return rest.keywords === 'forwarded' ? keywordsAbove(snapshot, method, bases) : ANY;
  const fields = await fieldsOf(snapshot, await lineageOf(snapshot, type));
  // Nothing enforces the annotation, so what the base class takes gets through as well.
  const handsOn = new RegExp(`\\bsuper\\(\\)\\.${method.name}\\([^)]*\\*\\*${rest.name}\\b`);
  return handsOn.test(await textOf(snapshot, method))
    ? joined(fields, await keywordsAbove(snapshot, method, bases))
    : fields;
}

/** What the method that this one overrides takes. */
async function keywordsAbove(snapshot: Snapshot, method: Located, bases?: Lineage): Promise<Keywords> {
  const owner = await parentOf(snapshot, method);
  if (!owner) return ANY;
  const { classes, outside } = bases ?? (await lineageOf(snapshot, owner));
  const above = { classes: classes.slice(classes.indexOf(owner) + 1), outside };
  if (method.name === '__init__') return keywordsOfBases(snapshot, above, { classes, outside });
  const overridden = await methodsNamed(snapshot, above.classes, method.name);
  return overridden.length > 0 ? keywordsOf(snapshot, overridden, above) : ANY;
}

/** The nearest class's declarations of a name: one, or a set of overloads. */
export async function methodsNamed(snapshot: Snapshot, classes: readonly Located[], name: string): Promise<Located[]> {
  for (const each of classes) {
    const found = (await childrenOf(snapshot, each)).filter((member) => member.name === name && !member.local);
    if (found.length > 0) return found;
  }
  return [];
}

/** A wrapper of the source's own can take only a keyword that its file or its arguments spell. */
async function keywordsOfDecorator(snapshot: Snapshot, decorator: string, path: string): Promise<Keywords> {
  const binding = await bindingOfPath(snapshot, path, decorator.replace(/\(.*/s, '').split('.'));
  const found = typeof binding === 'object' && 'declarations' in binding ? binding.declarations.at(-1) : undefined;
  const tokens = found ? await snapshot.tokens(found.path) : [];
  if (!found || !tokens.some(({ text, line }) => text === 'wraps' && holdsLine(found, line))) return ANY;
  const spelt = tokens.flatMap(({ text }) => /^['"]?(\w+)['"]?$/.exec(text)?.[1] ?? []);
  return { ...ANY, open: false, unsure: [...spelt, ...(decorator.match(/\w+/g) ?? [])] };
}

/** What any of a function's overloads takes. */
export async function keywordsOf(
  snapshot: Snapshot,
  overloads: readonly Located[],
  lineage?: Lineage,
): Promise<Keywords> {
  let all = keywordsOfParameters([]);
  for (const each of overloads) {
    const { parameters, path } = each;
    const rest = parameters?.find(({ keywords }) => keywords);
    all = joined(
      all,
      keywordsOfParameters((parameters ?? []).flatMap((one) => (one.rest ? [] : { ...one, from: each }))),
    );
    if (!parameters) all.open = true;
    for (const decorator of each.decorators?.filter((one) => !HARMLESS.test(one)) ?? [])
      all = joined(all, await keywordsOfDecorator(snapshot, decorator, path));
    if (rest) all = joined(all, await keywordsOfRest(snapshot, each, rest, lineage));
  }
  return all;
}

const classKeywords = memoByObject((_: Snapshot) => new WeakMap<Lineage, Promise<Keywords>>());

export const keywordsOfClass = (snapshot: Snapshot, lineage: Lineage): Promise<Keywords> =>
  remembered(classKeywords(snapshot), lineage, () => keywordsOfBases(snapshot, lineage, lineage));

/** A model's own constructor takes the fields of the `whole` lineage, even when it is reached through `super()`. */
async function keywordsOfBases(snapshot: Snapshot, lineage: Lineage, whole: Lineage): Promise<Keywords> {
  for (const type of lineage.classes) {
    const own = [
      ...(await methodsNamed(snapshot, [type], '__init__')),
      ...(await methodsNamed(snapshot, [type], '__new__')),
    ];
    // A model's own constructor may come before that of a class which is mixed into it.
    const isMixedIn = own.length > 0 && isRecord(whole) && !isRecord(await lineageOf(snapshot, type));
    if (isMixedIn) return joined(await keywordsOf(snapshot, own, whole), await fieldsOf(snapshot, whole));
    if (own.length > 0) return keywordsOf(snapshot, own, whole);
    if (!isPlain(type)) return ANY;
    if (type.decorators?.some((each) => /\bdataclass\b(?!.*\binit=False)/s.test(each)))
      return fieldsOf(snapshot, lineage);
  }
  return isRecord(lineage) ? fieldsOf(snapshot, whole) : ANY;
}
