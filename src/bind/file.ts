import type { FileBinding } from '../model/binding.js';
import type { FileMention } from '../model/claims/files.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';
import type { Snapshot } from '../model/source.js';

export async function bindFile(
  _context: Context,
  _place: Place,
  _file: FileMention,
  snapshot: Snapshot,
): Promise<FileBinding> {
  return { found: 'absent', snapshot };
}
