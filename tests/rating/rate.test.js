import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CAPITALS, SEPARATORS } from '../../lib/generator/recipe';
import { createRater } from '../../lib/rating/rate';
import { isTooLong } from '../../lib/rating/rating';
import { strongerPhrase } from '../../lib/rating/stronger';
import { builtIn, EFF_LONG, listOf } from '../support/lists.js';
import { seeded } from '../support/random.js';
import {
  dictionaries,
  isStrong,
  LISTS,
  rate,
  rateFills,
  rateGenerated,
  rateRolled,
  SITE_RULES,
} from '../support/rating.js';
import { personalTexts, sentences } from './human-texts.js';

// These are samples. `npm run bench -- rating` has the full counts.

const PHRASE = 'pastel-relock-exclusion-trend-chaps-zoom';
const RANDOM = 'x7#Kq9!mZ2@pL5vB8&n;';
const share = (results, holds) => results.filter(holds).length / results.length;
const isTrue = ({ excess }) => Math.abs(excess) <= 0.1;
const overrated = (results, bits = 0.005) => results.filter(({ excess }) => excess > bits);

describe('what a person chose', () => {
  test.each([
    ...readFileSync(new URL('chosen.txt', import.meta.url), 'utf8')
      .trim()
      .split('\n'),
    'da-ne-ju-ra-zoo-ko-yu-ra',
    'M4lh3ur3us3m3nt!2024',
    'iChLiEbEdIcHfUeRiMmEr',
    'ALLE-MEINE-ENTCHEN-SCHWIMMEN',
    'Szczebrzeszyn#Chrzaszcz99',
    '3141592653589793238462643',
    '+49-171-2345678-0815',
    'xq7zk9vw2j@example.com',
    'x7#Kq9!m'.repeat(4),
  ])('%s is weak or has no figure', (text) => {
    const { kind, bits = 0 } = rate(text);
    expect([kind, bits < 50]).toEqual(['chosen', true]);
  });

  test.each([
    ['rain rain go away come again', 'everyday'],
    ['come home soon dear uncle frank', 'everyday'],
    ['cleft cam synod lacy yr wok', 'famous'],
    ['correct horse battery staple', 'famous'],
    ['chaps exclusion pastel relock trend zoom', 'ordered'],
    ['abdomen abacus abide abdominal', 'ordered'],
    ['relock exclusion relock zoom exclusion relock', 'repeated'],
  ])('the list words "%s" are no draw, however they are written', (text, doubt) => {
    expect(rate(text)).toMatchObject({ kind: 'chosen', doubt });
    const capitalised = text.replace(/\b\w/g, (letter) => letter.toUpperCase());
    const forms = [text.replaceAll(' ', ''), capitalised.replaceAll(' ', ''), `${capitalised.replaceAll(' ', '-')}7!`];
    expect(forms.map((form) => rate(form).kind)).toEqual(['chosen', 'chosen', 'chosen']);
  });

  test('sentences, names and addresses from around the world are hardly ever strong', () => {
    const forms = [...sentences(1).filter((_, at) => at % 3 === 0), ...personalTexts(2)].flatMap((text) => text.forms);
    expect(forms.length).toBeGreaterThan(800);
    expect(share(forms, isStrong)).toBeLessThanOrEqual(1 / 200);
  });

  test('the commonest passwords are weak, also with a capital and a year', () => {
    const texts = dictionaries.dictionary['passwords-common']
      .slice(0, 200)
      .flatMap((word, place) => [word, `${word[0].toUpperCase()}${word.slice(1)}${1960 + (place % 67)}`]);
    expect(texts.filter((text) => !(rate(text).bits < 50))).toEqual([]);
  });

  test.each([
    ['Password2024', ['password', 'date']],
    ['P@ssw0rd', ['disguised']],
    ['kjhgfdsxcv', ['keyboard']],
    ['zzzzzzzzzzzzzzz', ['repeat']],
    ['lmnopqrstu', ['sequence']],
  ])('%s is explained as %j', (text, reasons) =>
    expect(rate(text).pieces.map(({ reason }) => reason)).toEqual(reasons),
  );
});

