import type { CharSet } from '../rules/charset';
import type { StringSpace } from './characters/string-space';
import { LARGEST_NUMBER, type Layout } from './words/layout';
import type { WordSpace } from './words/word-space';

/** Assumed rates: a login page that hardly slows guessing down, and one graphics card against each kind of hash. */
export const GUESSES_PER_SECOND = { online: 100, slowHash: 1e4, fastHash: 1e11 };
const ARITHMETIC_ERROR = 1e-9;
/** The bits at which each grade starts. */
export const GRADES = { weak: 0, fair: 50, account: 64, master: 77, key: 100 };

type Grade = keyof typeof GRADES;
export type Attacker = keyof typeof GUESSES_PER_SECOND;

/** The random choices that make a password. */
export type Choices =
  | { kind: 'words'; layout: Layout; space: WordSpace }
  /** One of a set of strings that has been counted. */
  | { kind: 'strings'; space: StringSpace }
  /** For each position, the fewest characters that it is ever drawn from. */
  | { kind: 'characters'; sets: CharSet[] }
  /** For each card that is dealt, the fewest cards that it is ever drawn from, and the most copies of it among them. */
  | { kind: 'deck'; deals: { cards: number; copies: number }[] }
  /** Words drawn freely from a whole list, as dice draw them. */
  | { kind: 'list'; words: number; listSize: number };

/**
 * The only place where bits are added up: no result of these choices is likelier than 2^-bits. `accepted` is a lower
 * bound on the share of draws that the rules take. Redrawing the others makes each remaining result likelier.
 */
export function countBits(choices: Choices, accepted = 1): number {
  return Math.max(0, drawnBits(choices) + Math.log2(accepted));
}

function drawnBits(choices: Choices): number {
  if (choices.kind === 'list') return choices.words * Math.log2(choices.listSize);
  if (choices.kind === 'words') return layoutBits(choices.layout, choices.space);
  if (choices.kind === 'strings') return log2(choices.space.size);
  if (choices.kind === 'characters') return setBits(choices.sets);
  return choices.deals.reduce((bits, { cards, copies }) => bits + Math.log2(cards / copies), 0);
}

/** Where a digit or symbol lands is left out. */
function layoutBits(layout: Layout, space: WordSpace): number {
  const { words, capitals, marks, extras, lead, trail } = layout;
  const caseBits = capitals === 'coinFlip' ? words : capitals === 'oneWord' ? Math.log2(words) : 0;
  return (
    log2(space.size) +
    // The tail's length is fixed, so a text splits into words and tail in only one way.
    (layout.tail ? log2(layout.tail.size) : 0) +
    (space.usable.caseShows ? caseBits : 0) +
    setBits([...Array(words).fill(marks), ...extras, lead, trail].filter(Boolean)) +
    (layout.number ? Math.log2(LARGEST_NUMBER) : 0)
  );
}

/** One uniform choice from each set. */
function setBits(sets: CharSet[]): number {
  return sets.reduce((bits, set) => bits + Math.log2(set.length), 0);
}

function log2(count: bigint): number {
  const shift = Math.max(0, count.toString(16).length * 4 - 64);
  return Math.log2(Number(count >> BigInt(shift))) + shift;
}

/**
 * The figure on screen: the nearest tenth, but never a whole number that the bits do not reach. Floors and grades are
 * whole numbers, so judging by this figure is judging by the bits, and no word contradicts the number beside it.
 */
export function shown(bits: number): number {
  const tenths = Math.round(bits * 10);
  return (tenths % 10 === 0 && tenths / 10 > bits + ARITHMETIC_ERROR ? tenths - 1 : tenths) / 10;
}

export function findGrade(bits: number): Grade {
  return (Object.keys(GRADES) as Grade[]).findLast((grade) => shown(bits) >= GRADES[grade]) ?? 'weak';
}

/** On average, half of the space is searched. */
export function crackSeconds(bits: number, attacker: Attacker): number {
  return 2 ** (bits - 1) / GUESSES_PER_SECOND[attacker];
}
