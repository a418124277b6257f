/** How much of something each key has. Keys keep the order in which they came, so ties break the same way each time. */
export type Shares<Key> = Map<Key, number>;

export function addTo<Key>(total: Shares<Key>, more: Shares<Key>, weight = 1): Shares<Key> {
  more.forEach((share, key) => void total.set(key, (total.get(key) ?? 0) + share * weight));
  return total;
}

/** The same shares, adding up to 1. */
export function normalised<Key>(shares: Shares<Key>): Shares<Key> {
  let sum = 0;
  for (const share of shares.values()) sum += share;
  return addTo(new Map(), shares, 1 / (sum || 1));
}

/** The keys with the largest shares, largest first. */
export function topOf<Key>(shares: Shares<Key>, most = Infinity): Key[] {
  const [keys, values] = [[...shares.keys()], [...shares.values()]];
  const order = keys.map((_, at) => at).sort((a, b) => (values[b] as number) - (values[a] as number));
  return order.slice(0, most).map((at) => keys[at] as Key);
}

/** The largest few shares, largest first. */
export const largest = <Key>(shares: Shares<Key>, most: number): Shares<Key> =>
  new Map(topOf(shares, most).map((key) => [key, shares.get(key) as number]));
