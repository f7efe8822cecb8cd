import { dicePhrase } from '../../lib/dice/dice-phrase';
import { generate } from '../../lib/generator/generate';
import { below } from '../../lib/generator/random';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { findGrade, GRADES } from '../../lib/generator/strength';
import { createRater } from '../../lib/rating/rate';
import sites from '../../lib/rules/read/known-sites.json';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { readDictionaries } from '../../scripts/dictionaries.js';
import { builtIn, catalogue, EFF_LONG } from './lists.js';
import { seeded } from './random.js';

export const LISTS = catalogue.map(({ id }) => builtIn(id));
export const SITE_RULES = [...new Set(Object.values(sites))];
export const dictionaries = readDictionaries();
export const rate = createRater(LISTS, dictionaries);

const step = (bits) => Object.keys(GRADES).indexOf(findGrade(bits));
export const isStrong = (text) => rate(text).bits >= GRADES.account;

/** `excess` and `steps` are the bits and the grades by which a rating is above the truth. No figure is far below. */
function compare({ text, bits: truth }, rater = rate) {
  const { kind, bits } = rater(text);
  if (bits === undefined) return { text, kind, excess: -Infinity, steps: -Infinity };
  return { text, kind, excess: bits - truth, steps: step(bits) - step(truth) };
}

export function rateGenerated({ recipe, list = EFF_LONG, ...request }, count, seed = 1, rater = rate) {
  const { phrases } = generate({ ...request, list, recipe: { ...DEFAULT_RECIPE, ...recipe } }, count, seeded(seed));
  return phrases.map((phrase) => compare(phrase, rater));
}

export function rateFills(rule, count, seed) {
  return rateGenerated({ policy: readPasswordRules(rule, 'site'), floor: 64, addCapitalAndDigit: true }, count, seed);
}

export function rateRolled(list, recipe, count, seed = 1) {
  const random = seeded(seed);
  return Array.from({ length: count }, () => {
    const indexes = Array.from({ length: 6 }, () => below(list.words.length, random));
    return compare(dicePhrase(indexes, list, { ...DEFAULT_RECIPE, ...recipe }));
  });
}
