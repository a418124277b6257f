import type { Located, Snapshot } from '../../model/source.js';
import { familyOfPath } from '../families.js';
import { type Keywords, keywordsOf, keywordsOfClass, lineageOf } from '../languages/python/usage/classes.js';

/** The keywords that a class or a function takes. Undefined in a language whose calls have none. */
export async function keywordsTaken(snapshot: Snapshot, callable: Located): Promise<Keywords | undefined> {
  if (familyOfPath(callable.path) !== 'python') return undefined;
  if (callable.kind === 'class') return keywordsOfClass(snapshot, await lineageOf(snapshot, callable));
  return keywordsOf(snapshot, [callable]);
}
