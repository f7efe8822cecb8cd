import { expect, test, vi } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { listForPreset, presetRecipe } from '../../lib/generator/presets';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { findGrade, shown } from '../../lib/generator/strength';
import { recipeBits } from '../../lib/generator/words/word-plan';
import { crackTimeText } from '../../lib/ui/text/figures';
import messages from '../../public/_locales/en/messages.json';
import { builtIn, EFF_LONG, listOf } from '../support/lists.js';
import { seeded } from '../support/random.js';

vi.mock('webextension-polyfill', () => ({
  default: {
    runtime: { id: 'wordroll' },
    i18n: {
      getUILanguage: () => 'en-US',
      getMessage: (key, values) => messages[key].message.replace(/\$(\d)/g, (_, place) => values[place - 1]),
    },
  },
}));

const bitsOf = (changes, list = EFF_LONG) => recipeBits({ ...DEFAULT_RECIPE, ...changes }, list);

test.each([
  [4, '51.7', '41.4', 'About 5 hours'],
  [5, '64.6', '51.7', 'About 4.5 years'],
  [6, '77.5', '62.0', 'About 35 thousand years'],
  [8, '103.4', '82.7', 'About 2.1 trillion years'],
])('%i words of a whole list give the published %s bits, or %s from a short list', (words, long, short, time) => {
  const [longBits, ...shortBits] = ['eff-long', 'eff-short-1', 'eff-short-2'].map((id) =>
    bitsOf({ words, separator: 'space' }, listOf(builtIn(id).words)),
  );
  expect([longBits, ...shortBits].map((bits) => bits.toFixed(1))).toEqual([long, short, short]);
  expect(crackTimeText(longBits)).toContain(time);
});

test.each([
  [{ digit: 'digit' }, 3.32, /^[a-z-]+\d[a-z-]*$/],
  [{ symbol: true }, 3.32, /^[a-z-]+[!#$%&*+=?@][a-z-]*$/],
  [{ digit: 'number' }, 9.96, /^[a-z-]+[1-9]\d{0,2}$/],
  [{ capitals: 'oneWord' }, 2.58, /^[a-z-]*[A-Z-]{3,}[a-z-]*$/],
  [{ capitals: 'coinFlip' }, 6, /^([A-Za-z][a-z]*-?)+$/],
  [{ separator: 'random' }, 30, /^([a-z-]+[^a-z\d ]){6}$/],
  [{ capitals: 'first', separator: 'space' }, 0, /^[A-Z][a-z-]+( [a-z-]+){5}$/],
  [{ capitals: 'each', separator: 'none' }, 0, /^([A-Z][a-z-]+){6}$/],
  [{ capitals: 'all', separator: 'dot' }, 0, /^[A-Z-]+(\.[A-Z-]+){5}$/],
  [{ separator: 'custom', customSeparator: ' <> ' }, 0, /^[a-z-]+( <> [a-z-]+){5}$/],
  [{ separator: 'custom', customSeparator: '' }, 0, /^[a-z-]+$/],
])('%j adds %f bits', (changes, added, shape) => {
  const { phrases } = generate({ recipe: { ...DEFAULT_RECIPE, ...changes }, list: EFF_LONG }, 100, seeded());
  expect(phrases).toHaveLength(100);
  for (const { text, bits } of phrases) {
    expect(text).toMatch(shape);
    expect(bits - 6 * Math.log2(7720)).toBeCloseTo(added, 1);
  }
});

test.each([
  ['account', 5, '64.6', 'account'],
  ['master', 6, '77.5', 'master'],
  ['key', 8, '103.3', 'key'],
  ['phone', 8, '82.7', 'master'],
  ['punctuated', 3, '66.7', 'account'],
])('the %s preset has %i words and %s bits', (preset, words, bits, grade) => {
  const list = builtIn(listForPreset(preset, DEFAULT_RECIPE));
  const recipe = presetRecipe(preset, list);
  expect([recipe.words, recipeBits(recipe, list).toFixed(1), findGrade(recipeBits(recipe, list))]).toEqual([
    words,
    bits,
    grade,
  ]);
});

test('a preset adds words on a smaller list', () => {
  expect(presetRecipe('master', builtIn('eff-short-2')).words).toBe(8);
});

test('rounding never lifts a figure to a floor or a grade that it does not reach', () => {
  expect([49.94, 49.96, 50, 63.99].map(findGrade)).toEqual(['weak', 'weak', 'fair', 'fair']);
  expect([51.66, 63.99, 64.04, 16 * Math.log2(16), 0].map(shown)).toEqual([51.7, 63.9, 64, 64, 0]);
});

test('case counts for nothing where a word has none', () => {
  const list = listOf(['ant', 'bee', 'cat', '42']);
  expect(bitsOf({ capitals: 'coinFlip' }, list)).toBe(12);
});
