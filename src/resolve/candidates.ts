import { isDistinctive } from '../document/mentions/names/shape.js';
import type { Candidate, Certainty, Lookup, Membership, ScopeLevel, Search } from '../model/binding.js';
import type { NameMention } from '../model/claims/names.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';
import type { Located, Snapshot } from '../model/source.js';
import { isSelf } from '../source/comparing.js';
import { isSidePath } from '../source/file-kinds.js';
import { productFiles } from './names/anchors.js';
import { declarationsInScope } from './names/declared.js';
import { membershipIn, membershipInModule } from './names/members.js';
import { nameDeclaredIn } from './names/messages.js';
import { ownersOf, showsMembers } from './names/owners.js';
import { narrowPaths } from './scope.js';

const MOST_NESTED = 6;

const pathsOf = (declarations: readonly Located[]): string[] => [...new Set(declarations.map(({ path }) => path))];

/** Whether a file, or a folder that holds it, has this name. */
const isCalled = (path: string, name: string): boolean => path.split(/[/.]/).includes(name);

function candidatesOf(
  name: string,
  all: Located[],
  certaintyOf: (each: Located) => Certainty,
  level?: ScopeLevel,
): Candidate[] {
  const why = nameDeclaredIn({ name, paths: pathsOf(all), level });
  return all.map((declaration) => ({ declaration, certainty: certaintyOf(declaration), level, why }));
}

/** An interface's signature is no rival of the one method in its file that can implement it. */
function withoutSignatures(all: Located[]): Located[] {
  const [body, other] = all.filter(({ hasBody }) => hasBody);
  return body && !other && all.every(({ kind, path }) => kind === 'method' && path === body.path) ? [body] : all;
}

/** A word is `scoped` when one file is left, and one owner in it. A key or a local counts only where nothing else does. */
async function resolveWord(lookup: Lookup, word: string): Promise<Candidate[]> {
  const { candidates, level } = await declarationsInScope(lookup, word);
  const proper = candidates.filter(({ kind, local }) => kind !== 'key' && !local);
  const rivals = proper.length > 0 ? withoutSignatures(proper) : candidates;
  const isSole = new Set(rivals.map(({ path, owners }) => [path, ...owners].join())).size === 1;
  const isSure = (each: Located) => isSole && (proper.length === 0 || proper.includes(each)) && !isSidePath(each.path);
  return candidatesOf(word, candidates, (each) => (isSure(each) ? 'scoped' : 'lexical'), level);
}

/** `retry.limit`, where some object, config file or function called `retry` declares `limit` inside it. */
async function nestedUnder({ snapshot }: Search, owner: string, member: string): Promise<Membership | undefined> {
  const around = new Set(await snapshot.filesDeclaring(owner));
  const paths = productFiles(await snapshot.filesDeclaring(member)).filter((path) => around.has(path));
  const declared = await snapshot.declarations(member, { paths: paths.slice(0, MOST_NESTED) });
  const members = declared.filter(({ owners }) => owners.at(-1) === owner);
  const owners = await snapshot.declarations(owner, { paths: pathsOf(members) });
  return members.length > 0 && owners.length > 0 ? { owners, certainty: 'scoped', members, open: true } : undefined;
}

async function membershipOf(
  search: Search,
  owner: readonly string[],
  member: string,
  qualified: boolean,
): Promise<Membership | undefined> {
  const inModule = await membershipInModule(search, owner, member, qualified);
  if (inModule?.members.length) return inModule;
  const owners = await ownersOf(search, owner, member);
  const inType = owners && (await membershipIn(search, owners, member));
  if (inType?.members.length || inType?.related) return inType;
  const nested = owners?.certainty === 'exact' ? undefined : await nestedUnder(search, owner.at(-1) ?? '', member);
  return nested ?? inModule ?? (owners && (await showsMembers(search, owners)) ? inType : undefined);
}

/**
 * What a type, variable or module has under one name. Undefined when the owner is nothing whose members the source
 * shows. `qualified` says that it is written as a path, as in `pool::open`.
 */
export const resolveMember = (
  context: Context,
  place: Place,
  owner: readonly string[],
  member: string,
  snapshot: Snapshot,
  qualified = false,
): Promise<Membership | undefined> => membershipOf({ context, place, snapshot }, owner, member, qualified);

/** Every declaration that a name may mean when no text stands around it. */
export async function resolveAlone(snapshot: Snapshot, parts: readonly string[]): Promise<Located[]> {
  const [name = '', owner] = parts.toReversed();
  if (owner === undefined || isSelf(owner)) return snapshot.declarations(name);
  const { members = [] } = (await membershipOf({ snapshot }, parts.slice(0, -1), name, true)) ?? {};
  if (members.length > 0) return members;
  const paths = (await snapshot.filesDeclaring(name)).filter((path) => isCalled(path, owner));
  return (await snapshot.declarations(name, { paths })).filter(({ owners }) => owners.length === 0);
}

/** The declarations that a name may mean where it stands, best first. Parses the few files that may declare it. */
export async function resolveName(
  context: Context,
  place: Place,
  { parts, form = 'identifier' }: Pick<NameMention, 'parts'> & Partial<Pick<NameMention, 'form'>>,
  snapshot: Snapshot,
): Promise<Candidate[]> {
  const lookup = { context, place, snapshot };
  const [last = '', receiver] = parts.toReversed();
  if (form !== 'identifier') return [];
  if (receiver === undefined) return resolveWord(lookup, last);

  const found = await resolveMember(context, place, parts.slice(0, -1), last, snapshot);
  if (found?.members.length) {
    const { paths, level } = await narrowPaths(context, place, snapshot, pathsOf(found.members));
    const members = paths.flatMap((path) => found.members.filter((member) => member.path === path));
    return candidatesOf(parts.join('.'), members, () => found.certainty, level);
  }
  if (found && found.certainty !== 'lexical' && !found.related) return [];
  // Only the last word is left to go by, which shows nothing of its owner unless that is the class in scope.
  const alone = await resolveWord(lookup, last);
  if (isSelf(receiver) && alone[0]?.level) return alone;
  const inFile = alone.some(({ declaration }) => isCalled(declaration.path, receiver));
  if (inFile) return alone;
  return isDistinctive(last) ? alone.map((each) => ({ ...each, certainty: 'lexical' })) : [];
}

/** A name's declarations in the files that `among` accepts, whatever the text is about. None when more than `most` declare it. */
export async function declarationsAnywhere(
  snapshot: Snapshot,
  name: string,
  most: number,
  among = (_path: string) => true,
): Promise<readonly Located[]> {
  const paths = (await snapshot.filesDeclaring(name)).filter(among);
  return paths.length > 0 && paths.length <= most ? snapshot.declarations(name, { paths }) : [];
}
