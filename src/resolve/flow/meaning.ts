import { ANONYMOUS, type FileOutlines, stepsWithin, type Variable } from '../../model/facts/outlines.js';
import type { Routine } from '../../model/flow.js';
import type { Located, Snapshot } from '../../model/source.js';
import { conventionsOf } from '../../source/languages/conventions.js';
import { folderOf } from '../files/path-index.js';
import { routinesIn, routinesOf } from './routines.js';

/** Where a name is written: in a function, or at the top of a file. */
export interface CodePlace {
  path: string;
  routine?: Routine;
}

/** What a name stands for, as far as syntax tells. A class and its instances are not told apart. */
export type Meaning =
  | { is: 'routine'; routine: Routine }
  | { is: 'type'; declaration: Located }
  | { is: 'module'; path: string }
  /** An object literal, by the variable that holds it; with no `name`, those that `at` builds and returns. */
  | { is: 'object'; at: CodePlace; name?: string };

/** One question to a snapshot. `fuel` bounds it, whatever cycles the source's names make. */
export interface Search {
  snapshot: Snapshot;
  fuel: number;
}

export const newSearch = (snapshot: Snapshot): Search => ({ snapshot, fuel: 40 });

const asRoutine = (routine: Routine): Meaning => ({ is: 'routine', routine });

async function each<Item>(items: readonly Item[], look: (item: Item) => Promise<Meaning[]>): Promise<Meaning[]> {
  const found: Meaning[] = [];
  for (const item of items) found.push(...(await look(item)));
  return found;
}

export async function meaningOf(search: Search, at: CodePlace, [head, ...rest]: readonly string[]): Promise<Meaning[]> {
  if (!head || !rest.every(Boolean) || search.fuel-- <= 0) return [];
  let meanings = await (head === 'this' || head === 'super' ? selfOf(search, at, head) : lookUp(search, at, head));
  for (const part of rest) meanings = await each(meanings, (meaning) => memberOf(search, meaning, part));
  return meanings;
}

async function selfOf(search: Search, { path, routine }: CodePlace, word: 'this' | 'super'): Promise<Meaning[]> {
  const className = routine?.outline.className;
  if (!className) return routine ? [{ is: 'object', at: await siteAround(search, routine) }] : [];
  const own = await lookUp(search, { path }, className);
  return word === 'this'
    ? own
    : each(own, async (type) => (type.is === 'type' ? supertypesOf(search, type.declaration) : []));
}

async function siteAround({ snapshot }: Search, { path, outline }: Routine): Promise<CodePlace> {
  return { path, routine: (await routinesIn(snapshot, path))[outline.parent ?? -1] };
}

async function contentsOf({ snapshot }: Search, { path, routine }: CodePlace) {
  const file: FileOutlines | undefined = routine?.file ?? (await snapshot.analyse('outlines', path));
  const index = routine && file?.functions.indexOf(routine.outline);
  return {
    routines: (await routinesIn(snapshot, path)).filter(({ outline }) => outline.parent === index),
    variables: routine?.outline.variables ?? file?.variables ?? [],
  };
}

async function lookUp(search: Search, at: CodePlace, name: string): Promise<Meaning[]> {
  if (!at.routine && !(await declares(search, at.path, name))) return imported(search, at.path, name);
  const { routines, variables } = await contentsOf(search, at);
  const routine = routines.findLast(
    ({ outline }) => outline.name === name && outline.role !== 'method' && outline.role !== 'member',
  );
  const variable = variables.find((known) => !known.owner && known.name === name);
  if (routine && (!variable || routine.outline.role === 'function' || !at.routine)) return [asRoutine(routine)];
  if (variable) {
    const isLiteral = !variable.origin && routines.some(({ outline }) => outline.owners.at(-1) === name);
    return isLiteral ? [{ is: 'object', at, name }] : heldBy(search, at, variable);
  }
  if (at.routine) return lookUp(search, await siteAround(search, at.routine), name);
  const types = await typesDeclared(search, at.path, name);
  return types.length > 0 ? types : imported(search, at.path, name);
}

const importsOf = async ({ snapshot }: Search, path: string) => (await snapshot.analyse('facts', path))?.imports ?? [];

