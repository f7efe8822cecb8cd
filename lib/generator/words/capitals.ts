import { below, type Random } from '../random';
import type { Capitals } from '../recipe';

export type Casing = 'plain' | 'title' | 'upper';

/** The ways in which each style may write a word. */
export const CASINGS: Record<Capitals, Casing[]> = {
  none: ['plain'],
  first: ['plain', 'title'],
  each: ['title'],
  all: ['upper'],
  oneWord: ['plain', 'upper'],
  coinFlip: ['plain', 'title'],
};

export function write(word: string, casing: Casing): string {
  if (casing === 'plain') return word;
  const written = casing === 'upper' ? word.toUpperCase() : word.charAt(0).toUpperCase() + word.slice(1);
  // A few Greek letters decompose in capitals, and they grow when they do.
  return written.length === word.length ? written : written.normalize();
}

/** The casing of each word in turn. `random` is used by `oneWord` and `coinFlip` only. */
export function casingsFor(capitals: Capitals, words: number, random: Random): Casing[] {
  const [usual, other = usual] = CASINGS[capitals] as [Casing, Casing?];
  const casings = Array<Casing>(words).fill(usual);
  casings[capitals === 'oneWord' ? below(words, random) : 0] = other;
  return capitals === 'coinFlip' ? casings.map(() => (below(2, random) === 1 ? other : usual)) : casings;
}
