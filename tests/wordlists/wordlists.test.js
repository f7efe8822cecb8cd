import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { plan } from '../../lib/generator/plan';
import { PRESETS, presetRecipe } from '../../lib/generator/presets';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { GRADES } from '../../lib/generator/strength';
import { recipeBits } from '../../lib/generator/words/word-plan';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { dicePerWord, formatRoll, indexOfRoll } from '../../lib/wordlists/dice-numbers';
import { builtIn, catalogue, EFF_LONG } from '../support/lists.js';
import { seeded } from '../support/random.js';

const fileOf = (name) => new URL(`../../wordlists/${name}`, import.meta.url);
const hashOf = (id) =>
  createHash('sha256')
    .update(readFileSync(fileOf(`${id}.txt`)))
    .digest('hex');
const allRolls = (dice) =>
  dice === 0 ? [''] : allRolls(dice - 1).flatMap((start) => [...'123456'].map((face) => start + face));

/** Sardinas and Patterson's test: whether every string of these pieces splits into them in one way only. */
function splitsOneWay(pieces) {
  const whole = new Set(pieces);
  const endings = new Map();
  for (const piece of whole)
    for (let cut = 1; cut < piece.length; cut++) {
      const start = piece.slice(0, cut);
      if (!endings.has(start)) endings.set(start, []);
      endings.get(start).push(piece.slice(cut));
    }
  const leftOver = new Set(pieces.flatMap((piece) => endings.get(piece) ?? []));
  for (const rest of leftOver) {
    if (whole.has(rest)) return false;
    for (const ending of endings.get(rest) ?? []) leftOver.add(ending);
    for (let cut = 1; cut < rest.length; cut++) if (whole.has(rest.slice(0, cut))) leftOver.add(rest.slice(cut));
  }
  return whole.size === pieces.length;
}

test('the check for draws that are alike finds them', () => {
  const samples = ['lap top laptop', 'bee fox beef ox', 'owl owl', 'lap laptop'];
  expect(samples.map((words) => splitsOneWay(words.split(' ')))).toEqual([false, false, false, true]);
});

test('at least twenty languages have a list that needs no input method', () => {
  const typed = catalogue.filter(({ needsInputMethod }) => !needsInputMethod);
  expect(new Set(typed.map(({ language }) => new Intl.Locale(language).language)).size).toBeGreaterThanOrEqual(20);
  expect(catalogue.filter(({ needsInputMethod }) => needsInputMethod).map(({ id }) => id)).toEqual(['japanese']);
});

// People have rolled from these, so a refresh may not change them, even along with the catalogue.
test.each([
  ['reinhold', '37ed6e9b146abe2b'],
  ['german', 'dc384a9c07454a27'],
  ['portuguese', 'e03a241cb53f251c'],
  ['french', '431c1d074225d2b7'],
  ['spanish', '0c639b0d58b6e56c'],
  ['italian', 'd392c49fdb700a24'],
  ['czech', '7e80e161c3e93d95'],
  ['japanese', 'c58cb719f782910c'],
  ['japanese-latin', 'eae3d6163bb9e55d'],
  ['afrikaans', '055a4deb14865f10'],
  ['catalan', '0f9415f13e277612'],
  ['danish', 'd88bceb4219acafd'],
  ['dutch', '2c538b18778c2d04'],
  ['finnish', '9d02e0bb9b1c2d8d'],
  ['hungarian', 'a1e032646596e76a'],
  ['indonesian', '205c2439eb2cb477'],
  ['norwegian', '4efbafd9554ebfa1'],
  ['polish', 'fff466bf01b0ea6b'],
  ['romanian', '74938dfa06172142'],
  ['slovenian', 'e215ae9e60be7b9a'],
  ['swedish', '1588b3fb7daea7fd'],
  ['turkish', 'd7a71966c52e193d'],
])('%s is the list that was released', (id, start) => {
  expect(hashOf(id).slice(0, 16)).toBe(start);
});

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
    expect([list.words[indexOfRoll(list, roll)], formatRoll(list, list.words.indexOf(word))]).toEqual([word, roll]);
  }
});

