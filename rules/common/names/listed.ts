import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { NameMention, SymbolClaim } from '../../../src/model/claims/names.js';
import { membersOf, type Owners, ownersOf, showsMembers } from '../../../src/resolve/names/members.js';
import { isMemberNoun } from './match/nouns.js';

/** Whether the text surely gives a name as a member, or only probably. */
type Reading = 'sure' | 'probable' | undefined;

/** With no neighbours to bear it out, only the wording and the name's spelling can. */
function readAlone({ name, owner, noun }: SymbolClaim): Reading {
  if (!name.code || name.inner || owner?.how === 'adjacent') return undefined;
  if (isMemberNoun(noun)) return 'sure';
  // "`Job`'s `Timer`" is also said of types and constants that merely go with it.
  const looksLikeMember = name.call !== undefined || (/^_?[a-z]/.test(name.written) && isDistinctive(name.written));
  if (!looksLikeMember || owner?.how === 'fronted') return undefined;
  return owner?.how === 'stated' ? 'sure' : 'probable';
}

function readInList({ owner, neighbours }: SymbolClaim, members: number): Reading {
  if (owner?.how !== 'adjacent') return members > 0 && members * 2 >= neighbours.length ? 'sure' : undefined;
  if (members < neighbours.length) return undefined;
  return members > 1 ? 'sure' : 'probable';
}

/** The type that a sentence, list or table gives a name as a member of, when the source bears that reading out. */
export async function listedOwnerOf(
  lookup: Lookup,
  claim: SymbolClaim,
): Promise<(Owners & { sure: boolean }) | undefined> {
  const { name, owner, neighbours } = claim;
  const [word = ''] = name.parts;
  if (!owner || name.parts.length > 1 || (neighbours.length === 0 && owner.how === 'adjacent')) return undefined;
  const owners = await ownersOf(lookup, owner.name.parts, word);
  if (!owners || owners.guessed) return undefined;
  const isMember = async ({ parts }: NameMention) => (await membersOf(lookup, owners, parts[0])).members.length > 0;
  if (await isMember(name)) return { ...owners, sure: true };
  const members = (await Promise.all(neighbours.map(isMember))).filter(Boolean).length;
  const reading = neighbours.length === 0 ? readAlone(claim) : readInList(claim, members);
  if (!reading || !(await showsMembers(lookup, owners))) return undefined;
  // Loosely speaking, whatever stands in a type's file is that type's; but an ordinary word stands anywhere.
  const isPlainWord = reading === 'sure' && !isDistinctive(word);
  const holding = await (isPlainWord ? lookup.snapshot.filesDeclaring(word) : lookup.snapshot.filesWith(word));
  const isNear = owners.declarations.some(({ path }) => holding.includes(path));
  return isNear && (reading === 'probable' || owner.how === 'adjacent')
    ? undefined
    : { ...owners, sure: reading === 'sure' || owner.how === 'possessive' };
}