async function declares({ snapshot }: Search, path: string, name: string): Promise<boolean> {
  return (
    name === 'default' ||
    ((await snapshot.analyse('facts', path))?.declarations.some((each) => each.name === name) ?? false)
  );
}

async function typesDeclared({ snapshot }: Search, path: string, name: string): Promise<Meaning[]> {
  const declarations = (await snapshot.analyse('facts', path))?.declarations ?? [];
  const found = declarations.find(
    (known) => known.name === name && ['class', 'interface', 'type', 'enum'].includes(known.kind),
  );
  return found ? [{ is: 'type', declaration: { ...found, path } }] : [];
}

async function imported(search: Search, path: string, name: string): Promise<Meaning[]> {
  const { snapshot } = search;
  const imports = await importsOf(search, path);
  for (const { specifier, names } of imports) {
    const original = names.find(({ local }) => local === name)?.imported;
    if (!original) continue;
    const target = await snapshot.resolveImport(path, specifier);
    if (original === '*') return target ? [{ is: 'module', path: target }] : [];
    const found = target && target !== path ? await meaningOf(search, { path: target }, [original]) : [];
    if (found.length > 0 || !conventionsOf(path).importsSubmodules) return found;
    const submodule = await snapshot.resolveImport(path, `${specifier.replace(/\.$/, '')}.${original}`);
    return submodule ? [{ is: 'module', path: submodule }] : [];
  }
  return conventionsOf(path).sharesFolder ? inPackage(search, path, name) : reexported(search, path, name);
}

async function inPackage(search: Search, path: string, name: string): Promise<Meaning[]> {
  const paths = (await search.snapshot.filesDeclaring(name)).filter(
    (file) => file !== path && folderOf(file) === folderOf(path),
  );
  const [found] = (await search.snapshot.declarations(name, { paths })).filter(({ owners }) => owners.length === 0);
  return found ? meaningOf(search, { path: found.path }, [name]) : [];
}

/** Through `export *`. The word index tells which of those are worth parsing. */
async function reexported(search: Search, path: string, name: string): Promise<Meaning[]> {
  const { snapshot } = search;
  for (const { specifier, reexport, names } of await importsOf(search, path)) {
    const target =
      reexport && names.every(({ imported }) => imported === '*') && (await snapshot.resolveImport(path, specifier));
    if (!target) continue;
    const reach = target.replace(/index\.\w+$/, '');
    if (!(await snapshot.filesDeclaring(name)).some((file) => file.startsWith(reach))) continue;
    const found = await meaningOf(search, { path: target }, [name]);
    if (found.length > 0) return found;
  }
  return [];
}

/** What a variable, a field or a key holds. */
export async function heldBy(search: Search, at: CodePlace, { type, origin }: Variable): Promise<Meaning[]> {
  const declared = await typesNamed(search, at.path, type);
  if (!origin || (declared.length > 0 && !origin.called)) return declared;
  const meanings = await meaningOf(search, at, origin.parts);
  const made = origin.called ? await each(meanings, (meaning) => resultOf(search, meaning)) : meanings;
  return made.length > 0 ? made : declared;
}

const WRAPPER =
  /^(?:Promise|Readonly|Awaited|NonNullable|Required|Optional|Awaitable|Final|Arc|Rc|Box|Option)[<[](.*)[>\]]$/;

