import type { Candidate } from '../model/binding.js';
import type { NameMention } from '../model/claims/names.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';
import type { Snapshot } from '../model/source.js';
import { bindName } from './name.js';

/** The declarations that a name may mean where it stands, best first. */
export async function resolveName(
  context: Context,
  place: Place,
  name: NameMention,
  snapshot: Snapshot,
): Promise<Candidate[]> {
  const binding = await bindName(context, place, name, snapshot);
  if (binding.found !== 'declared') return [];
  const certainty = binding.candidates.length === 1 ? 'scoped' : 'lexical';
  return binding.candidates.map((declaration) => ({ declaration, certainty }));
}
