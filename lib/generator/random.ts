/** A source of uniform 32-bit values. */
export type Random = () => number;

/** Draws from `crypto.getRandomValues`, a batch at a time. */
export function randomFrom(source: { getRandomValues(values: Uint32Array<ArrayBuffer>): unknown }): Random {
  const values = new Uint32Array(256);
  let next = values.length;
  return () => {
    if (next === values.length) {
      source.getRandomValues(values);
      next = 0;
    }
    return values[next++] as number;
  };
}

/** A uniform whole number below `bound`. Values past the last whole multiple would favour the low results. */
export function below(bound: number, random: Random): number {
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const value = random();
    if (value < limit) return value % bound;
  }
}

export function belowBig(bound: bigint, random: Random): bigint {
  let range = 1n << 32n;
  let parts = 1;
  for (; range < bound; parts++) range <<= 32n;
  const limit = range - (range % bound);
  for (;;) {
    let value = 0n;
    for (let part = 0; part < parts; part++) value = (value << 32n) | BigInt(random());
    if (value < limit) return value % bound;
  }
}

export function pick<T>(choices: ArrayLike<T>, random: Random): T {
  return choices[below(choices.length, random)] as T;
}
