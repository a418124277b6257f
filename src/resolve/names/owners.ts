import { isDistinctive, wordsOf } from '../../document/mentions/names/shape.js';
import type { Certainty, Search } from '../../model/binding.js';
import { memoByObject, remembered, setOf } from '../../model/memo.js';
import type { Located, Members, Snapshot } from '../../model/source.js';
import { isSidePath } from '../../source/file-kinds.js';
import { isKeyword } from '../../source/languages/standard-names.js';
import { isWrapperType } from '../../source/links/known-types.js';
import { childrenOf, declarationsIn, parentOf } from '../../source/links/located.js';
import { productFiles } from './anchors.js';
import { declarationsInScope, isType, typesNamed } from './declared.js';
import { codeFilesInScope } from './uses.js';

/** What stands before the last dot of a name. */
export interface Owners {
  declarations: Located[];
  /** Types of the same name that the text is not about. */
  namesakes?: Located[];
  /** A type's own name is `exact`; a variable whose types the code in scope declares, `scoped`; a guess, `lexical`. */
  certainty: Certainty;
  /** Whether the text names a variable, and not the type itself. */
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
/** Its own methods, such as `is_some` or `then`, are as likely meant as those of what it wraps. */
const WRAPPED = /^(?:Option|Promise|Arc|Rc|Box|Mutex|RwLock|RefCell)</;
const COLLECTION = /^typeof |\[\]|^(?:list|dict|set|tuple|Sequence|Iterable|Map|Set|Array|Record|Vec)\b/i;
const MOST_FILES = 6;
const MOST_TYPES = 3;

function typeNameFor(variable: string): string {
  const words = wordsOf(variable).map((word) => ABBREVIATIONS.get(word) ?? word);
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

const keyOf = memoByObject(({ path, line, name }: Located) => `${path}:${line}:${name}`);

// The parts of an augmented interface each give all its members.
const distinct = (all: Located[]): Located[] => [...new Map(all.map((each) => [keyOf(each), each])).values()];

/** The members of some owners, or only those of one name, which takes far fewer parses. */
export async function membersOf(
  { snapshot }: Search,
  { declarations }: Pick<Owners, 'declarations'>,
  named?: string,
): Promise<Pick<Members, 'members' | 'open'>> {
  const ofOwner = async (owner: Located) => {
    // A member in the owner's own body spares parsing its bases and the files that add to it.
    const own =
      named && isType(owner)
        ? (await childrenOf(snapshot, owner)).filter(({ name, local }) => name === named && !local)
        : [];
    return own.length > 0 ? { members: own, open: false } : snapshot.members(owner, { named });
  };
  const all = await Promise.all(declarations.map(ofOwner));
  return { members: distinct(all.flatMap(({ members }) => members)), open: all.some(({ open }) => open) };
}

const typeIn = (written?: string): string | undefined =>
  written?.match(/\b[A-Z]\w*/g)?.find((name) => !isWrapperType(name));

/** What holds the members of some values: the types that they are declared with, and the values themselves. */
async function holdersOf(search: Search, values: Located[], member: string): Promise<Located[]> {
  const holders: Located[] = [];
  for (const value of values) {
    const type = isType(value) || value.parameters ? undefined : typeIn(value.type ?? value.inferredType);
    const { meant = [], namesakes = [] } = type ? await typesNamed(search, type, member) : {};
    holders.push(...meant, ...namesakes, value);
  }
  return holders;
}

const typesByName = memoByObject((_: Located[]) => new Map<string, [string, Located][]>());

function typesWrittenFor(name: string, declarations: Located[]): [type: string, where: Located][] {
  const isNamed = (each: { name: string }) => each.name === name || each.name === `_${name}`;
  return declarations.flatMap((each) => {
    const own = isNamed(each) && !each.parameters && each.kind !== 'key' ? (each.type ?? each.inferredType) : undefined;
    const type = own ?? each.parameters?.find(isNamed)?.type;
    // A list of tools is no tool.
    return type && !COLLECTION.test(type) ? [[type, each]] : [];
  });
}

/** The types that the files in scope, or with no text any files, give to fields, variables and parameters of one name, as they are written there. */
async function typesOfVariable(search: Search, name: string): Promise<{ types: Located[]; agreed: boolean }> {
  const { snapshot } = search;
  const holding = setOf(productFiles(await snapshot.filesWith(name)));
  const around = search.context
    ? await codeFilesInScope(search, 'chapter')
    : (await snapshot.occurrences(`${name}:`, { limit: MOST_FILES, withTests: false })).map(({ path }) => path);
  const files = around.filter((path) => holding.has(path));
  const written = new Map<string, Located>();
  for (const path of files.slice(0, MOST_FILES)) {
    const all = await declarationsIn(snapshot, path);
    for (const [type, each] of remembered(typesByName(all), name, () => typesWrittenFor(name, all)))
      if (!written.has(type)) written.set(type, each);
  }
  const types: Located[] = [];
  for (const [type, { path, line }] of written) {
    const typeName = typeIn(type);
    types.push(...(typeName ? await snapshot.definitions(path, line, [typeName]) : []).filter(isType));
  }
  const all = distinct(types);
  return {
    types: all.length > MOST_TYPES ? [] : all,
    agreed: types.length * 2 > written.size && ![...written.keys()].some((type) => WRAPPED.test(type)),
  };
}

/** `RunContext` for `ctx`, when it declares a member whose name is no ordinary word. */
async function typesEndingIn({ snapshot }: Search, ending: string, member: string): Promise<Located[]> {
  const paths = isDistinctive(member) ? productFiles(await snapshot.filesDeclaring(member)).slice(0, MOST_FILES) : [];
  const members = await snapshot.declarations(member, { paths });
  const owners = await Promise.all(members.map((each) => (each.local ? undefined : parentOf(snapshot, each))));
  return owners.filter((each): each is Located => each !== undefined && isType(each) && each.name.endsWith(ending));
}

/** A variable's type is the one that the code in scope gives it, or the one that it is named after. */
async function ownersOfVariable(search: Search, name: string, member: string): Promise<Owners | undefined> {
  const alike: Located[] = [];
  for (const ending of TYPE_ENDINGS) {
    const { meant, namesakes } = await typesNamed(search, typeNameFor(name) + ending, member);
    const owners: Owners = { declarations: [...meant, ...namesakes], certainty: 'lexical', guessed: true };
    if ((await membersOf(search, owners, member)).members.length > 0) return owners;
    alike.push(...owners.declarations);
  }
  const { types, agreed } = await typesOfVariable(search, name);
  const certainty = agreed ? 'scoped' : 'lexical';
  const named = agreed ? [] : await typesEndingIn(search, typeNameFor(name), member);
  const declarations = distinct([...named, ...types, ...alike]);
  return declarations.length > 0 ? { declarations, certainty, guessed: true } : undefined;
}

async function rootOwners(search: Search, name: string, member: string): Promise<Owners | undefined> {
  if (isKeyword(name) || name.length < 3) return undefined;
  const guessed = !/^_?[A-Z]/.test(name);
  const { meant = [], namesakes = [] } = guessed ? {} : await typesNamed(search, name, member);
  if (meant.length > 0) return { declarations: meant, namesakes, certainty: 'exact', guessed };
  const typed = guessed ? await ownersOfVariable(search, name, member) : undefined;
  if (typed || (guessed && !isDistinctive(name))) return typed;
  const candidates = (await declarationsInScope(search, name)).candidates.filter(({ path }) => !isSidePath(path));
  const declarations = await holdersOf(search, candidates, member);
  return candidates.length > 0 ? { declarations, certainty: guessed ? 'lexical' : 'exact', guessed } : undefined;
}

/**
 * Follows `a.b.c` from member to type to member. Undefined when it leads out of what the source declares.
 * `member` is what will be asked of the owners: of many namesakes, those whose files hold it come first.
 */
export async function ownersOf(search: Search, parts: readonly string[], member: string): Promise<Owners | undefined> {
  const name = parts.at(-1);
  if (name === undefined) return undefined;
  const outer = await ownersOf(search, parts.slice(0, -1), name);
  const holders = outer && { declarations: [...outer.declarations, ...(outer.namesakes ?? [])] };
  const values = holders ? (await membersOf(search, holders, name)).members : [];
  if (outer && values.length > 0)
    return {
      declarations: await holdersOf(search, values, member),
      certainty: outer.certainty,
      guessed: outer.guessed,
    };
  const root = await rootOwners(search, name, member);
  const before = parts.at(-2);
  if (!root || before === undefined || isKeyword(before)) return root;
  // `a.b` is not the variable `b` of some file, nor `lib.Client` the source's `Client` unless that lies in `lib`.
  const liesThere = ({ path }: Located) => path.replaceAll('-', '_').split(/[/.]/).includes(before);
  return root.certainty === 'exact' && root.declarations.some(liesThere) ? root : { ...root, certainty: 'lexical' };
}

/** Whether the source shows what members some owners have, even if that is none. An alias of a string shows nothing. */
export async function showsMembers(search: Search, owners: Owners): Promise<boolean> {
  const { members, open } = await membersOf(search, owners);
  return members.length > 0 || (!open && !owners.guessed && owners.declarations.every(({ kind }) => kind === 'class'));
}

/** Whether a method fulfils no base and no trait, so that nobody could call it by another class's name. */
export async function overridesNothing(snapshot: Snapshot, method: Located): Promise<boolean> {
  if (method.receiver) return !method.fulfils;
  const owner = await parentOf(snapshot, method);
  return owner?.kind === 'class' && !owner.supertypes?.length;
}