async function typesNamed(search: Search, path: string, written = ''): Promise<Meaning[]> {
  const inner = WRAPPER.exec(written)?.[1];
  if (inner) return typesNamed(search, path, inner);
  const names = written
    .replace(/<.*>|(?<=\w)\[.+\]|["'*]|^&|\b(?:mut|dyn) /g, '')
    .replaceAll('::', '.')
    .split(/[|&]/)
    .map((name) => name.trim())
    .filter(
      (name) =>
        (conventionsOf(path).capitalExports ? /^[\w.]+$/ : /^(?:\w+\.)*_?[A-Z]\w*$/).test(name) && name !== 'None',
    );
  const meanings = await each(names, (name) => meaningOf(search, { path }, name.split('.')));
  return meanings.filter((meaning) => meaning.is === 'type');
}

const supertypesOf = (search: Search, { path, supertypes, kind, type }: Located): Promise<Meaning[]> =>
  each(kind === 'type' ? [type] : (supertypes ?? []), (name) => typesNamed(search, path, name));

/** What calling something gives: an instance, the function or object that a factory returns, or its declared type. */
async function resultOf(search: Search, meaning: Meaning): Promise<Meaning[]> {
  if (meaning.is !== 'routine') return meaning.is === 'type' ? [meaning] : [];
  const { routine } = meaning;
  const at = { path: routine.path, routine };
  const returned = await returnedFunction(search.snapshot, routine);
  if (returned) return [asRoutine(returned)];
  const values = [...stepsWithin(routine.outline.steps)].flatMap(
    (step) => (step.type === 'return' && step.value) || [],
  );
  if (values.some((value) => value.startsWith('{'))) return [{ is: 'object', at }];
  const built = values.length === 1 && /^new (\w+)/.exec(values[0] ?? '')?.[1];
  const { returns, className } = routine.outline;
  return typesNamed(search, routine.path, built || (returns === 'Self' ? className : returns));
}

/** The function that a factory ends by returning. */
export async function returnedFunction(snapshot: Snapshot, factory: Routine): Promise<Routine | undefined> {
  const [before, last] = [factory.outline.steps.at(-2), factory.outline.steps.at(-1)];
  if (last?.type !== 'return' || !last.value) return undefined;
  const routines = await routinesIn(snapshot, factory.path);
  const index = factory.file.functions.indexOf(factory.outline);
  const named = routines.find(({ outline }) => outline.parent === index && outline.name === last.value);
  const isWrittenHere = before?.type === 'register' && /^(?:async\b|function\b|\(|\w+ =>)/.test(last.value);
  return named ?? (isWrittenHere ? routines[before.handler] : undefined);
}

async function memberOf(search: Search, holder: Meaning, name: string): Promise<Meaning[]> {
  if (search.fuel-- <= 0) return [];
  switch (holder.is) {
    case 'routine':
      return name === 'call' || name === 'apply' ? [holder] : [];
    case 'module':
      return lookUp(search, { path: holder.path }, name);
    case 'type':
      return memberOfType(search, holder.declaration, name);
    case 'object': {
      const { routines, variables } = await contentsOf(search, holder.at);
      const members = routines.filter(
        ({ outline }) =>
          outline.role === 'member' && outline.name === name && (!holder.name || outline.owners.at(-1) === holder.name),
      );
      const key = variables.find((known) => known.name === name && known.owner === (holder.name ?? ANONYMOUS));
      return members.length > 0 || !key ? members.map(asRoutine) : heldBy(search, holder.at, key);
    }
  }
}

async function memberOfType(search: Search, owner: Located, name: string): Promise<Meaning[]> {
  const { snapshot } = search;
  const [member] = (await snapshot.members(owner, { named: name })).members;
  const holder = { path: member?.path ?? owner.path, name: member?.owners.at(-1) ?? owner.name };
  if (member?.parameters) return declaredMember(search, member);
  const fields = (await snapshot.analyse('outlines', holder.path))?.variables;
  const field = fields?.find((known) => known.owner === holder.name && known.name === name);
  const held = field ? await heldBy(search, await insideClass(search, holder), field) : [];
  return held.length > 0 || !member ? held : declaredMember(search, member);
}

async function insideClass({ snapshot }: Search, { path, name }: Pick<Located, 'path' | 'name'>): Promise<CodePlace> {
  return { path, routine: (await routinesIn(snapshot, path)).find(({ outline }) => outline.className === name) };
}

async function declaredMember(search: Search, member: Located): Promise<Meaning[]> {
  if (!member.parameters && !member.type?.includes('=>')) return typesNamed(search, member.path, member.type);
  const routines = await routinesOf(search.snapshot, member);
  const getter = routines.find(({ outline }) => outline.decorators.some((name) => name.endsWith('property')));
  return getter ? typesNamed(search, getter.path, getter.outline.returns) : routines.map(asRoutine);
}
