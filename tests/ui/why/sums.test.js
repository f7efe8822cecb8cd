import { expect, test } from 'vitest';
import { dicePhrase } from '../../../lib/dice/dice-phrase';
import { countMasterWords } from '../../../lib/dice/master-words';
import { presetRecipe } from '../../../lib/generator/presets';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { shown } from '../../../lib/generator/strength';
import { recipeBits } from '../../../lib/generator/words/word-plan';
import { charactersToMatch, countDrawnWords } from '../../../lib/ui/why/sums';
import { builtIn, catalogue, EFF_LONG, listOf } from '../../support/lists.js';

const charted = (words, list) => recipeBits({ ...DEFAULT_RECIPE, words }, list);

// A word is log2(7,716) = 12.914 bits, and a character log2(94) = 6.555: 1.970 characters a word.
test.each([
  [3, 38.7, 6],
  [4, 51.7, 8],
  [5, 64.6, 10],
  [6, 77.5, 12],
  [8, 103.3, 16],
  [10, 129.1, 20],
])('%i words of EFF long have %f bits, and take %i random characters to match', (words, bits, characters) => {
  expect([shown(charted(words, EFF_LONG)), charactersToMatch(charted(words, EFF_LONG))]).toEqual([bits, characters]);
});

// The words are 64, 77 and 100 bits divided by the bits of a word, and rounded up.
test.each([
  ['eff-long', 7716, [5, 6, 8]], // 12.914: 4.96, 5.96, 7.74
  ['german', 7646, [5, 6, 8]], // 12.900: 4.96, 5.97, 7.75
  ['reinhold', 6719, [6, 7, 8]], // 12.714: 5.03, 6.06, 7.87
  ['french', 2036, [6, 8, 10]], // 10.992: 5.82, 7.01, 9.10
  ['bauman', 1287, [7, 8, 10]], // 10.330: 6.20, 7.45, 9.68
])('%s draws from %i words, so an account, a master password and a key take %j', (id, drawn, words) => {
  const list = builtIn(id);
  expect(countDrawnWords(list)).toBe(drawn);
  expect(['account', 'master', 'key'].map((use) => presetRecipe(use, list).words)).toEqual(words);
  expect(countMasterWords(list)).toBe(words[1]);
});

test.each([
  [36, 15],
  [2048, 7],
  [46_656, 5],
])('from all of %i words, a master password takes %i', (length, words) => {
  expect(countMasterWords(listOf(Array.from({ length }, (_, place) => `w${place}x`)))).toBe(words);
});

test.each(catalogue.map(({ id }) => id))('on %s, a master password is the chart’s first column of 77 bits', (id) => {
  const list = builtIn(id);
  const words = countMasterWords(list);
  expect([charted(words - 1, list) >= 77, charted(words, list) >= 77]).toEqual([false, true]);
  expect(dicePhrase(Array(words).fill(0), list, DEFAULT_RECIPE).bits).toBeGreaterThanOrEqual(77);
});
