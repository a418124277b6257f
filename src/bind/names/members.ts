import { isDistinctive, wordsOf } from '../../claims/names/shape.js';
import type { Located } from '../../model/source.js';
import { declarationsInScope, isType, type Site, typesNamed } from './declared.js';

/** What stands before the last dot of a name. */
export interface Owners {
  declarations: Located[];
  members: Located[];
  /** Whether more members may exist than the source shows. */
  open: boolean;
  /** Whether the type was only guessed from a variable's name, as `Context` is from `ctx`. */
  guessed: boolean;
}

const ABBREVIATIONS: Readonly<Record<string, string>> = {
  ctx: 'context',
  cfg: 'config',
  conn: 'connection',
  msg: 'message',
  opts: 'options',
  req: 'request',
};
const SELF = /^(?:this|self|Self|cls)$/;
const WRAPPERS = /^(?:Readonly|Partial|Required|Promise|Optional|Option|Arc|Rc|Box|Mutex|RwLock|RefCell|None)$/;

function typeNameFor(variable: string): string {
  const words = wordsOf(variable).map((word) =>
    Object.hasOwn(ABBREVIATIONS, word) ? (ABBREVIATIONS[word] ?? word) : word,
  );
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

async function withMembers({ snapshot }: Site, declarations: Located[], guessed: boolean): Promise<Owners> {
  const all = await Promise.all(declarations.map((owner) => snapshot.members(owner)));
  return { declarations, members: all.flatMap(({ members }) => members), open: all.some(({ open }) => open), guessed };
}

/** What holds the members of some values: the types that they are declared with, else the values themselves. */
async function holdersOf(site: Site, values: Located[]): Promise<Located[]> {
  const holders: Located[] = [];
  for (const value of values) {
    const type =
      isType(value) || value.parameters
        ? undefined
        : (value.type ?? value.inferredType)?.match(/\b[A-Z]\w*/g)?.find((name) => !WRAPPERS.test(name));
    holders.push(value, ...(type ? await typesNamed(site, type) : []));
  }
  return holders;
}

async function rootOwners(site: Site, name: string): Promise<Owners | undefined> {
  if (SELF.test(name)) return undefined;
  if (/^_?[A-Z]/.test(name)) {
    const types = await typesNamed(site, name);
    if (types.length > 0) return withMembers(site, types, false);
  } else {
    const types = name.length > 2 ? await typesNamed(site, typeNameFor(name)) : [];
    if (types.length > 0) return withMembers(site, types, true);
    if (!isDistinctive(name)) return undefined;
  }
  const values = (await declarationsInScope(site, name)).candidates;
  return values.length > 0 ? withMembers(site, await holdersOf(site, values), !/^_?[A-Z]/.test(name)) : undefined;
}

/** Follows `a.b.c` from member to type to member. Undefined when some step leads out of what the source declares. */
export async function ownersOf(site: Site, parts: readonly string[]): Promise<Owners | undefined> {
  const name = parts.at(-1);
  if (name === undefined) return undefined;
  const outer = parts.length > 1 ? await ownersOf(site, parts.slice(0, -1)) : undefined;
  const members = outer?.members.filter((member) => member.name === name) ?? [];
  const owners =
    outer && members.length > 0
      ? await withMembers(site, await holdersOf(site, members), outer.guessed)
      : await rootOwners(site, name);
  return owners && owners.members.length > 0 ? owners : undefined;
}

export const memberNamed = ({ members }: Owners, name: string): Located[] =>
  members.filter((member) => member.name === name || member.aliases?.includes(name));
