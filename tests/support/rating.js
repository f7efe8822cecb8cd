import { generate } from '../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { patternRater } from '../../lib/rating/patterns';
import { rate } from '../../lib/rating/rate';
import { indexWords } from '../../lib/rating/word-index';
import { readDictionaries } from '../../scripts/dictionaries.js';
import { builtIn, catalogue } from './lists.js';
import { seeded } from './random.js';

export const LISTS = catalogue.map(({ id }) => builtIn(id));
export const dictionaries = readDictionaries();
export const patterns = patternRater(dictionaries);

export function raterOf(lists) {
  const index = indexWords(lists);
  return (text) => rate(text, index, patterns);
}

export const rated = raterOf(LISTS);

/** Seeded phrases, each with the bits by which its rating is above the truth, from the lowest to the highest. */
export function excesses({ recipe, ...request }, count, { seed = 1, rater = rated } = {}) {
  return generate({ ...request, recipe: { ...DEFAULT_RECIPE, ...recipe } }, count, seeded(seed))
    .phrases.map(({ text, bits }) => ({ text, excess: rater(text).bits - bits }))
    .sort((a, b) => a.excess - b.excess);
}
