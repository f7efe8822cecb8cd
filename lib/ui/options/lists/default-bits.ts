import { loadWordList } from '../../../extension/load-wordlist';
import type { Preferences } from '../../../extension/storage/schemas';
import { wantedBits } from '../../../generator/plan';
import { recipeIn } from '../../../generator/recipe';
import { shown } from '../../../generator/strength';
import { DEFAULT_LIST, type WordList } from '../../../wordlists/wordlist';

/** The bits of a default phrase of words, from its own list or from another. */
export async function defaultBits(preferences: Preferences, other?: WordList): Promise<number> {
  const list = other ?? (await loadWordList(preferences.list));
  const fallback = await loadWordList(DEFAULT_LIST);
  return shown(wantedBits({ recipe: { ...recipeIn(preferences), mode: 'passphrase' }, list, fallback }));
}
