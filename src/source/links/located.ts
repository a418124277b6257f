import type { FileFacts } from '../../model/facts/declarations.js';
import { addUnder } from '../../model/lists.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Located, Snapshot } from '../../model/source.js';

const locatedByPath = memoByObject((_facts: FileFacts) => new Map<string, Located[]>());

function locate(facts: FileFacts | undefined, path: string): Located[] {
  if (!facts) return [];
  return remembered(locatedByPath(facts), path, () => facts.declarations.map((each) => ({ path, ...each })));
}

/** A file's declarations. The same objects are given each time, so they can key a memo. */
export const declarationsIn = async (snapshot: Snapshot, path: string): Promise<Located[]> =>
  locate(await snapshot.analyse('facts', path), path);

/** Finds a file's declarations by a key. Each file is grouped once, as a large one is asked thousands of times. */
function finderBy(keyOf: (each: Located, all: Located[]) => string | undefined) {
  const groupsOf = memoByObject((all: Located[]) => {
    const groups = new Map<string | undefined, Located[]>();
    for (const each of all) addUnder(groups, keyOf(each, all), each);
    return groups;
  });
  return async (snapshot: Snapshot, path: string, key: string): Promise<Located[]> =>
    groupsOf(locate(await snapshot.analyse('facts', path), path)).get(key) ?? [];
}

export const namedIn = finderBy(({ name }) => name);

/** The methods in a file that stand apart from a type of this name. */
export const receivedIn = finderBy(({ receiver }) => receiver);

export async function parentOf(snapshot: Snapshot, declaration: Located): Promise<Located | undefined> {
  if (declaration.parent === undefined) return undefined;
  return (await declarationsIn(snapshot, declaration.path))[declaration.parent];
}

export const identityOf = memoByObject(
  ({ path, line, kind, name, parent }: Located) => `${path}:${line}:${kind}:${name}:${parent}`,
);

const childrenIn = finderBy(({ parent }, all) =>
  parent === undefined ? undefined : identityOf(all[parent] as Located),
);

/** What stands directly inside a declaration. */
export const childrenOf = (snapshot: Snapshot, owner: Located): Promise<Located[]> =>
  childrenIn(snapshot, owner.path, identityOf(owner));
