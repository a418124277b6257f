/** Lets the cache learn what a kept promise was computed from, so that all who are given it depend on the same. */
export interface MemoWatcher {
  compute<Key, Value>(compute: (key: Key) => Value, key: Key): Value;
  reuse(value: Promise<unknown>): void;
}

let watcher: MemoWatcher | undefined;

export function watchMemos(by: MemoWatcher | undefined): void {
  watcher = by;
}

function computed<Key, Value>(compute: (key: Key) => Value, key: Key): Value {
  return watcher ? watcher.compute(compute, key) : compute(key);
}

function reused<Value>(value: Value): Value {
  if (watcher && value instanceof Promise) watcher.reuse(value);
  return value;
}

/** Computes once for each object, for as long as that object lives. */
export function memoByObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => reused(values.get(key)) ?? remembered(values, key, compute);
}

const MOST_TEXTS = 200_000;

/** Computes once for each text. It forgets them all now and then, so that a process that stays up does not grow. */
export function memoByText<Value>(compute: (text: string) => Value): (text: string) => Value {
  const values = new Map<string, Value>();
  return (text) => {
    if (values.size > MOST_TEXTS) values.clear();
    return reused(values.get(text)) ?? remembered(values, text, compute);
  };
}

/** A list that is kept and asked about often, as a set. */
export const setOf = memoByObject((list: readonly string[]): ReadonlySet<string> => new Set(list));

type Table<Key, Value> = Pick<Map<Key, Value>, 'get' | 'has'> & { set(key: Key, value: Value): unknown };

/** The map's value for a key, computed on first use. */
export function remembered<Key, Value>(map: Table<Key, Value>, key: Key, compute: (key: Key) => Value): Value {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return reused(known as Value);
  const value = computed(compute, key);
  map.set(key, value);
  return value;
}

export function once<Value>(compute: () => Value): () => Value {
  let box: { value: Value } | undefined;
  return () => {
    if (box) return reused(box.value);
    box = { value: computed(compute, undefined) };
    return box.value;
  };
}
