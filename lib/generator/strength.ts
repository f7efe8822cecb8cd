import type { CharSet } from '../rules/charset';
import { LARGEST_NUMBER, type Layout } from './layout';
import type { WordSpace } from './word-space';

/** One graphics card against a fast hash. */
const GUESSES_PER_SECOND = 1e11;
const WEAK_BELOW = 50;

export type Grade = 'weak' | 'fair' | 'account' | 'master' | 'key';

/** log2 of the equally likely phrases. Where a digit or symbol lands is left out. */
export function layoutBits(layout: Layout, space: WordSpace): number {
  const { words, capitals, marks, extras, lead, trail } = layout;
  const caseBits = capitals === 'coinFlip' ? words : capitals === 'oneWord' ? Math.log2(words) : 0;
  return (
    log2(space.size) +
    (space.vocabulary.caseShows ? caseBits : 0) +
    choiceBits([...Array(words).fill(marks), ...extras, lead, trail].filter(Boolean)) +
    (layout.number ? Math.log2(LARGEST_NUMBER) : 0)
  );
}

/** One uniform choice from each set. */
export function choiceBits(sets: CharSet[]): number {
  return sets.reduce((bits, set) => bits + Math.log2(set.length), 0);
}

function log2(count: bigint): number {
  const shift = Math.max(0, count.toString(16).length * 4 - 64);
  return Math.log2(Number(count >> BigInt(shift))) + shift;
}

/** The figure on screen. Every judgement uses it, so that a word never contradicts the number beside it. */
export function shown(bits: number): number {
  return Math.round(bits * 10) / 10;
}

export function gradeOf(bits: number): Grade {
  const figure = shown(bits);
  if (figure < WEAK_BELOW) return 'weak';
  if (figure < 64) return 'fair';
  if (figure < 77) return 'account';
  return figure < 100 ? 'master' : 'key';
}

/** On average, half of the space is searched. */
export function crackSeconds(bits: number): number {
  return 2 ** (bits - 1) / GUESSES_PER_SECOND;
}
