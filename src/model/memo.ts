/** Computes once for each object, for as long as that object lives. */
export function memoByObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => values.get(key) ?? remembered(values, key, compute);
}

const MOST_TEXTS = 200_000;

/** Computes once for each text. It forgets them all now and then, so that a process that stays up does not grow. */
export function memoByText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    if (values.size > MOST_TEXTS) values.clear();
    return values.get(text) ?? remembered(values, text, compute);
  };
}

/** A list that is kept and asked about often, as a set. */
export const setOf = memoByObject((list: readonly string[]): ReadonlySet<string> => new Set(list));

type Table<Key, Value> = Pick<Map<Key, Value>, 'get' | 'has'> & { set(key: Key, value: Value): unknown };

/** The map's value for a key, computed on first use. */
export function remembered<Key, Value>(map: Table<Key, Value>, key: Key, compute: (key: Key) => Value): Value {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as Value;
  const value = compute(key);
  map.set(key, value);
  return value;
}

export function once<Value>(compute: () => Value): () => Value {
  let box: { value: Value } | undefined;
  return () => {
    box ??= { value: compute() };
    return box.value;
  };
}
