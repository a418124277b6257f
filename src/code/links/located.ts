import type { FileFacts } from '../../model/facts/declarations.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { Located, Snapshot } from '../../model/source.js';

const locatedByPath = memoByObject((_facts: FileFacts) => new Map<string, Located[]>());

/** A file's declarations. The same objects are given each time, so they can key a memo. */
export async function declarationsIn(snapshot: Snapshot, path: string): Promise<Located[]> {
  const facts = await snapshot.analyse('facts', path);
  if (!facts) return [];
  return remembered(locatedByPath(facts), path, () => facts.declarations.map((each) => ({ ...each, path })));
}

export async function parentOf(snapshot: Snapshot, declaration: Located): Promise<Located | undefined> {
  if (declaration.parent === undefined) return undefined;
  return (await declarationsIn(snapshot, declaration.path))[declaration.parent];
}

export const identityOf = memoByObject(
  ({ path, line, kind, name, parent }: Located) => `${path}:${line}:${kind}:${name}:${parent}`,
);

const childrenByParent = memoByObject((all: Located[]) => {
  const children = new Map<string, Located[]>();
  for (const each of all) {
    const parent = each.parent === undefined ? undefined : all[each.parent];
    if (parent) remembered(children, identityOf(parent), () => []).push(each);
  }
  return children;
});

/** What stands directly inside a declaration. */
export async function childrenOf(snapshot: Snapshot, owner: Located): Promise<Located[]> {
  return childrenByParent(await declarationsIn(snapshot, owner.path)).get(identityOf(owner)) ?? [];
}
