import type { Located, Snapshot } from '../../../../model/source.js';
import { parseType, type TypeExpression } from '../../../links/type-expression.js';
import { isPlain } from './classes.js';
import { type Binding, bindingOfPath, type Module } from './modules.js';

export interface Instance {
  is: 'instance';
  /** Several for a union. */
  types: Located[];
  /** Whether it was made by calling its class, and so is of no subclass. */
  made?: boolean;
}

/** What an expression of an example holds. Undefined stands for anything that is not the source's. */
export type Value = { carried?: boolean } & (
  | { is: 'module'; module: Module }
  | { is: 'class'; type: Located }
  | Instance
  | { is: 'function'; overloads: Located[]; self?: Instance }
  /** What is awaited, entered or iterated to get at the value within. */
  | { is: 'holder'; inner: Value | undefined }
);

const MOST_ALIASES = 5;
const SAME = /^(?:Optional|Final|ClassVar|Required|NotRequired|ReadOnly|Annotated)$/;
const HOLDERS =
  /^(?:Awaitable|(?:Async)?(?:Iterator|Iterable|Generator)|(?:Abstract)?(?:Async)?ContextManager|list|List|Sequence|set)$/;

const isClass = ({ kind }: Located): boolean => kind === 'class' || kind === 'enum';

/** Gives the binding of a dotted name where a type is written. */
export type Names = (parts: string[]) => Promise<Binding>;

export const namesOfFile =
  (snapshot: Snapshot, path: string): Names =>
  (parts) =>
    bindingOfPath(snapshot, path, parts);

export function union(values: readonly (Value | undefined)[]): Value | undefined {
  if (values.length < 2) return values[0];
  if (values.every((each) => each?.is === 'holder'))
    return { is: 'holder', inner: union(values.map(({ inner }) => inner)) };
  if (!values.every((each) => each?.is === 'instance')) return undefined;
  return { is: 'instance', types: [...new Set(values.flatMap(({ types }) => types))] };
}

async function ofExpression(
  snapshot: Snapshot,
  type: TypeExpression | undefined,
  names: Names,
  self?: Instance,
  aliases = 0,
): Promise<Value | undefined> {
  const of = (part?: TypeExpression) => ofExpression(snapshot, part, names, self, aliases);
  const all = async (parts: TypeExpression[]) =>
    union(await Promise.all(parts.filter((each) => each.is !== 'name' || each.path[0] !== 'None').map(of)));
  if (type?.is === 'all') return all(type.parts);
  if (type?.is !== 'name') return undefined;
  const name = type.path.at(-1) ?? '';
  if (name === 'Self') return self;
  if (name === 'Union') return all(type.arguments);
  if (SAME.test(name)) return of(type.arguments[0]);
  if (HOLDERS.test(name)) return { is: 'holder', inner: await of(type.arguments[0]) };
  const binding = await names(type.path);
  const [found] = typeof binding === 'object' && 'declarations' in binding ? binding.declarations : [];
  if (found && isClass(found)) return { is: 'instance', types: [found] };
  if (found?.kind !== 'type' || aliases > MOST_ALIASES) return undefined;
  return ofExpression(
    snapshot,
    parseType(found.type ?? '', 'py'),
    namesOfFile(snapshot, found.path),
    self,
    aliases + 1,
  );
}

/** What something of a written type holds. */
export const valueOfType = (snapshot: Snapshot, written: string | undefined, names: Names, self?: Instance) =>
  ofExpression(snapshot, written ? parseType(written, 'py') : undefined, names, self);

export async function valueOfDeclarations(
  snapshot: Snapshot,
  declarations: Located[],
  self?: Instance,
): Promise<Value | undefined> {
  const [first] = declarations;
  if (!first) return undefined;
  if (declarations.every(({ parameters }) => parameters)) return { is: 'function', overloads: declarations, self };
  if (isClass(first)) return declarations.length === 1 ? { is: 'class', type: first } : undefined;
  if (first.kind === 'type') return undefined;
  const written = first.type ?? first.inferredType?.replace(/^ReturnType<typeof (.*)>$|^typeof .*/, '$1');
  return valueOfType(snapshot, written, namesOfFile(snapshot, first.path), self);
}

export async function valueOfBinding(snapshot: Snapshot, binding: Binding): Promise<Value | undefined> {
  if (typeof binding !== 'object') return undefined;
  return 'module' in binding ? { is: 'module', ...binding } : valueOfDeclarations(snapshot, binding.declarations);
}

/** What a call gives, whichever overload it takes. */
export async function resultOf(snapshot: Snapshot, overloads: readonly Located[], self?: Instance) {
  const results = overloads.map(async (each): Promise<Value | undefined> => {
    const value = isPlain(each)
      ? await valueOfType(snapshot, each.type, namesOfFile(snapshot, each.path), self)
      : undefined;
    // An asynchronous generator is iterated, not awaited.
    return each.async && !/^['"]?(?:\w+\.)*Async[GI]/.test(each.type ?? '') ? { is: 'holder', inner: value } : value;
  });
  return union(await Promise.all(results));
}
