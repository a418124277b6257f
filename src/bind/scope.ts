import type { Ring } from '../model/binding.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';
import type { Snapshot } from '../model/source.js';

/** Innermost first, each worked out only when it is reached. */
export async function* ringsAround(_context: Context, _place: Place, _snapshot: Snapshot): AsyncGenerator<Ring> {
  yield* [];
}
