import { isDistinctive, isKeyword, wordsOf } from '../../document/mentions/names/shape.js';
import type { Lookup } from '../../model/binding.js';
import { memoByObject } from '../../model/memo.js';
import type { Located, Members } from '../../model/source.js';
import { declarationsInScope, isType, typesNamed } from './declared.js';

/** What stands before the last dot of a name. */
export interface Owners {
  declarations: Located[];
  /** Whether the type was only guessed from a variable's name, as `Context` is from `ctx`. */
  guessed: boolean;
}

const ABBREVIATIONS = new Map([
  ['ctx', 'context'],
  ['cfg', 'config'],
  ['conn', 'connection'],
  ['msg', 'message'],
  ['opts', 'options'],
  ['req', 'request'],
]);
/** `retry` may hold a `Retry`, or be the key of a `RetryConfig`. */
const TYPE_ENDINGS = ['', 'Config', 'Options', 'Settings'];
const WRAPPERS = /^(?:Readonly|Partial|Required|Promise|Optional|Option|Arc|Rc|Box|Mutex|RwLock|RefCell|None)$/;

function typeNameFor(variable: string): string {
  const words = wordsOf(variable).map((word) => ABBREVIATIONS.get(word) ?? word);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

const keyOf = memoByObject(({ path, line, name }: Located) => `${path}:${line}:${name}`);

/** The members of some owners, or only those of one name, which takes far fewer parses. */
export async function membersOf(
  { snapshot }: Lookup,
  { declarations }: Owners,
  named?: string,
): Promise<Omit<Members, 'builtIn'>> {
  const all = await Promise.all(declarations.map((owner) => snapshot.members(owner, { named })));
  // The parts of an augmented interface each give all its members.
  const members = new Map<string, Located>();
  for (const each of all) for (const member of each.members) members.set(keyOf(member), member);
  return { members: [...members.values()], open: all.some(({ open }) => open) };
}

/** What holds the members of some values: the types that they are declared with, and the values themselves. */
async function holdersOf(lookup: Lookup, values: Located[], member: string): Promise<Located[]> {
  const holders: Located[] = [];
  for (const value of values) {
    const written = isType(value) || value.parameters ? undefined : (value.type ?? value.inferredType);
    const type = written?.match(/\b[A-Z]\w*/g)?.find((name) => !WRAPPERS.test(name));
    holders.push(...(type ? await typesNamed(lookup, type, member) : []), value);
  }
  return holders;
}

async function rootOwners(lookup: Lookup, name: string, member: string): Promise<Owners | undefined> {
  if (isKeyword(name) || name.length < 3) return undefined;
  const guessed = !/^_?[A-Z]/.test(name);
  const typeNames = guessed ? TYPE_ENDINGS.map((ending) => typeNameFor(name) + ending) : [name];
  const types = (await Promise.all(typeNames.map((type) => typesNamed(lookup, type, member)))).flat();
  if (types.length > 0) return { declarations: types, guessed };
  const values = guessed && !isDistinctive(name) ? [] : (await declarationsInScope(lookup, name)).candidates;
  return values.length > 0 ? { declarations: await holdersOf(lookup, values, member), guessed } : undefined;
}

/**
 * Follows `a.b.c` from member to type to member. Undefined when it leads out of what the source declares.
 * `member` is what will be asked of the owners: of many namesakes, those whose files hold it come first.
 */
export async function ownersOf(lookup: Lookup, parts: readonly string[], member: string): Promise<Owners | undefined> {
  const name = parts.at(-1);
  if (name === undefined) return undefined;
  const outer = await ownersOf(lookup, parts.slice(0, -1), name);
  const values = outer ? (await membersOf(lookup, outer, name)).members : [];
  if (!outer || values.length === 0) return rootOwners(lookup, name, member);
  return { declarations: await holdersOf(lookup, values, member), guessed: outer.guessed };
}

/** Whether the source shows what members some owners have, even if that is none. An alias of a string shows nothing. */
export async function showsMembers(lookup: Lookup, owners: Owners): Promise<boolean> {
  const { members, open } = await membersOf(lookup, owners);
  return members.length > 0 || (!open && !owners.guessed && owners.declarations.every(({ kind }) => kind === 'class'));
}
