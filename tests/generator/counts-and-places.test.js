import { describe, expect, test, vi } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { plan } from '../../lib/generator/plan';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { ALPHANUMERIC, DIGITS, LETTERS, LOWER, PUNCTUATION, UPPER } from '../../lib/rules/charset';
import { makePolicy } from '../../lib/rules/policy';
import { distribution } from '../support/brute-force.js';
import { builtIn, EFF_LONG, listOf } from '../support/lists.js';
import { seeded } from '../support/random.js';

vi.mock('../../lib/generator/random', async (real) =>
  (await import('../support/choosing-random.js')).choosingRandom(await real()),
);

const rule = (kind, chars, count) => ({ kind, chars, ...(count && { count }) });
const needs = (chars) => rule('required', chars, 1);
const max = (value) => ({ kind: 'maxLength', value });
const requestFor = (rules, recipe, more) => ({
  recipe: { ...DEFAULT_RECIPE, ...recipe },
  list: EFF_LONG,
  policy: makePolicy('pasted', rules),
  ...more,
});

/** The rules, and what a password that meets them looks like. */
const CASES = {
  'exactly one symbol': [[needs(PUNCTUATION), rule('atMost', PUNCTUATION, 1)], /^[a-z\d]*[^a-z\d][a-z\d]*$/i],
  'at most two capitals': [[needs(UPPER), rule('atMost', UPPER, 2)], /^[^A-Z]*([A-Z][^A-Z]*){1,2}$/],
  'no digit at either end': [[needs(DIGITS), rule('notFirst', DIGITS), rule('notLast', DIGITS)], /^\D.*\d.*\D$/],
  'a capital, but not first': [[needs(UPPER), rule('notFirst', UPPER)], /^[^A-Z].*[A-Z]/],
  'no small letter last': [[rule('notLast', LOWER)], /[^a-z]$/],
  'a digit inside': [[rule('inside', DIGITS)], /.\d./],
  'a capital inside': [[rule('inside', UPPER)], /.[A-Z]./],
  'no capitals': [[rule('forbidden', UPPER)], /^[^A-Z]+$/],
  'four letters in a row': [[rule('maxRun', LETTERS, 4)], /^(?!.*[a-z]{5})/i],
  'five letters in a row, and no symbols': [
    [rule('maxRun', LETTERS, 5), rule('allowed', ALPHANUMERIC)],
    /^(?!.*[a-z]{6})[a-z\d]+$/i,
  ],
  '30 bytes': [[{ kind: 'maxBytes', value: 30 }], /^[!-~]{1,30}$/],
};

describe.each(Object.entries(CASES))('%s', (name, [rules, looks]) => {
  // A tail joins its words, which makes a long row of letters.
  const tight = name.includes('in a row') ? 'characters' : 'words';
  test.each([
    ['words', [], {}, 'words'],
    ['20 characters', [max(20)], {}, tight],
    ['12 characters', [max(12)], {}, 'characters'],
    ['the Characters mode', [], { mode: 'characters', length: 64 }, 'characters'],
  ])('is met above the floor in %s', (_, more, recipe, kind) => {
    const request = requestFor([...rules, ...more], recipe, { floor: 64, addCapitalAndDigit: true });
    const { fit, phrases } = generate(request, 30, seeded());
    expect([fit.kind, phrases.length]).toEqual([kind, 30]);
    expect(fit.plan.bits).toBeGreaterThanOrEqual(64);
    expect(phrases.map(({ text }) => text).filter((text) => !looks.test(text))).toEqual([]);
  });
});

test('a limit in bytes keeps words that take three bytes a letter', () => {
  const request = requestFor([{ kind: 'maxBytes', value: 72 }], {}, { list: builtIn('japanese'), floor: 64 });
  const { fit, phrases } = generate(request, 30, seeded());
  expect([fit.kind, fit.plan.bits >= 64]).toEqual(['words', true]);
  expect(Math.max(...phrases.map(({ text }) => Buffer.byteLength(text)))).toBeLessThanOrEqual(72);
});

test('a PIN that may not start with 0 is one of 9,000', () => {
  const fit = plan(requestFor([rule('notFirst', '0')], { mode: 'pin', pinLength: 4 }));
  expect(distribution(fit).texts.filter((text) => /^[1-9]\d{3}$/.test(text))).toHaveLength(9000);
  expect(fit.plan.bits).toBeCloseTo(Math.log2(9000), 9);
});

describe.each([
  ['atMost', [needs('!'), rule('atMost', '!-', 1)]],
  ['notFirst', [rule('notFirst', 'a')]],
  ['notLast', [needs('12'), rule('notLast', '12')]],
  ['inside', [rule('inside', '12')]],
  ['maxRun', [rule('maxRun', 'abé', 3)]],
  ['maxBytes', [{ kind: 'maxBytes', value: 8 }]],
])('under %s, no result is likelier than the bits say', (kind, rules) => {
  const list = listOf(['ab', 'ba', 'aab', 'bba', 'bbbb', 'éb']);
  test.each([
    ['words', {}, { prefer: 'words' }],
    ['characters', {}, { prefer: 'characters' }],
    ['the Characters mode', { mode: 'characters', length: 5 }, {}],
    ...(kind === 'maxRun' ? [] : [['a tail', { words: 6 }, { floor: 9 }]]),
  ])('in %s', (form, recipe, more) => {
    const limits = [
      ...rules,
      rule('allowed', form === 'a tail' ? 'abé12345!-' : 'abé12!-'),
      max(form === 'words' ? 11 : form === 'a tail' ? 8 : 5),
    ];
    const fit = plan(requestFor(limits, { words: 3, ...recipe }, { list, ...more }));
    expect([fit.kind, !!fit.plan.layout?.tail]).toEqual([
      /haracters/.test(form) ? 'characters' : 'words',
      form === 'a tail',
    ]);
    expect(-Math.log2(distribution(fit).likeliest)).toBeGreaterThanOrEqual(fit.plan.bits - 1e-9);
  });
});
