import type { ClassName } from '../rules/adjustment';
import type { CharSet } from '../rules/charset';
import { DEFAULT_LIST } from '../wordlists/wordlist';

export const WORDS = { min: 3, max: 20 };
export const LEAST_BITS = { min: 0, max: 200 };
export const LENGTH = { min: 4, max: 128 };
export const PIN_LENGTH = { min: 4, max: 12 };
export const LONGEST_SEPARATOR = 8;

const FIXED_SEPARATORS = { hyphen: '-', space: ' ', dot: '.', underscore: '_', comma: ',', none: '' };
export const SEPARATORS = ['hyphen', 'space', 'dot', 'underscore', 'comma', 'none', 'custom', 'random'] as const;
export const CAPITALS = ['none', 'first', 'each', 'all', 'oneWord', 'coinFlip'] as const;
export const DIGIT_STYLES = ['off', 'digit', 'number'] as const;

/** Each leaves out the words that someone could not type, or would not want to show. */
export const SWITCHES = ['onlyAToZ', 'sameKeys', 'nothingEmbarrassing'] as const;
export const MODES = ['passphrase', 'characters', 'pin'] as const;

/** What a secret is for. */
export const PURPOSES = ['account', 'master', 'wifi', 'tv', 'answer', 'username'] as const;

export type Purpose = (typeof PURPOSES)[number];
export type Capitals = (typeof CAPITALS)[number];

/** How a phrase of words is made. */
interface WordRecipe {
  list: string;
  words: number;
  /** Words are added until the phrase has this many bits. */
  leastBits: number;
  separator: (typeof SEPARATORS)[number];
  /** Used when `separator` is `custom`. */
  customSeparator: string;
  capitals: Capitals;
  digit: (typeof DIGIT_STYLES)[number];
  symbol: boolean;
}

/** What the user wants. The settings of each mode are kept while another is in use. */
export interface Recipe extends WordRecipe, Record<(typeof SWITCHES)[number], boolean> {
  mode: (typeof MODES)[number];
  length: number;
  classes: ClassName[];
  omittedSymbols: CharSet;
  noLookAlikes: boolean;
  pinLength: number;
  /** The digits and symbols that a site demands follow the last word, and not a random one. */
  extrasLast?: boolean;
}

export const DEFAULT_WORDS: WordRecipe = {
  list: DEFAULT_LIST,
  words: 6,
  leastBits: 0,
  separator: 'hyphen',
  customSeparator: '',
  capitals: 'none',
  digit: 'off',
  symbol: false,
};

export const DEFAULT_RECIPE: Recipe = {
  ...DEFAULT_WORDS,
  onlyAToZ: false,
  sameKeys: false,
  nothingEmbarrassing: false,
  mode: 'passphrase',
  length: 20,
  classes: ['lower', 'upper', 'digit', 'symbol'],
  omittedSymbols: '',
  noLookAlikes: false,
  pinLength: 6,
};

/** The recipe among other settings, without them. */
export function recipeIn(settings: Recipe): Recipe {
  const keys = Object.keys(DEFAULT_RECIPE) as (keyof Recipe)[];
  return Object.fromEntries(keys.map((key) => [key, settings[key]])) as unknown as Recipe;
}

/** The text between two words; empty where a random symbol follows each word instead. */
export function separatorText({ separator, customSeparator }: Recipe): string {
  if (separator === 'custom') return customSeparator.normalize();
  return separator === 'random' ? '' : FIXED_SEPARATORS[separator];
}

/** A control character cannot be typed into a password field, and a leading accent would merge into the word. */
export function isSeparator(text: string): boolean {
  return text.length <= LONGEST_SEPARATOR && !/\p{C}|^\p{M}/u.test(text);
}