describe('words that chance drew', () => {
  test.each([
    [PHRASE, 77.5],
    ['Pastel relock leotard trend chaps zoom', 77.5],
    ['pastelrelockexclusiontrendchapszoom', 77.5],
    ['pastel-relock7-exclusion-trend!-chaps-zoom', 77.5 + Math.log2(10 * 10)],
    ['pastel-RELOCK-exclusion-trend-chaps-zoom512', 77.5 + Math.log2(6 * 999)],
    [`${PHRASE}2024`, 77.5],
    ['yo-yo-t-shirt-drop-down-felt-tip', 51.7],
  ])('%s has %d bits', (text, bits) =>
    expect(rate(text)).toMatchObject({ kind: 'words', list: 'eff-long', bits: expect.closeTo(bits, 1) }),
  );

  test('get their true bits from every list and in every format, and never more', () => {
    const joints = [
      ...SEPARATORS.map((separator) => ({ separator, customSeparator: '🎲' })),
      ...['x', '12', ' and '].map((customSeparator) => ({ separator: 'custom', customSeparator })),
    ];
    const extras = [{}, { digit: 'digit' }, { digit: 'number', symbol: true }, { words: 8 }, { symbol: true }];
    const results = joints
      .flatMap((joint) => CAPITALS.map((capitals) => ({ ...joint, capitals })))
      .flatMap((format, at) =>
        rateGenerated({ list: LISTS[at % LISTS.length], recipe: { ...format, ...extras[at % 5] } }, 15, at + 1),
      );
    expect(share(results, isTrue)).toBeGreaterThan(0.975);
    expect(overrated(results)).toEqual([]);
  });

  test.each([
    ['eff-long', 0.1],
    // The generator leaves out one entry in seven, and a phrase without any of those may be its work.
    ['reinhold', 1.3],
  ])('dice on %s are at most %d bits below the whole list', (id, below) => {
    const results = [{}, { capitals: 'first' }, { separator: 'none' }].flatMap((recipe, seed) =>
      rateRolled(builtIn(id), recipe, 100, seed + 1),
    );
    expect(share(results, ({ excess }) => excess >= -below)).toBeGreaterThanOrEqual(0.99);
    expect(overrated(results)).toEqual([]);
  });

  test('count only the words on the same keys, where all are such', () => {
    const results = rateGenerated({ recipe: { sameKeys: true } }, 20);
    expect(share(results, ({ excess }) => Math.abs(excess) < 0.5)).toBeGreaterThan(0.9);
  });

  test('a fill on a known site is at most one grade too high, and mostly close, tails included', () => {
    const results = SITE_RULES.filter((_, at) => at % 3 === 0).flatMap((rule, seed) => rateFills(rule, 2, seed + 1));
    expect(results.filter(({ steps }) => steps > 1)).toEqual([]);
    expect(share(results, ({ excess }) => Math.abs(excess) <= 3)).toBeGreaterThan(0.75);
  });

  test('a tail that happens to spell short words of another list adds no bits', () => {
    for (const text of ['ListLurkTallShyUtLi9', 'BulbLurkIcyMaceJaGa5']) expect(rate(text).bits).toBeLessThan(67);
    expect(rateFills('maxlength: 20;', 500, 1).filter(({ excess }) => excess > 3)).toEqual([]);
  });

  test('an imported list counts, with its own capitals, spaces and sharp s', () => {
    const list = listOf(
      Array.from(
        { length: 64 },
        (_, n) => `${['Straß', 'ılık', 'qxv ', 'Ὀδός'][n % 4]}${'bcdfghjklmnpqrst'[n >> 2]}ua`,
      ),
    );
    const rater = createRater([list], dictionaries);
    for (const capitals of ['none', 'each', 'all'])
      expect(rateGenerated({ list, recipe: { capitals } }, 4, 1, rater).filter(isTrue)).toHaveLength(4);
  });

  test('decomposed accents and a space at either end change nothing', () => {
    const text = 'écrou-algue-fougère-créditer-épidémie-bilan';
    expect(rate(` ${text.normalize('NFD')} `)).toEqual(rate(text));
    expect(rate(text)).toMatchObject({ list: 'french', bits: expect.closeTo(66, 0) });
  });
});

describe('random characters', () => {
  test('count their length times their pool, less a pattern among them', () => {
    expect(rate(RANDOM)).toMatchObject({ kind: 'characters', bits: expect.closeTo(20 * Math.log2(94)) });
    expect(rate('9f86d0c1b84c7d659a2fe7a0c58bd0f5').bits).toBeCloseTo(128, 0);
    expect(rate(`${RANDOM}password`).bits).toBeLessThan(rate(RANDOM).bits + 15);
  });

  test.each([[['lower']], [['lower', 'digit']], [['lower', 'upper', 'digit', 'symbol']]])(
    'of %j get their true grade or the one below',
    (classes) => {
      const results = [12, 16, 24].flatMap((length) =>
        rateGenerated({ recipe: { mode: 'characters', classes, length } }, 50, length),
      );
      expect(share(results, ({ steps }) => steps >= -1)).toBeGreaterThan(0.97);
      expect(overrated(results, 6)).toEqual([]);
    },
  );
});

test('any text gets a rating whose pieces make it up, and no figure that is not finite', () => {
  const part = fc.oneof(
    fc.constantFrom(...PHRASE.split('-'), '-', ' ', 'İ', 'ß', '\ud83d'),
    fc.string({ unit: 'binary' }),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(part, { minLength: 1 }), (parts) => {
      const text = `zoom${parts.join('')}zoom`;
      const { bits = 0, pieces } = rate(text);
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
  ['Lorem ipsum dolor sit amet', 77.4],
  [PHRASE, 87.4],
  [RANDOM, 141],
])('the phrase offered for %s has over %d bits', (text, bits) => {
  for (const list of [EFF_LONG, builtIn('bauman')])
    expect(strongerPhrase(rate(text), list, seeded()).bits).toBeGreaterThan(bits);
});

test.each(['ET*KHAN^FAME\\MEN*CUP:UK~', "UZ}IO^AUG~DILATE_WON<UC'"])(
  '%s, whose words are short by luck, gets no more than the bits of its recipe',
  (text) => {
    const recipe = 6 * Math.log2(7776) + 6 * Math.log2(32);
    expect(rate(text).bits).toBeLessThanOrEqual(recipe);
  },
);
