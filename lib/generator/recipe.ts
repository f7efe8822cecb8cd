import { DEFAULT_LIST } from '../wordlists/wordlist';

export const WORDS = { min: 3, max: 20 };
export const LONGEST_SEPARATOR = 8;

const FIXED_SEPARATORS = { hyphen: '-', space: ' ', dot: '.', underscore: '_', comma: ',', none: '' };
export const SEPARATORS = ['hyphen', 'space', 'dot', 'underscore', 'comma', 'none', 'custom', 'random'] as const;
export const CAPITALS = ['none', 'first', 'each', 'all', 'oneWord', 'coinFlip'] as const;
export const DIGIT_STYLES = ['off', 'digit', 'number'] as const;

export type Capitals = (typeof CAPITALS)[number];

/** What the user wants. */
export interface Recipe {
  list: string;
  words: number;
  separator: (typeof SEPARATORS)[number];
  /** Used when `separator` is `custom`. */
  customSeparator: string;
  capitals: Capitals;
  digit: (typeof DIGIT_STYLES)[number];
  symbol: boolean;
}

export const DEFAULT_RECIPE: Recipe = {
  list: DEFAULT_LIST,
  words: 6,
  separator: 'hyphen',
  customSeparator: '',
  capitals: 'none',
  digit: 'off',
  symbol: false,
};

/** The text between two words; empty where a random symbol follows each word instead. */
export function separatorOf({ separator, customSeparator }: Recipe): string {
  if (separator === 'custom') return customSeparator.normalize();
  return separator === 'random' ? '' : FIXED_SEPARATORS[separator];
}

/** A control character cannot be typed into a password field, and a leading accent would merge into the word. */
export function isSeparator(text: string): boolean {
  return text.length <= LONGEST_SEPARATOR && !/\p{C}|^\p{M}/u.test(text);
}
