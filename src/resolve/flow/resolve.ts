import type { Routine } from '../../model/flow.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Snapshot } from '../../model/source.js';
import { isConstructorName } from '../../source/languages/conventions.js';
import { meaningOf, newSearch } from './meaning.js';
import { routinesIn } from './routines.js';

const targetsByCallee = memoByObject((_: Routine) => new Map<string, Promise<Routine[]>>());

/** The functions that a call in `from` may run: several behind an interface, none when syntax cannot tell. */
export function resolveCall(snapshot: Snapshot, from: Routine, callee: readonly string[]): Promise<Routine[]> {
  return remembered(targetsByCallee(from), callee.join('.'), async () => {
    const targets = new Set<Routine>();
    for (const meaning of await meaningOf(newSearch(snapshot), { path: from.path, routine: from }, callee)) {
      const target = meaning.is === 'type' ? await constructorOf(snapshot, meaning.declaration) : undefined;
      if (meaning.is === 'routine') targets.add(meaning.routine);
      else if (target) targets.add(target);
    }
    return [...targets];
  });
}

async function constructorOf(snapshot: Snapshot, type: { path: string; name: string }): Promise<Routine | undefined> {
  const routines = await routinesIn(snapshot, type.path);
  return routines.find(({ outline }) => outline.className === type.name && isConstructorName(outline.name));
}
