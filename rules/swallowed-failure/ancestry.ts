import type { Located, Snapshot } from '../../src/model/source.js';

const MOST_GENERATIONS = 5;

/** The classes that one of the source's classes descends from, itself first. Empty when the source does not declare it. */
export async function lineageOf(snapshot: Snapshot, name: string): Promise<string[]> {
  const lineage: string[] = [];
  for (let next: string | undefined = name; next && lineage.length < MOST_GENERATIONS; ) {
    const declared: Located[] = await snapshot.declarations(next);
    const found = declared.find(({ kind }) => kind === 'class');
    if (found || lineage.length > 0) lineage.push(next);
    next = found?.supertypes?.[0]?.split('.').at(-1);
  }
  return lineage;
}
