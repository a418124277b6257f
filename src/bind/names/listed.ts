import type { SymbolClaim } from '../../model/claims/names.js';
import type { Site } from './declared.js';
import { memberNamed, type Owners, ownersOf } from './members.js';

/** The type that a sentence, list or table gives a name as a member of, when the source bears that reading out. */
export async function listedOwnerOf(
  site: Site,
  { name, owner, noun, neighbours }: SymbolClaim,
): Promise<(Owners & { confirmed: boolean }) | undefined> {
  const [word = ''] = name.parts;
  if (!owner || name.inner || name.parts.length > 1) return undefined;
  const owners = await ownersOf(site, owner.parts);
  if (!owners || owners.guessed) return undefined;
  const real = neighbours.filter(({ parts }) => memberNamed(owners, parts[0] ?? '').length > 0).length;
  const confirmed = real > 0 && real * 2 >= neighbours.length;
  const named = (noun === 'field' || noun === 'option' || noun === 'callable') && neighbours.length === 0;
  return confirmed || named || memberNamed(owners, word).length > 0 ? { ...owners, confirmed } : undefined;
}
