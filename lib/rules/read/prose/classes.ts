import { ALPHANUMERIC, type CharSet, DIGITS, LETTERS, LOWER, PUNCTUATION, UPPER } from '../../charset';
import type { Kind, Token } from './tokens';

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

/** The characters that a token names, or none. */
export function charsIn(token: Token | undefined): CharSet {
  return token ? (token.list?.surely ?? SETS[token.kind] ?? '') : '';
}
