import { isType } from '../../model/facts/declarations.js';
import type { Located, Members, Snapshot } from '../../model/source.js';
import { languageOf } from '../file-kinds.js';
import { detachedMembers, mergedWith, typedConstants } from './extensions.js';
import { BUILT_IN_MEMBERS, CONTAINERS, TRANSPARENT } from './known-types.js';
import { childrenOf, identityOf } from './located.js';
import { lookUp } from './lookup.js';
import { parseType, type TypeExpression } from './type-expression.js';

type Named = Extract<TypeExpression, { is: 'name' }>;

/** How many look-ups may wait on one another, which ends circular ones. */
const MAX_DEPTH = 5;
const TYPE_PARAMETER = /^(?:[A-Z]|T[A-Z]\w*)$/;
const VALUE_KINDS = new Set(['variable', 'property', 'key']);

function stringsIn(type: TypeExpression | undefined): string[] | undefined {
  if (type?.is === 'string') return [type.value];
  const parts = type?.is === 'all' ? type.parts.map(stringsIn) : [undefined];
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

function mayHaveMore(owner: Located, own: readonly Located[], type: string | undefined): boolean {
  if (owner.open || owner.parameters || owner.kind === 'module') return true;
  if (type || !VALUE_KINDS.has(owner.kind)) return false;
  // A value with no type shows no members, or only those that one object of some larger type happens to set.
  return (own.length === 0 && !owner.supertypes) || owner.fulfils !== undefined;
}

/** Gathers members from a declaration and every type that it draws on. Whatever cannot be followed makes it open. */
class Gatherer {
  private readonly found = new Map<string, Located>();
  private readonly builtIn = new Set<string>();
  private readonly visited = new Set<string>();
  private open = false;
  private computed = false;

  constructor(
    private readonly snapshot: Snapshot,
    private readonly wanted: string | undefined,
    private readonly depth = 0,
  ) {}

  result(): Members {
    const { wanted, computed } = this;
    const members = [...this.found.values()];
    if (wanted === undefined) return { members, open: this.open, computed, builtIn: [...this.builtIn] };
    const named = members.filter((each) => each.name === wanted || each.aliases?.includes(wanted));
    return { members: named, open: this.open || this.builtIn.has(wanted), computed, builtIn: [...this.builtIn] };
  }

  async declaration(owner: Located): Promise<void> {
    if (!this.isNew(owner)) return;
    const children = await childrenOf(this.snapshot, owner);
    // What is nested in a function is all that can be meant by its members.
    const own = owner.parameters ? children : children.filter((each) => !each.local);
    const type = owner.parameters ? undefined : (owner.type ?? owner.inferredType);
    this.add(own);
    if (mayHaveMore(owner, own, type)) this.cannotFollow(owner.kind !== 'key' || owner.open === true);
    if ((await this.snapshot.analyse('facts', owner.path))?.broken) this.open = true;
    if (!VALUE_KINDS.has(owner.kind)) await this.extensions(owner);
    for (const written of [...(type ? [type] : []), ...(owner.supertypes ?? [])]) {
      const { open } = this;
      await this.written(written, owner);
      if (owner.implemented?.includes(written)) this.open = open;
    }
  }

  written(type: string, from: Located): Promise<void> {
    return this.type(parseType(type, languageOf(from.path)), from);
  }

  private cannotFollow(isComputed: boolean): void {
    this.open = true;
    this.computed ||= isComputed;
  }

  private isNew(declaration: Located, purpose = ''): boolean {
    const key = purpose + identityOf(declaration);
    return !this.visited.has(key) && Boolean(this.visited.add(key));
  }

  private add(members: readonly Located[]): void {
    for (const member of members) this.found.set(identityOf(member), member);
  }

  private async extensions(owner: Located): Promise<void> {
    const detached = await detachedMembers(this.snapshot, owner, this.wanted);
    this.add([...detached, ...(await typedConstants(this.snapshot, owner))]);
    const traits = new Map(detached.flatMap((each) => (each.fulfils ? [[each.fulfils, each] as const] : [])));
    for (const [trait, method] of traits) await this.written(trait, method);
    const { parts, outside } = await mergedWith(this.snapshot, owner, this.wanted);
    this.open ||= outside;
    for (const part of parts) await this.part(part);
  }

  /** One of several merged declarations. Its siblings are already known. */
  private async part(part: Located): Promise<void> {
    if (!this.isNew(part)) return;
    this.add((await childrenOf(this.snapshot, part)).filter((each) => !each.local));
    if (part.open) this.open = true;
    for (const supertype of part.supertypes ?? []) await this.written(supertype, part);
  }

  private async type(type: TypeExpression | undefined, from: Located): Promise<void> {
    if (type?.is === 'all') for (const part of type.parts) await this.type(part, from);
    else if (type?.is === 'name') await this.named(type, from);
    else if (type?.is !== 'literal') this.cannotFollow(type?.is !== 'list');
  }

  private async named(type: Named, from: Located): Promise<void> {
    const declarations = await this.resolve(type, from);
    if (declarations.length === 0) return this.outside(type, from);
    // A type and a value may share a name; the type says more.
    const types = declarations.filter((each) => isType(each) && !this.visited.has(identityOf(each)));
    for (const each of types.length > 0 ? types : declarations) await this.declaration(each);
    if (declarations.every((each) => identityOf(each) === identityOf(from))) this.open = true;
  }

  private async resolve({ path, keys }: Named, from: Located): Promise<Located[]> {
    if (this.depth > MAX_DEPTH) return [];
    let { declarations, rest } = await lookUp(this.snapshot, from, path);
    for (const name of [...rest, ...keys]) {
      const inner = new Gatherer(this.snapshot, name, this.depth + 1);
      for (const each of declarations) await inner.declaration(each);
      declarations = inner.result().members;
    }
    return declarations;
  }

  /** A type that the source does not declare: one of the language's own, or a dependency's. */
  private async outside(type: Named, from: Located): Promise<void> {
    const name = type.path.at(-1) ?? '';
    const [first, second] = type.arguments;
    const builtIn = BUILT_IN_MEMBERS.get(name);
    if (type.keys.length > 0) this.cannotFollow(true);
    else if (builtIn) for (const member of builtIn) this.builtIn.add(member);
    else if (name === 'ReturnType' && first?.is === 'name') await this.returned(first, from);
    else if (name === 'Pick' || name === 'Omit') await this.selected(name === 'Pick', first, stringsIn(second), from);
    else if (first && TRANSPARENT.has(name)) for (const each of type.arguments) await this.type(each, from);
    else {
      if (first && CONTAINERS.has(name)) await this.type(first, from);
      this.cannotFollow(name === 'Record' || TYPE_PARAMETER.test(name));
    }
  }

  private async returned(callee: Named, from: Located): Promise<void> {
    const declarations = await this.resolve(callee, from);
    if (declarations.length === 0) this.open = true;
    for (const each of declarations) await (each.kind === 'class' ? this.declaration(each) : this.resultOf(each));
  }

  private async resultOf(callee: Located): Promise<void> {
    if (!this.isNew(callee, 'result')) return;
    const type = callee.parameters && callee.type;
    // With no declared type, the objects written in its body are the best guess.
    const kinds = type ? (type.includes('{') ? ['property', 'method'] : []) : ['key', 'method'];
    this.add((await childrenOf(this.snapshot, callee)).filter((child) => kinds.includes(child.kind)));
    if (type) await this.written(type, callee);
    else this.cannotFollow(true);
  }

  private async selected(keep: boolean, source: TypeExpression | undefined, keys: string[] | undefined, from: Located) {
    const inner = new Gatherer(this.snapshot, this.wanted, this.depth + 1);
    await inner.type(this.depth > MAX_DEPTH ? undefined : source, from);
    const { members, open, computed } = inner.result();
    this.add(keys ? members.filter((each) => keys.includes(each.name) === keep) : members);
    if (open) this.cannotFollow(computed);
  }
}

export async function membersOf(snapshot: Snapshot, owner: Located, named?: string): Promise<Members> {
  const gatherer = new Gatherer(snapshot, named);
  await gatherer.declaration(owner);
  return gatherer.result();
}

/** The members of a type as written where `from` stands. */
export async function membersOfType(snapshot: Snapshot, type: string, from: Located, named?: string): Promise<Members> {
  const gatherer = new Gatherer(snapshot, named);
  await gatherer.written(type, from);
  return gatherer.result();
}
