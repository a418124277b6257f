import type { Context } from '../model/context.js';
import type { Note } from '../model/message.js';
import type { Snapshot } from '../model/source.js';

/** What history says of a name that a snapshot lacks. */
export async function fateOfName(
  _context: Context,
  _name: string,
  _snapshot: Snapshot,
): Promise<{ fate: 'removed' | 'later' | 'never' | 'unknown'; note: Note } | undefined> {
  return undefined;
}
