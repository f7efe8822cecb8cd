import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dicePhrase } from '../../lib/dice/dice-phrase';
import { PRESETS, presetRecipe } from '../../lib/generator/presets';
import { below } from '../../lib/generator/random';
import { CAPITALS, DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { gradeOf } from '../../lib/generator/strength';
import { isTooLong } from '../../lib/rating/rating';
import { strongerPhrase } from '../../lib/rating/stronger';
import sites from '../../lib/rules/read/known-sites.json';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { builtIn, EFF_LONG, listOf } from '../support/lists.js';
import { seeded } from '../support/random.js';
import { dictionaries, excesses, LISTS, patterns, rated, raterOf } from '../support/rating.js';

const PHRASE = 'pastel-relock-exclusion-trend-chaps-zoom';
const SIX_WORDS = 6 * Math.log2(7776);
const overrated = (results) => results.filter(({ excess }) => excess > 0.1);
const median = (results) => results.map(({ excess }) => excess).sort((a, b) => a - b)[results.length >> 1];
const reasonsOf = (text) => rated(text).pieces.map(({ reason }) => reason);

test('six EFF words have their published strength, which zxcvbn alone overrates', () => {
  expect(rated(PHRASE)).toMatchObject({ list: 'eff-long', bits: expect.closeTo(77.5, 1) });
  expect(patterns(PHRASE).bits).toBeGreaterThan(SIX_WORDS + 20);
});

// `npm run bench -- rating` does this with 1,000 phrases for each list.
test.each(Object.keys(PRESETS))(
  'the preset %s is never overrated on any list, and is close at the median',
  (preset) => {
    const results = LISTS.flatMap((list, seed) => excesses({ list, recipe: presetRecipe(preset, list) }, 3, { seed }));
    expect(results).toHaveLength(3 * LISTS.length);
    expect(overrated(results)).toEqual([]);
    expect(median(results)).toBeGreaterThan(-10);
  },
);

test('no format of a recipe is overrated', () => {
  const joints = [
    ...['none', 'space', 'random'].map((separator) => ({ separator })),
    ...['e', '12', ' and ', '🎲'].map((customSeparator) => ({ separator: 'custom', customSeparator })),
  ];
  const extras = [{}, { digit: 'digit' }, { digit: 'number', symbol: true }, { words: 3 }, {}];
  const results = joints
    .flatMap((joint) => CAPITALS.map((capitals) => ({ ...joint, capitals })))
    .flatMap((format, seed) =>
      excesses({ list: LISTS[seed % 11], recipe: { ...format, ...extras[seed % extras.length] } }, 3, { seed }),
    );
  expect(results).toHaveLength(3 * joints.length * CAPITALS.length);
  expect(overrated(results)).toEqual([]);
});

test('what is filled on known sites is not overrated, tails and shortened words included', () => {
  const rules = [...new Set(Object.values(sites))].filter(
    (rule, place) => place % 3 === 0 && !/allowed: digit;$/.test(rule),
  );
  const results = ['', ...rules].flatMap((rule, seed) =>
    excesses({ list: EFF_LONG, policy: readPasswordRules(rule, 'site'), floor: 64, addCapitalAndDigit: true }, 1, {
      seed,
    }),
  );
  expect(results.length).toBeGreaterThan(80);
  expect(overrated(results)).toEqual([]);
});

test('random marks are not overrated where a site allows few', () => {
  const policy = readPasswordRules('maxlength: 30; required: lower, upper, digit; allowed: [!#%&*.]', 'site');
  expect(overrated(excesses({ list: EFF_LONG, recipe: PRESETS.punctuated.recipe, policy }, 10))).toEqual([]);
});

test.each([
  ['the ASCII words of French', 'french', /^[ -~]+$/],
  ['the words that are typed alike on three keyboards', 'eff-long', /^[^amqwyz-]+$/],
])('a phrase from %s is rated by their number', (_, id, kept) => {
  const list = listOf(builtIn(id).words.filter((word) => kept.test(word)));
  expect(overrated(excesses({ list }, 10))).toEqual([]);
});

test('dice phrases are not overrated, with entries that are never generated', () => {
  const [list, random] = [builtIn('reinhold'), seeded()];
  for (const word of list.excluded.filter((_, place) => place % 40 === 0)) {
    const indexes = [...Array.from({ length: 5 }, () => below(7776, random)), list.words.indexOf(word)];
    expect(rated(dicePhrase(indexes, list, DEFAULT_RECIPE).text).bits).toBeLessThan(SIX_WORDS + 0.1);
  }
});

test.each([{ mode: 'characters' }, { mode: 'characters', length: 8, classes: ['lower'] }, { mode: 'pin' }])(
  'the recipe %j is not overrated',
  (recipe) => expect(overrated(excesses({ list: EFF_LONG, recipe }, 15))).toEqual([]),
);

test('an imported list counts, with its own capitals, spaces and sharp s', () => {
  const list = listOf(
    Array.from({ length: 64 }, (_, n) => `${['Straß', 'ılık', 'qxv ', 'Ὀδός'][n % 4]}${'bcdfghjklmnpqrst'[n >> 2]}ua`),
  );
  const rater = raterOf([EFF_LONG, list]);
  for (const capitals of ['none', 'each', 'all'])
    expect(overrated(excesses({ list, recipe: { capitals } }, 4, { rater }))).toEqual([]);
});

test('decomposed accents and a space at either end change nothing', () => {
  const text = builtIn('french')
    .words.filter((word, place) => word.includes('é') && place % 40 === 0)
    .slice(0, 6)
    .join('-');
  expect(rated(` ${text.normalize('NFD')} `)).toEqual(rated(text));
  expect(rated(text)).toMatchObject({ list: 'french', bits: expect.closeTo(6 * Math.log2(2036)) });
});

test('a hyphenated word is one word, and a repeated one adds next to nothing', () => {
  expect(rated('yo-yo-t-shirt-drop-down-felt-tip').bits).toBeCloseTo(51.7, 1);
  expect(rated('relock-exclusion-relock-relock-exclusion-relock').bits).toBeLessThan(35);
});

test.each([
  ['a slip', 'exlcusion', 8],
  ['a common word of no list', 'hello', 0],
  ['a made-up word', 'fnorgle', 15],
])('%s costs what that one word does', (_, word, most) => {
  for (const separator of ['-', ' ', '']) {
    const text = PHRASE.replace('exclusion', word).replaceAll('-', separator);
    expect(rated(text).bits).toBeLessThan(SIX_WORDS + (separator ? most : 20));
  }
});

test('the 1,000 commonest passwords are weak, also with a capital and a year', () => {
  const strong = dictionaries.dictionary['passwords-common']
    .slice(0, 1000)
    .flatMap((word, place) => [word, `${word[0].toUpperCase()}${word.slice(1)}${1960 + (place % 67)}`])
    .filter((text) => gradeOf(rated(text).bits) !== 'weak');
  expect(strong).toEqual([]);
});

test.each([
  ['Password2024', ['password', 'date']],
  ['P@ssw0rd', ['disguised']],
  ['kjhgfdsxcv', ['keyboard']],
  ['zzzzzzzzzzzzzzz', ['repeat']],
  ['lmnopqrstu', ['sequence']],
  ['x7#Kq9!mZ2', ['unknown']],
])('%s is explained as %j', (text, reasons) => expect(reasonsOf(text)).toEqual(reasons));

test('any text gets a finite rating, whose pieces make it up', () => {
  const part = fc.oneof(
    fc.constantFrom(...PHRASE.split('-'), '-', ' ', 'İ', 'ß', '\ud83d'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(part, { minLength: 1 }), (parts) => {
      const text = `x${parts.join('')}x`;
      const { bits, pieces } = rated(text);
      expect(bits >= 0 && bits < Infinity).toBe(true);
      expect(pieces.map((piece) => piece.text).join('')).toBe(text.normalize());
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the limit counts characters, however they are encoded', () => {
  expect(['a', '🎲', 'e\u0301'].map((char) => [isTooLong(char.repeat(256)), isTooLong(char.repeat(257))])).toEqual(
    Array(3).fill([false, true]),
  );
});

test.each([
  ['hunter2', 77.4],
  [PHRASE, 87.5],
  ['x7#Kq9!mZ2@pL5vB8&nW', 20 * Math.log2(94)],
])('the phrase offered for %s has over %d bits', (text, bits) => {
  for (const list of [EFF_LONG, builtIn('bauman')])
    expect(strongerPhrase(rated(text), list, seeded()).bits).toBeGreaterThan(bits);
});
