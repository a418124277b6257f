import type { Routine } from '../../model/flow.js';
import type { Snapshot } from '../../model/source.js';
import { routinesIn } from './routines.js';

/** The functions that a call in `from` may run. */
export async function resolveCall(snapshot: Snapshot, from: Routine, callee: readonly string[]): Promise<Routine[]> {
  const isLocal = callee.length === 1 || (callee.length === 2 && callee[0] === 'this');
  const routines = isLocal ? await routinesIn(snapshot, from.path) : [];
  return routines.filter(({ outline }) => outline.name === callee.at(-1));
}
