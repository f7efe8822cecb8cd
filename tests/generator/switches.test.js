import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { PRESETS, presetRecipe } from '../../lib/generator/presets';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { seeded } from '../support/random.js';

const linesOf = (name) =>
  readFileSync(new URL(`../../wordlists/${name}.txt`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n');
const listOf = (id) => ({ id, words: linesOf(id), embarrassing: linesOf(`${id}.embarrassing`), fitForDice: true });
const [EFF, FRENCH, KANA] = ['eff-long', 'french', 'japanese'].map(listOf);
// The three rows of letter keys, as each layout has them.
const LAYOUTS = ['qwertyuiop asdfghjkl; zxcvbnm', 'qwertzuiop asdfghjklö yxcvbnm', 'azertyuiop qsdfghjklm wxcvbn,'];
const staysPut = (text) =>
  [...text.toLowerCase()].every((char) =>
    LAYOUTS.every((keys) => keys.includes(char) && keys.indexOf(char) === LAYOUTS[0].indexOf(char)),
  );

function made(switches, list, { rules = '', ...request } = {}) {
  const policy = readPasswordRules(rules, 'passwordrules');
  const recipe = { ...DEFAULT_RECIPE, list: list.id, ...switches };
  return generate({ recipe, list, fallback: EFF, floor: 64, policy, ...request }, 40, seeded(1)).phrases;
}

test.each([
  ['onlyAToZ', FRENCH, (word) => /^[a-z]+$/.test(word)],
  ['sameKeys', EFF, staysPut],
  ['nothingEmbarrassing', EFF, (word) => !EFF.embarrassing.includes(word)],
])('%s draws only from the words that it leaves, and counts only those', (name, list, isKept) => {
  const phrases = made({ [name]: true, separator: 'space' }, list);
  expect(phrases.flatMap(({ text }) => text.split(' ')).filter((word) => !isKept(word))).toEqual([]);
  expect(phrases[0].bits).toBeCloseTo(6 * Math.log2(list.words.filter(isKept).length), 6);
});

test.each([{}, { separator: 'random', digit: 'number', symbol: true, capitals: 'each' }])(
  'the same keys hold for separators, digits and symbols too, also in a fill: %o',
  (format) => {
    for (const rules of ['', 'maxlength: 20', 'maxlength: 14', 'allowed: lower, upper, digit'])
      expect(
        made({ sameKeys: true, ...format }, EFF, { rules, addCapitalAndDigit: true }).filter(
          ({ text, bits }) => !staysPut(text) || bits < 64,
        ),
      ).toEqual([]);
  },
);

test("the same keys give way to a site's demand and to the floor, and to nothing more", () => {
  const demanded = made({ sameKeys: true }, EFF, { rules: 'required: digit; allowed: ascii-printable' });
  expect(demanded.filter(({ text }) => !/\d/.test(text) || !staysPut(text.replace(/\d/, '')))).toEqual([]);
  expect(made({ sameKeys: true }, EFF, { rules: 'maxlength: 11' })[0].bits).toBeGreaterThanOrEqual(64);
});

test('a list that a switch empties gives way to the default list, at full strength', () => {
  expect(made({ onlyAToZ: true }, KANA)[0].bits).toBeGreaterThan(77);
  expect(made({ onlyAToZ: true }, KANA, { rules: 'maxlength: 20' })[0].bits).toBeGreaterThanOrEqual(64);
});

test.each(Object.keys(PRESETS))('with a switch on, the %s preset adds words to keep its strength', (preset) => {
  for (const name of ['onlyAToZ', 'sameKeys', 'nothingEmbarrassing']) {
    const recipe = presetRecipe(preset, EFF, { ...DEFAULT_RECIPE, [name]: true });
    expect(recipe[name]).toBe(true);
    expect(made(recipe, EFF)[0].bits).toBeGreaterThanOrEqual(PRESETS[preset].bits - 0.05);
  }
});
