import { describe, expect, test } from 'vitest';
import { dicePhrase } from '../../lib/dice/dice-phrase';
import { generate } from '../../lib/generator/generate';
import { plan } from '../../lib/generator/plan';
import { DEFAULT_RECIPE, SWITCHES } from '../../lib/generator/recipe';
import { findGrade, shown } from '../../lib/generator/strength';
import { recipeBits } from '../../lib/generator/words/word-plan';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { romaji } from '../../scripts/wordlists/romaji.js';
import { builtIn, catalogue, EFF_LONG, linesOf, listOf } from '../support/lists.js';
import { seeded } from '../support/random.js';

const load = (id) => ({ ...builtIn(id), embarrassing: linesOf(`${id}.embarrassing.txt`) });

/** Every word that a request can draw, and the bits that it claims. */
function drawable(list, changes = {}, request = {}) {
  const { plan: found } = plan({ recipe: { ...DEFAULT_RECIPE, ...changes }, list, ...request });
  return { words: found.space.usable.byLength.flat().map((index) => found.list.words[index]), bits: found.bits };
}

const EVERY_SETTING_OF_SWITCHES = SWITCHES.reduce(
  (settings, name) => settings.flatMap((setting) => [false, true].map((isOn) => ({ ...setting, [name]: isOn }))),
  [{}],
);

describe.each(catalogue)('$id', ({ id }) => {
  const list = load(id);

  test('names each excluded or embarrassing entry once, and only entries that it has', () => {
    const named = [...list.excluded, ...list.embarrassing];
    const known = new Set(list.words);
    expect(named.filter((entry) => !known.has(entry))).toEqual([]);
    expect(new Set(named).size).toBe(named.length);
  });

  test('can draw no excluded entry, whatever the switches', () => {
    const fallback = load('eff-long');
    for (const switches of EVERY_SETTING_OF_SWITCHES) {
      const { plan: found } = plan({ recipe: { ...DEFAULT_RECIPE, ...switches }, list, fallback });
      const excluded = new Set((found.list.id === id ? list : fallback).excluded);
      const words = found.space.usable.byLength.flat().map((index) => found.list.words[index]);
      expect(words.length).toBeGreaterThan(35);
      expect(words.filter((word) => excluded.has(word))).toEqual([]);
    }
  });
});

test.each([
  ['eff-long', 'eskimo skinhead gigolo lustfully seducing'],
  ['eff-short-1', 'grope hump'],
  ['eff-short-2', 'eskimo jezebel'],
  ['bauman', 'slave crotch'],
  ['reinhold', 'abo hebe klux labia bbb cccc pqr xz aaaa'],
  ['german', 'endsieg vergasen zyklon arisch genozid sexszene'],
  ['portuguese', 'negrinho negreiro afeminado orgasmo ejacular'],
  ['french', 'jouissif'],
  ['spanish', 'orgía sexo'],
  ['italian', 'mulatto'],
  ['czech', 'mulat eskymo buzola orgie'],
  ['japanese', 'へんたい ぜんら'],
])('%s never generates "%s", which dice still roll', (id, text) => {
  const [list, examples] = [load(id), text.split(' ')];
  const { words } = drawable(list);
  expect(examples.filter((word) => words.includes(word))).toEqual([]);
  const indexes = examples.map((word) => list.words.indexOf(word));
  expect(dicePhrase(indexes, list, DEFAULT_RECIPE)).toMatchObject({
    text: examples.join('-'),
    bits: examples.length * Math.log2(list.words.length),
  });
});

test('words with a tail hold no excluded entry, nor does the list that stands in for another', () => {
  const request = { fallback: EFF_LONG, floor: 64, policy: readPasswordRules('maxlength: 24; allowed: lower, digit') };
  for (const list of [EFF_LONG, builtIn('japanese')]) {
    const { words } = drawable(list, {}, request);
    expect(words).toContain('zoom');
    expect(words.filter((word) => EFF_LONG.excluded.includes(word))).toEqual([]);
  }
});

