import type { Attribution } from '../model/binding.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';

export async function attribute(_context: Context, _place: Place): Promise<Attribution> {
  return { about: 'source' };
}
