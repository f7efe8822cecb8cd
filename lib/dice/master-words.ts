import { presetRecipe } from '../generator/presets';
import type { WordList } from '../wordlists/wordlist';

/** Dice roll every word that the generator draws, and a few more, so the preset's number is enough for both. */
export function countMasterWords(list: WordList): number {
  return presetRecipe('master', list).words;
}
