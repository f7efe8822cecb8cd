type Cache<Key, Value> = Map<Key, Value> | WeakMap<Key & object, Value>;

/** The value under a key, made on first use. */
export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const map = cache as Map<Key, Value>;
  if (!map.has(key)) map.set(key, make());
  return map.get(key) as Value;
}
