import type { UsableWords } from '../generator/words/usable-words';

/** What fewer draws than this show is not put down to chance. There are several such tests, and each costs true draws. */
export const RARE = 1 / 1000;

/** The Poisson chance of fewer than `count` events, where `mean` are expected. */
export function chanceOfFewer(count: number, mean: number): number {
  let chance = 0;
  for (let events = 0, term = Math.exp(-mean); events < count; term *= mean / ++events) chance += term;
  return chance;
}

/** The chance that so many words from a pool have at most this many letters together. */
export function chanceOfLength(pool: UsableWords, words: number, letters: number): number {
  let shares = new Float64Array(letters + 1).fill(1, 0, 1);
  for (let drawn = 0; drawn < words; drawn++) {
    const next = new Float64Array(letters + 1);
    for (const { length, choices } of pool.lengths) {
      const share = Number(choices) / pool.size;
      for (let total = length; total <= letters; total++)
        next[total] = (next[total] as number) + (shares[total - length] as number) * share;
    }
    shares = next;
  }
  return shares.reduce((sum, share) => sum + share);
}
