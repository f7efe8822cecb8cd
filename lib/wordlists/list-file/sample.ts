/** Rows looked at to tell a file's layout. */
const SAMPLE = 400;

/** Items spread over the whole length. */
export function spreadSample<Item>(items: Item[]): Item[] {
  const step = Math.max(1, Math.floor(items.length / SAMPLE));
  return Array.from({ length: Math.ceil(items.length / step) }, (_, place) => items[place * step] as Item);
}

/** Neighbours from the middle. In a sorted file, a value's repeats are next to it, and a spread sample misses them. */
export function middleSample<Item>(items: Item[]): Item[] {
  const start = Math.max(0, Math.floor(items.length / 2) - SAMPLE);
  return items.slice(start, start + 2 * SAMPLE);
}

export function share<Item>(items: Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function distinctShare(values: unknown[]): number {
  return values.length === 0 ? 0 : new Set(values).size / values.length;
}

export function commonest<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
