import type { NameBinding } from '../model/binding.js';
import type { NameMention } from '../model/claims/names.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';
import type { Snapshot } from '../model/source.js';

export async function bindName(
  _context: Context,
  _place: Place,
  _name: NameMention,
  _snapshot: Snapshot,
): Promise<NameBinding> {
  return { found: 'absent' };
}
