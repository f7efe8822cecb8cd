import { generate } from '../generator/generate';
import type { Passphrase } from '../generator/passphrase';
import { presetRecipe } from '../generator/presets';
import type { Random } from '../generator/random';
import { strongAs } from '../generator/words/word-plan';
import type { WordList } from '../wordlists/wordlist';
import type { Rating } from './rating';

/** A phrase is worth changing to when it is a thousand times harder to guess. */
const MARGIN_BITS = 10;

/** A master password, with as many more words as beat the rated one, up to the most that a recipe may have. */
export function strongerPhrase({ bits = 0 }: Rating, list: WordList, random: Random): Passphrase | undefined {
  const recipe = strongAs(bits + MARGIN_BITS, presetRecipe('master', list), list);
  return generate({ recipe, list }, 1, random).phrases[0];
}