describe.each(catalogue)('$id', ({ id, size, usable, sha256, needsInputMethod }) => {
  const list = builtIn(id);

  test('is as the catalogue says, distinct and in NFC', () => {
    const kept = list.words.filter((word) => !list.excluded.includes(word));
    expect([hashOf(id), new Set(list.words).size, kept.length]).toEqual([sha256, size, usable]);
    expect(list.words.filter((word) => word !== word.normalize())).toEqual([]);
    const unhyphenated = kept.filter((word) => !word.includes('-'));
    expect(recipeBits(DEFAULT_RECIPE, list)).toBeCloseTo(6 * Math.log2(unhyphenated.length), 9);
  });

  test('gives every word by the same number of rolls, and every word its roll back', () => {
    const rolls = allRolls(dicePerWord(list));
    const byWord = list.words.map(() => []);
    for (const roll of rolls) byWord[indexOfRoll(list, roll)]?.push(roll);
    expect(new Set(byWord.map(({ length }) => length))).toEqual(new Set([Math.floor(rolls.length / size)]));
    expect(byWord.map((_, index) => formatRoll(list, index))).toEqual(rolls.slice(0, size));
    expect(byWord.map(([first]) => first)).toEqual(rolls.slice(0, size));
  });

  test.each([
    ['hyphen', '-'],
    ['none', ''],
  ])('with the separator %s, gives no two draws alike', (separator, between) => {
    const { plan: found } = plan({ recipe: { ...DEFAULT_RECIPE, separator }, list });
    const words = found.space.usable.byLength.flat().map((index) => list.words[index]);
    expect(found.bits).toBeCloseTo(6 * Math.log2(words.length), 9);
    expect(splitsOneWay(words.map((word) => word + between))).toBe(true);
  });

  test.each([
    ['allowed: ascii-printable', /^[ -~]+$/],
    ['required: lower; required: upper; required: digit', /^[a-zA-Z0-9]+$/],
  ])(`gives a default fill from ${needsInputMethod ? 'EFF long' : 'its own words'} under "%s"`, (rules, allowed) => {
    const defaults = { recipe: DEFAULT_RECIPE, floor: GRADES.account, belowFloor: 'tail', addCapitalAndDigit: true };
    const request = { ...defaults, list, fallback: EFF_LONG, policy: readPasswordRules(rules) };
    const { fit, phrases } = generate(request, 10, seeded());
    const source = needsInputMethod ? EFF_LONG : list;
    const known = new Set(source.words.map((word) => word.toLowerCase()));
    expect([fit.kind, fit.plan.list.id, phrases.length]).toEqual(['words', source.id, 10]);
    for (const { text, parts, bits } of phrases) {
      const words = parts.filter(({ kind }) => kind === 'word').map((part) => part.text);
      expect(text).toMatch(allowed);
      expect(words.length).toBeGreaterThanOrEqual(6);
      expect(words.filter((word) => !known.has(word.toLowerCase()))).toEqual([]);
      expect(bits).toBeGreaterThanOrEqual(GRADES.account);
    }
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

/** How many different texts two of these words make. A set for each length is far quicker than one for them all. */
function pairs(words) {
  let count = 0;
  const longest = Math.max(...words.map(({ length }) => length));
  const byLength = Array.from({ length: longest + 1 }, (_, length) => words.filter((word) => word.length === length));
  for (let length = 2; length <= 2 * longest; length++) {
    const texts = new Set();
    for (const first of words) for (const second of byLength[length - first.length] ?? []) texts.add(first + second);
    count += texts.size;
  }
  return count;
}

test("with no separator, all pairs from Bauman's and Reinhold's lists are at least as many as the bits say", () => {
  for (const [id, stride] of [
    ['bauman', 1],
    ['reinhold', 6],
  ]) {
    // Reinhold's has 60 million pairs, so this takes the first sixth of it, where `a`, `aa` and `aaa` are.
    const whole = builtIn(id);
    const list = { ...whole, words: whole.words.slice(0, whole.words.length / stride) };
    const { plan: found } = plan({ recipe: { ...DEFAULT_RECIPE, words: 2, separator: 'none' }, list });
    expect(pairs(list.words)).toBeLessThan(list.words.length ** 2);
    const inUse = found.space.usable.byLength.flat().map((index) => list.words[index]);
    expect(Math.log2(pairs(inUse))).toBeGreaterThanOrEqual(found.bits - 1e-9);
  }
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
  expect(french.phrases[0].bits).toBeCloseTo(7 * Math.log2(2036 - 361), 9);
});
