import { ALPHANUMERIC, type CharSet, DIGITS, LETTERS, LOWER, PUNCTUATION, UPPER } from '../../../charset';
import type { Meaning } from '../../../language/language';

/**
 * Beside a language's meanings: `sample` is a run such as "aaa", `marks` is punctuation that has yet to be told from a
 * `list` of symbols or a `pause`, `orEqual` is inclusive and may stand before its number, and a `compound` is two nouns
 * joined. A `number` becomes a `size` (a length), a `pool` ("3 of these"), an `amount`, or the `quantity` of a class.
 */
export type Kind =
  | Meaning
  | ('unknown' | 'sample' | 'marks' | 'list' | 'pause' | 'colon' | 'stop' | 'orEqual' | 'compound')
  | ('number' | 'size' | 'pool' | 'amount');

export const COMPARISONS = ['atLeast', 'atMost', 'exactly', 'orMore', 'orFewer', 'moreThan', 'fewerThan'] as const;
export type Comparison = (typeof COMPARISONS)[number];

export interface Quantity {
  value: number;
  /** The other end of a range. */
  upTo?: number;
  comparison?: Comparison;
  /** A size that names no unit is a length only where the words around it say so. */
  unit?: 'characters' | 'digits';
}

/** A list of symbols has two readings, since brackets, commas and a full stop may or may not belong to it. */
export interface SymbolList {
  /** Safe to use, where the list says what is allowed. */
  surely: CharSet;
  /** To be avoided, where it says what is not. */
  possibly: CharSet;
  /** It trails off in dots, so there are more. */
  open: boolean;
}

export interface Sense {
  /** A word may mean several things at once: "longer than" is a comparison, and speaks of length. */
  kinds: Kind[];
  value?: number;
  list?: SymbolList;
}

export interface Token extends Sense {
  text: string;
  /** Where it ends in its normalised line. */
  end: number;
  quantity?: Quantity;
}

function hasKind(token: Sense | undefined, kinds: Kind[]): boolean {
  for (const kind of token?.kinds ?? []) if (kinds.includes(kind)) return true;
  return false;
}

export const is = (token: Sense | undefined, ...kinds: Kind[]): boolean => hasKind(token, kinds);

export const mentions = (tokens: Token[], ...kinds: Kind[]): boolean => tokens.some((token) => hasKind(token, kinds));

export const locate = (tokens: Token[], ...kinds: Kind[]): number => tokens.findIndex((token) => hasKind(token, kinds));

export const select = (tokens: Token[], ...kinds: Kind[]): Token[] => tokens.filter((token) => hasKind(token, kinds));

const SETS: Partial<Record<Kind, CharSet>> = {
  lower: LOWER,
  upper: UPPER,
  bothCases: LETTERS,
  letter: LETTERS,
  digit: DIGITS,
  alphanumeric: ALPHANUMERIC,
  symbol: PUNCTUATION,
  space: ' ',
};

export const CLASSES = Object.keys(SETS) as Kind[];
export const LINKS: Kind[] = ['and', 'or', 'but', 'pause'];
export const NEGATIONS: Kind[] = ['not', 'refused', 'without'];
/** The words that settle what kind of sentence it is. */
export const MODALS: Kind[] = [...NEGATIONS, 'must', 'needed', 'missing', 'may', 'permitted', 'optional'];
export const VERBS: Kind[] = [...MODALS, 'has', 'consists', 'is'];

/** The characters that a token names, or none. */
export function charsIn(token: Token | undefined): CharSet {
  return token?.list?.surely ?? token?.kinds.map((kind) => SETS[kind] ?? '').join('') ?? '';
}
