import { expect, test, vi } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { plan } from '../../lib/generator/plan';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { distribution } from '../support/brute-force.js';
import { EFF_LONG, listOf } from '../support/lists.js';
import { seeded } from '../support/random.js';

vi.mock('../../lib/generator/random', async (real) =>
  (await import('../support/choosing-random.js')).choosingRandom(await real()),
);

const requestFor = (rules, changes = {}, options = {}) => ({
  recipe: { ...DEFAULT_RECIPE, ...changes },
  list: EFF_LONG,
  policy: readPasswordRules(rules),
  floor: 64,
  ...options,
});
const shapeOf = ({ kind, plan: { layout, slots } }) =>
  kind === 'words' ? `${layout.words} + ${layout.tail?.slots.length ?? 0}` : `${slots.length} characters`;

test.each([
  [14, '33.5', '14 characters', undefined],
  [16, '38.6', '2 + 8', '65.2'],
  [18, '43.6', '3 + 7', '66.9'],
  [20, '48.6', '4 + 5', '65.3'],
  [24, '58.6', '6 + 2', '65.3'],
  [28, '68.6', '7 + 0', '68.6'],
])('within %i characters, words alone give %s bits, and the default is %s', (limit, alone, shape, bits) => {
  const rules = `maxlength: ${limit}; allowed: lower, upper, digit`;
  const fit = plan(requestFor(rules));
  expect(plan(requestFor(rules, {}, { prefer: 'words' })).plan.bits.toFixed(1)).toBe(alone);
  expect(shapeOf(fit)).toBe(shape);
  if (bits) expect(fit.plan.bits.toFixed(1)).toBe(bits);
});

test('the tail holds the digits and symbols that are required, and no look-alike', () => {
  const { phrases } = generate(
    requestFor('maxlength: 20; required: digit; required: [!#]; allowed: lower, upper'),
    100,
    seeded(),
  );
  const tails = phrases.map(({ parts }) => parts.flatMap(({ text, inTail }) => (inTail ? text : [])).join(''));
  expect(tails.filter((tail) => /\d/.test(tail) && /[!#]/.test(tail) && !/[0Oo1lI]/.test(tail))).toHaveLength(100);
  expect(phrases.filter(({ text }, at) => /^([A-Z][a-z]+){2,}$/.test(text.slice(0, -tails[at].length)))).toHaveLength(
    100,
  );
});

test('a recipe that the rules leave whole gets no tail, however weak', () => {
  expect(shapeOf(plan(requestFor('maxlength: 64', { words: 4 })))).toBe('4 + 0');
});

test('characters reach the floor for a recipe of three words, or use all that the site allows', () => {
  const bitsFor = (rules) => plan(requestFor(rules, { words: 3 })).plan.bits;
  expect(bitsFor('maxlength: 12; allowed: lower, upper, digit')).toBeGreaterThanOrEqual(64);
  expect(bitsFor('maxlength: 8; allowed: lower, upper, digit')).toBeCloseTo(8 * Math.log2(62), 9);
  expect(bitsFor('maxlength: 10')).toBeCloseTo(10 * Math.log2(94), 9);
});

test('the default form below the floor is used there, and nowhere else', () => {
  const shapes = (belowFloor) =>
    ['maxlength: 20', 'maxlength: 64'].map((rules) => shapeOf(plan(requestFor(rules, {}, { belowFloor }))));
  expect(shapes('words')).toEqual(['5 + 0', '6 + 0']);
  expect(shapes('characters')).toEqual(['13 characters', '6 + 0']);
});

const LISTS = [
  ['plain', ['ab', 'cd', 'efg']],
  ['whose words start one another', ['ab', 'abc', 'c', 'cab', 'dd', 'e']],
];
const TINY = [
  'allowed: [abcdefg]',
  'allowed: [abcdefgABCDE]',
  'allowed: [abcdefg]; required: [23]',
  'allowed: [abcdefg]; required: [23]; required: [2!]',
  'allowed: [abcdefg23]; max-repeating: 1',
  'allowed: [abcdefgABCDE]; required: [!]; max-consecutive: 2',
];

test.each(LISTS.flatMap((list) => TINY.map((rules) => [rules, ...list])))(
  'under %s, on a list %s, no result with a tail is likelier than its bits say',
  (rules, _, words) => {
    const fits = [6, 7, 8].flatMap((limit) =>
      [6, 8, 10].map((floor) =>
        plan(requestFor(`maxlength: ${limit}; ${rules}`, { words: 20 }, { list: listOf(words), floor })),
      ),
    );
    const tailed = fits.filter(({ plan: found }) => found.layout?.tail);
    expect(tailed.length).toBeGreaterThan(1);
    for (const fit of tailed) {
      const { distinct, likeliest } = distribution(fit);
      expect(-Math.log2(likeliest)).toBeGreaterThanOrEqual(fit.plan.bits - 1e-9);
      // Where nothing is sampled, the count is exact.
      if (fit.plan.accepted === undefined) expect(Math.log2(distinct)).toBeCloseTo(fit.plan.bits, 9);
    }
  },
);

test('the same recipe and rules give the same figure, whatever is drawn', () => {
  const request = requestFor('maxlength: 24; max-consecutive: 2; required: digit; allowed: lower, upper');
  const figures = [1, 2, 3, 4].map((seed) => generate(request, 1, seeded(seed)));
  expect(figures[0].fit.plan.accepted).toBeLessThan(1);
  expect(new Set(figures.map(({ phrases }) => phrases[0].bits)).size).toBe(1);
  expect(new Set(figures.map(({ phrases }) => phrases[0].text)).size).toBe(4);
});
