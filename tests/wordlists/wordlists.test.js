import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { plan } from '../../lib/generator/plan';
import { PRESETS, presetRecipe } from '../../lib/generator/presets';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { recipeBits } from '../../lib/generator/words/word-plan';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { dicePerWord, indexOfRoll, rollOf } from '../../lib/wordlists/dice-numbers';
import { builtIn, catalogue, EFF_LONG } from '../support/lists.js';
import { seeded } from '../support/random.js';

const hashOf = (id) =>
  createHash('sha256')
    .update(readFileSync(new URL(`../../wordlists/${id}.txt`, import.meta.url)))
    .digest('hex');
const allRolls = (dice) =>
  dice === 0 ? [''] : allRolls(dice - 1).flatMap((start) => [...'123456'].map((face) => start + face));

test.each([
  ['eff-long', '6d557f0693958fb5'],
  ['eff-short-1', '36ecca49e4fa20ca'],
  ['eff-short-2', '7aa57a4d3ecf6581'],
  ['bauman', 'ca8ec0b6561a64d0'],
])('%s is the published list', (id, start) => {
  expect(hashOf(id).slice(0, 16)).toBe(start);
});

test.each([
  [
    'eff-long',
    {
      11111: 'abacus',
      43651: 'pastel',
      51263: 'relock',
      26144: 'exclusion',
      62531: 'trend',
      15362: 'chaps',
      66666: 'zoom',
    },
  ],
  ['reinhold', { 16655: 'clause', 16666: 'clerk', 21112: 'click' }],
  ['bauman', { 1111: 'abdomen', 1112: 'air', 1121: 'actor', 6325: 'trombone', 6666: 'zoo' }],
])('%s has the published check values', (id, words) => {
  const list = builtIn(id);
  for (const [roll, word] of Object.entries(words)) {
    expect([list.words[indexOfRoll(list, roll)], rollOf(list, list.words.indexOf(word))]).toEqual([word, roll]);
  }
});

describe.each(catalogue)('$id', ({ id, size, usable, sha256 }) => {
  const list = builtIn(id);

  test('is as the catalogue says, distinct and in NFC', () => {
    const kept = list.words.filter((word) => !list.excluded.includes(word));
    expect([hashOf(id), new Set(list.words).size, kept.length]).toEqual([sha256, size, usable]);
    expect(list.words.filter((word) => word !== word.normalize())).toEqual([]);
    expect(recipeBits(DEFAULT_RECIPE, list)).toBeCloseTo(6 * Math.log2(kept.length), 9);
  });

  test('gives every word by the same number of rolls, and every word its roll back', () => {
    const rolls = allRolls(dicePerWord(list));
    const byWord = list.words.map(() => []);
    for (const roll of rolls) byWord[indexOfRoll(list, roll)]?.push(roll);
    expect(new Set(byWord.map(({ length }) => length))).toEqual(new Set([Math.floor(rolls.length / size)]));
    expect(byWord.map((_, index) => rollOf(list, index))).toEqual(rolls.slice(0, size));
    expect(byWord.map(([first]) => first)).toEqual(rolls.slice(0, size));
  });

  test('keeps the strength of every preset', () => {
    for (const [preset, { bits }] of Object.entries(PRESETS))
      expect(recipeBits(presetRecipe(preset, list), list)).toBeGreaterThan(bits - 0.05);
  });

  test.each(['none', 'each'])(
    'joined bare with capitals %s, counts only words that no other word starts with',
    (capitals) => {
      const { plan: found } = plan({ recipe: { ...DEFAULT_RECIPE, separator: 'none', capitals }, list });
      const words = found.space.usable.byLength.flat().map((index) => list.words[index]);
      const inUse = new Set(words);
      const isMarked = capitals === 'each' && words.every((word) => /^\p{Ll}[^\p{Lu}]*$/u.test(word));
      const hasPrefix = (word) => [...word].some((_, end) => inUse.has(word.slice(0, end)));
      expect(isMarked ? [] : words.filter(hasPrefix)).toEqual([]);
      expect(found.bits).toBeCloseTo(6 * Math.log2(inUse.size), 9);
    },
  );
});

test("with no separator, all pairs from Bauman's and Reinhold's lists are at least as many as the bits say", () => {
  for (const [id, stride] of [
    ['bauman', 1],
    ['reinhold', 6],
  ]) {
    // Reinhold's has 60 million pairs, so this takes the first sixth of it, where `a`, `aa` and `aaa` are.
    const whole = builtIn(id);
    const list = { ...whole, words: whole.words.slice(0, whole.words.length / stride) };
    const { plan: found } = plan({ recipe: { ...DEFAULT_RECIPE, words: 2, separator: 'none' }, list });
    const pairs = (words) => new Set(words.flatMap((first) => words.map((second) => first + second))).size;
    expect(pairs(list.words)).toBeLessThan(list.words.length ** 2);
    const inUse = found.space.usable.byLength.flat().map((index) => list.words[index]);
    expect(Math.log2(pairs(inUse))).toBeGreaterThanOrEqual(found.bits - 1e-9);
  }
});

test('excluded entries are never generated', () => {
  const list = builtIn('reinhold');
  const { phrases } = generate({ recipe: { ...DEFAULT_RECIPE, words: 20 }, list }, 100, seeded());
  expect(list.excluded.filter((word) => /[^a-z]/.test(word))).toHaveLength(365);
  expect(phrases.flatMap(({ text }) => text.split('-')).filter((word) => list.excluded.includes(word))).toEqual([]);
});

test('an ASCII-only site gets the French words that it takes, and EFF long in place of Japanese', () => {
  const fitTo = (id) =>
    generate(
      { recipe: DEFAULT_RECIPE, list: builtIn(id), fallback: EFF_LONG, policy: readPasswordRules('minlength: 8') },
      50,
      seeded(),
    );
  const [french, japanese] = [fitTo('french'), fitTo('japanese')];
  expect([french.fit.plan.list.id, japanese.fit.plan.list.id]).toEqual(['french', 'eff-long']);
  expect([...french.phrases, ...japanese.phrases].filter(({ text }) => /[^ -~]/.test(text))).toEqual([]);
  expect(french.phrases[0].bits).toBeCloseTo(7 * Math.log2(2048 - 366), 9);
});
