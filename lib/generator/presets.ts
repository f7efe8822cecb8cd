import { DEFAULT_LIST, type WordList } from '../wordlists/wordlist';
import { DEFAULT_RECIPE, DEFAULT_WORDS, type Recipe, recipeIn, WORDS } from './recipe';
import { GRADES } from './strength';
import { strongAs } from './words/word-plan';

const SHORT_LIST = 'eff-short-1';

/** The first three take the fewest words that earn their grade. The others' `bits` are those of an EFF list. */
export const PRESETS = {
  account: { bits: GRADES.account, recipe: { words: WORDS.min } },
  master: { bits: GRADES.master, recipe: { words: WORDS.min } },
  key: { bits: GRADES.key, recipe: { words: WORDS.min } },
  phone: { bits: 82.7, recipe: { words: 8 } },
  punctuated: { bits: 66.7, recipe: { words: 3, separator: 'random', capitals: 'coinFlip', digit: 'number' } },
} satisfies Record<string, { bits: number; recipe: Partial<Recipe> }>;

export type Preset = keyof typeof PRESETS;

/** A preset keeps the user's list, except that Phone swaps EFF's long words for short ones and the others swap back. */
export function listForPreset(preset: Preset, current: Recipe): string {
  if (preset === 'phone') return current.list === DEFAULT_LIST ? SHORT_LIST : current.list;
  return current.list === SHORT_LIST && current.words === PRESETS.phone.recipe.words ? DEFAULT_LIST : current.list;
}

/** The preset on this list, with as many more words as keep its strength. */
export function presetRecipe(preset: Preset, list: WordList, current: Recipe = DEFAULT_RECIPE): Recipe {
  const { bits, recipe: settings } = PRESETS[preset];
  const recipe: Recipe = {
    ...recipeIn(current),
    ...DEFAULT_WORDS,
    customSeparator: current.customSeparator,
    ...settings,
    mode: 'passphrase',
    list: list.id,
  };
  return strongAs(bits, recipe, list);
}
