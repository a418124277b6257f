/** Adds an item to a key's list. A list that began empty would take room for seventeen. */
export function addUnder<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, T[]>();
  for (const item of items) addUnder(groups, keyOf(item), item);
  return groups as Map<string, [T, ...T[]]>;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The words of a text, as a set. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));
