import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { plan } from '../../lib/generator/plan';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { DIGITS, LETTERS, PUNCTUATION, UPPER } from '../../lib/rules/charset';
import { makePolicy } from '../../lib/rules/policy';
import { distribution } from '../support/brute-force.js';
import { EFF_LONG, listOf } from '../support/lists.js';
import { seeded } from '../support/random.js';
import { broken } from '../support/stated-rule.js';

vi.mock('../../lib/generator/random', async (real) =>
  (await import('../support/choosing-random.js')).choosingRandom(await real()),
);

const numbers = (limits) => Object.entries(limits).map(([kind, value]) => ({ kind, value }));
const only = (chars) => ({ kind: 'allowed', chars });
const needs = (chars, count = 1) => ({ kind: 'required', chars, count });
const fitTo = (constraints) =>
  generate(
    {
      recipe: DEFAULT_RECIPE,
      list: EFF_LONG,
      policy: makePolicy('pasted', constraints),
      floor: 35,
      addCapitalAndDigit: true,
    },
    50,
    seeded(),
  );

test.each([
  [{ maxOccurrences: 1 }, [], 77.5],
  [{ maxOccurrences: 2 }, [], 77.5],
  [{ maxOccurrences: 3 }, [], 77.5],
  [{ maxOccurrences: 4 }, [], 77.5],
  [{ maxOccurrences: 6 }, [], 77.5],
  [{ maxOccurrences: 2, maxLength: 20 }, [], 77.5],
  [{ maxOccurrences: 1, minLength: 40 }, [], 150],
  [{ maxOccurrences: 1, minLength: 64 }, [], 250],
  [
    { maxOccurrences: 1, minLength: 30, maxSequential: 2 },
    [needs(DIGITS, 6), needs(UPPER, 4), needs(PUNCTUATION, 3)],
    100,
  ],
  [{ maxOccurrences: 1 }, [only(LETTERS)], 77.5],
  [{ maxOccurrences: 3, minLength: 100 }, [], 400],
])('%j is met, with demands or without', (limits, others, bits) => {
  const { phrases } = fitTo([...numbers(limits), ...others]);
  expect(phrases.filter(({ text }) => broken(limits, text).length === 0)).toHaveLength(50);
  expect(phrases[0].bits).toBeGreaterThanOrEqual(bits);
});

const factorial = (count) => (count > 1 ? count * factorial(count - 1) : 1);

test.each([
  [{ maxOccurrences: 1, maxLength: 6 }, factorial(10) / factorial(4)],
  [{ maxOccurrences: 1, minLength: 10 }, factorial(10)],
  [{ maxOccurrences: 2, minLength: 20 }, factorial(20) / 2 ** 10],
  [{ maxOccurrences: 3, minLength: 30 }, factorial(30) / 6 ** 10],
])('digits under %j have the bits of every arrangement', (limits, arrangements) => {
  const { phrases } = fitTo([...numbers(limits), only(DIGITS)]);
  expect(phrases.filter(({ text }) => /^\d+$/.test(text) && broken(limits, text).length === 0)).toHaveLength(50);
  expect(phrases[0].bits).toBeCloseTo(Math.log2(arrangements), 6);
});

test('eleven different digits are named as a conflict', () => {
  const { fit } = fitTo([...numbers({ maxOccurrences: 1, minLength: 11 }), only(DIGITS), needs(DIGITS)]);
  expect(fit.conflict.map(({ kind }) => kind)).toEqual(['maxOccurrences', 'minLength', 'allowed']);
});

test('on tiny alphabets, no result is likelier than its bits say', () => {
  const chars = (most) => fc.subarray([...'aAbB12!'], { minLength: 1, maxLength: most }).map((some) => some.join(''));
  let dealt = 0;
  fc.assert(
    fc.property(
      chars(6),
      fc.array(chars(3), { maxLength: 2 }),
      fc.record({
        maxOccurrences: fc.integer({ min: 1, max: 3 }),
        minLength: fc.integer({ min: 1, max: 4 }),
        maxLength: fc.integer({ min: 4, max: 5 }),
      }),
      (allowed, demands, limits) => {
        const policy = makePolicy('pasted', [...numbers(limits), only(allowed), ...demands.map((set) => needs(set))]);
        const recipe = { ...DEFAULT_RECIPE, words: 20 };
        const fit = plan({ recipe, list: listOf(['ab', 'ba', 'cd']), policy, floor: 35 });
        if (!fit.plan) return;
        if (fit.plan.copies) dealt++;
        const { likeliest, texts } = distribution(fit);
        expect(texts.filter((text) => broken(limits, text).length > 0)).toEqual([]);
        expect(-Math.log2(likeliest)).toBeGreaterThanOrEqual(fit.plan.bits - 1e-9);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
  expect(dealt).toBeGreaterThan(100);
});

test('a ban on dictionary words gives random characters without vowels, even if words are preferred', () => {
  const policy = makePolicy('hint', [{ kind: 'noWords' }]);
  const { fit, phrases } = generate({ recipe: DEFAULT_RECIPE, list: EFF_LONG, policy, prefer: 'words' }, 50, seeded());
  expect(fit).toMatchObject({ kind: 'characters', reason: 'wordsBanned' });
  expect(phrases.filter(({ text, bits }) => bits >= 77.5 && !/[aeiouy]/i.test(text))).toHaveLength(50);
});

test('a short limit keeps the vowels, since the strength needs them', () => {
  expect(fitTo([{ kind: 'noWords' }, ...numbers({ maxLength: 8 })]).phrases[0].bits).toBeGreaterThan(48);
});

test('Characters mode obeys a ban on dictionary words, and counts only what it draws', () => {
  const policy = makePolicy('hint', [{ kind: 'noWords' }]);
  const draw = (recipe) =>
    generate({ recipe: { ...DEFAULT_RECIPE, mode: 'characters', ...recipe }, list: EFF_LONG, policy }, 100, seeded());
  const { fit, phrases } = draw({});
  expect(fit.reason).toBe('mode');
  expect(phrases.filter(({ text }) => /^[^aeiouy]{20}$/i.test(text))).toHaveLength(100);
  // Twenty consonants in each case, less the strings that lack one of the cases.
  expect(draw({ classes: ['lower', 'upper'], length: 8 }).phrases[0].bits).toBeCloseTo(
    Math.log2(40 ** 8 - 2 * 20 ** 8),
  );
});
