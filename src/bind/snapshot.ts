import type { SnapshotBinding } from '../model/binding.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';

export async function bindSnapshot(context: Context, _place: Place): Promise<SnapshotBinding> {
  return { snapshot: context.source.head };
}
