import { generate } from '../generator/generate';
import type { Passphrase } from '../generator/passphrase';
import { presetRecipe, strongAs } from '../generator/presets';
import type { Random } from '../generator/random';
import { PRINTABLE } from '../rules/charset';
import type { WordList } from '../wordlists/wordlist';
import { type Rating, UNEXPLAINED_BITS } from './rating';

/** A phrase is worth changing to when it is a thousand times harder to guess. */
const MARGIN_BITS = 10;
const IF_RANDOM_BITS = Math.log2(PRINTABLE.length) - UNEXPLAINED_BITS;

/** What the password would be worth if all that looks random in it is so. A stronger phrase has to beat this. */
export function bitsToBeat({ bits, pieces, lengthBits = 0 }: Rating): number {
  const unexplained = pieces.filter(({ reason }) => reason === 'unknown' || reason === 'extra');
  return unexplained.reduce((sum, { text }) => sum + text.length * IF_RANDOM_BITS, bits + lengthBits);
}

/** A master password, with as many more words as beat the rated one, up to the most that a recipe may have. */
export function strongerPhrase(rating: Rating, list: WordList, random: Random): Passphrase | undefined {
  const recipe = strongAs(bitsToBeat(rating) + MARGIN_BITS, presetRecipe('master', list), list);
  return generate({ recipe, list }, 1, random).phrases[0];
}
