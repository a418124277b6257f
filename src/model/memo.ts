/** Computes once for each object, for as long as that object lives. */
export function memoByObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** The map's value for a key, computed on first use. */
export function remembered<Key, Value>(map: Map<Key, Value>, key: Key, compute: () => Value): Value {
  if (!map.has(key)) map.set(key, compute());
  return map.get(key) as Value;
}

export function once<Value>(compute: () => Value): () => Value {
  let box: { value: Value } | undefined;
  return () => {
    box ??= { value: compute() };
    return box.value;
  };
}
