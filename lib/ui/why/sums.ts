import { DEFAULT_RECIPE } from '../../generator/recipe';
import { countBits } from '../../generator/strength';
import { recipeBits } from '../../generator/words/word-plan';
import { ALPHANUMERIC, COMMON_SYMBOLS, DIGITS, PUNCTUATION } from '../../rules/charset';
import type { WordList } from '../../wordlists/wordlist';

/** Each is drawn freely. Demanding one of every kind would cost bits that no reader could work out. */
export const KEYBOARD = ALPHANUMERIC + PUNCTUATION;

export function bitsForDraws(draws: number, choices: number): number {
  return countBits({ kind: 'list', words: draws, listSize: choices });
}

/** How many of the list's words the default recipe draws from. */
export function countDrawnWords(list: WordList): number {
  return Math.round(2 ** (recipeBits(DEFAULT_RECIPE, list) / DEFAULT_RECIPE.words));
}

export function charactersToMatch(bits: number): number {
  return Math.ceil(bits / bitsForDraws(1, KEYBOARD.length));
}

/** How many ways each addition can turn out. */
export function countChoices(list: WordList): Record<'word' | 'digit' | 'symbol' | 'capital', number> {
  return { word: countDrawnWords(list), digit: DIGITS.length, symbol: COMMON_SYMBOLS.length, capital: 1 };
}
