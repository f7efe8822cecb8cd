import { DEFAULT_RECIPE } from '../../generator/recipe';
import { countBits } from '../../generator/strength';
import { recipeBits } from '../../generator/words/word-plan';
import { ALPHANUMERIC, PUNCTUATION } from '../../rules/charset';
import type { WordList } from '../../wordlists/wordlist';

/** Each is drawn freely. Demanding one of every kind would cost bits that no reader could work out. */
export const KEYBOARD = ALPHANUMERIC + PUNCTUATION;

export function bitsPerDraw(choices: number): number {
  return countBits({ kind: 'list', words: 1, listSize: choices });
}

/** How many of the list's words the default recipe draws from. */
export function countDrawnWords(list: WordList): number {
  return Math.round(2 ** (recipeBits(DEFAULT_RECIPE, list) / DEFAULT_RECIPE.words));
}

export function charactersToMatch(bits: number): number {
  return Math.ceil(bits / bitsPerDraw(KEYBOARD.length));
}
