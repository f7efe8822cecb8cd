const RUNS = 20;
const RUN = 20;

/** Enough items to tell a file's layout: runs of neighbours, since a sorted file has its repeats side by side. */
export function sample<Item>(items: Item[]): Item[] {
  const step = Math.max(RUN, Math.floor(items.length / RUNS));
  const runs = Math.ceil(items.length / step);
  return Array.from({ length: runs }, (_, run) => items.slice(run * step, run * step + RUN)).flat() as Item[];
}

export function share<Item>(items: Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function distinctShare(values: unknown[]): number {
  return new Set(values).size / values.length;
}

export function commonest<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