test("Reinhold's list gives only letters, and no run of consonants or of one letter", () => {
  const { words } = drawable(builtIn('reinhold'));
  expect(words.filter((word) => /[^a-z]|^[^aeiouy]+$|^(.)\1+$/.test(word))).toEqual([]);
  expect(words).toEqual(expect.arrayContaining(['by', 'gym', 'myth']));
});

test('a word that one English list excludes is excluded in all of them', () => {
  const lists = catalogue.filter(({ language }) => language === 'en').map(({ id }) => builtIn(id));
  const excluded = new Set(lists.flatMap((list) => list.excluded));
  for (const list of lists) expect(list.excluded).toEqual(list.words.filter((word) => excluded.has(word)));
});

test.each(['excluded', 'embarrassing'])('the two Japanese lists agree on what is %s', (kind) => {
  const [kana, latin] = [load('japanese'), load('japanese-latin')];
  const spelt = new Set(kana[kind].map(romaji));
  expect(latin[kind].length).toBeGreaterThan(0);
  expect(latin[kind]).toEqual(latin.words.filter((word) => spelt.has(word)));
});

test.each([
  [5, 64.6, 'account'],
  [6, 77.5, 'master'],
])('%i words of EFF long still show %f bits, with any usual separator', (words, figure, grade) => {
  for (const separator of ['hyphen', 'space', 'none']) {
    const bits = recipeBits({ ...DEFAULT_RECIPE, words, separator }, EFF_LONG);
    expect([shown(bits), findGrade(bits)]).toEqual([figure, grade]);
  }
});

describe('a word that holds the separator', () => {
  const HYPHENATED = ['drop-down', 'felt-tip', 't-shirt', 'yo-yo'];
  const PLAIN = Array.from({ length: 40 }, (_, n) => `${'bcdfg'[n % 5]}o${'klmnprst'[Math.floor(n / 5)]}`);
  const ODD = ['ice', 'ice-cream', 'hot dog', 'a.m.', 'up--down'];

  test.each([
    ['hyphen', []],
    ['random', []],
    ['space', HYPHENATED],
  ])('is left out of EFF long under the separator %s, which keeps %j', (separator, kept) => {
    expect(
      drawable(EFF_LONG, { separator })
        .words.filter((word) => word.includes('-'))
        .sort(),
    ).toEqual(kept);
  });

  test.each([
    ['-', ['ice-cream', 'up--down']],
    [' ', ['hot dog']],
    ['.', ['a.m.']],
    ['m.', ['a.m.']],
  ])('is neither drawn nor counted in an imported list joined with "%s"', (customSeparator, left) => {
    const list = listOf([...PLAIN, ...ODD]);
    const kept = list.words.filter((word) => !left.includes(word));
    const { words, bits } = drawable(list, { separator: 'custom', customSeparator });
    expect(words.sort()).toEqual(kept.sort());
    expect(bits).toBeCloseTo(6 * Math.log2(kept.length), 9);
  });

  test.each([[[]], [['owl', 'ant']]])('makes the separator change where the only other words are %j', (others) => {
    const list = listOf([...PLAIN.map((word) => `${word}-${word}`), ...others]);
    const [{ text, bits }] = generate({ recipe: DEFAULT_RECIPE, list }, 1, seeded()).phrases;
    expect(text.split('.').filter((word) => list.words.includes(word))).toHaveLength(6);
    expect([bits, recipeBits(DEFAULT_RECIPE, list)]).toEqual(
      Array(2).fill(expect.closeTo(6 * Math.log2(list.words.length), 9)),
    );
  });

  test('is still rolled by dice', () => {
    const indexes = ['yo-yo', 'zoom'].map((word) => EFF_LONG.words.indexOf(word));
    expect(dicePhrase(indexes, EFF_LONG, DEFAULT_RECIPE).text).toBe('yo-yo-zoom');
  });
});
