/** How much of something each key has. Keys keep the order in which they came, so ties break the same way each time. */
export type Shares<Key> = Map<Key, number>;

export function addTo<Key>(total: Shares<Key>, more: Shares<Key>, weight = 1): Shares<Key> {
  for (const [key, share] of more) total.set(key, (total.get(key) ?? 0) + share * weight);
  return total;
}

export function sumOf(shares: Shares<unknown>): number {
  let sum = 0;
  for (const share of shares.values()) sum += share;
  return sum;
}

/** The same shares, adding up to 1. */
export const normalised = <Key>(shares: Shares<Key>): Shares<Key> => addTo(new Map(), shares, 1 / (sumOf(shares) || 1));

/** The largest few, largest first. */
export const largest = <Key>(shares: Shares<Key>, most = Infinity): Shares<Key> =>
  new Map([...shares].sort((a, b) => b[1] - a[1]).slice(0, most));
