import { isMemberNoun } from '../../claims/names/nouns.js';
import { isDistinctive } from '../../claims/names/shape.js';
import type { NameMention, SymbolClaim } from '../../model/claims/names.js';
import type { Site } from './declared.js';
import { membersOf, type Owners, ownersOf, showsMembers } from './members.js';

/** `confirmed` says that the text calls the name a member, or that most names listed beside it are members. */
type ListedOwners = Owners & { confirmed: boolean };

/** The type that a sentence, list or table gives a name as a member of, when the source bears that reading out. */
export async function listedOwnerOf(
  site: Site,
  { name, owner, noun, neighbours }: SymbolClaim,
): Promise<ListedOwners | undefined> {
  if (!owner || name.parts.length > 1) return undefined;
  const owners = await ownersOf(site, owner.parts, name.parts[0] ?? '');
  if (!owners || owners.guessed) return undefined;
  const isMember = async ({ parts }: NameMention) => (await membersOf(site, owners, parts[0])).members.length > 0;
  if (await isMember(name)) return { ...owners, confirmed: true };
  const real = (await Promise.all(neighbours.map(isMember))).filter(Boolean).length;
  const alone = neighbours.length === 0 && name.code && !name.inner;
  const confirmed = alone ? isMemberNoun(noun) : real > 0 && real * 2 >= neighbours.length;
  // "`Job`'s `x`" is also said of types, constants and functions that merely go with it.
  const mayBeField = alone && /^[a-z]/.test(name.written) && isDistinctive(name.written) && !name.call;
  if (!confirmed && !mayBeField) return undefined;
  return (await showsMembers(site, owners)) ? { ...owners, confirmed } : undefined;
}
