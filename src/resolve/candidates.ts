import { isDistinctive } from '../document/mentions/names/shape.js';
import type { Candidate, Certainty, Lookup, Membership, ScopeLevel } from '../model/binding.js';
import type { NameMention } from '../model/claims/names.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';
import type { Located, Snapshot } from '../model/source.js';
import { declarationsInScope } from './names/declared.js';
import { membersOf, ownersOf, showsMembers } from './names/members.js';
import { nameDeclaredIn } from './names/messages.js';
import { narrowPaths } from './scope.js';

const pathsOf = (declarations: readonly Located[]): string[] => [...new Set(declarations.map(({ path }) => path))];

function candidatesOf(name: string, declarations: Located[], certainty: Certainty, level?: ScopeLevel): Candidate[] {
  const why = nameDeclaredIn({ name, paths: pathsOf(declarations), level });
  return declarations.map((declaration) => ({ declaration, certainty, level, why }));
}

async function resolveWord(lookup: Lookup, word: string): Promise<Candidate[]> {
  const { candidates, level } = await declarationsInScope(lookup, word);
  return candidatesOf(word, candidates, pathsOf(candidates).length === 1 ? 'scoped' : 'lexical', level);
}

/** What an owner has under one name. Undefined when the owner is nothing whose members the source shows. */
export async function resolveMember(
  context: Context,
  place: Place,
  owner: readonly string[],
  member: string,
  snapshot: Snapshot,
): Promise<Membership | undefined> {
  const lookup = { context, place, snapshot };
  const owners = await ownersOf(lookup, owner, member);
  if (!owners) return undefined;
  const { members, open } = await membersOf(lookup, owners, member);
  if (members.length === 0 && !(await showsMembers(lookup, owners))) return undefined;
  return { owners: owners.declarations, certainty: owners.guessed ? 'lexical' : 'exact', members, open };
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
    return candidatesOf(parts.join('.'), members, found.certainty === 'exact' ? 'exact' : 'scoped', level);
  }
  if (found?.certainty === 'exact') return [];
  // The receiver is a variable or a module, so only the last word is left to go by.
  const alone = await resolveWord(lookup, last);
  const isClose = /^(?:this|self)$/.test(receiver) && alone[0]?.level !== undefined;
  const inModule = alone.some(({ declaration }) => declaration.path.split(/[/.]/).includes(receiver));
  return isDistinctive(last) || isClose || inModule ? alone : [];
}
