import { describe, expect, test, vi } from 'vitest';
import { plan } from '../../lib/generator/plan';
import { CAPITALS, DEFAULT_RECIPE, SEPARATORS } from '../../lib/generator/recipe';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { distribution } from '../support/brute-force.js';
import { listOf } from '../support/lists.js';

vi.mock('../../lib/generator/random', async (real) =>
  (await import('../support/choosing-random.js')).choosingRandom(await real()),
);

const LISTS = {
  plain: ['ant', 'bee', 'crow'],
  'words that start others': ['bee', 'beef', 'fox', 'ox'],
  'separators in words': ['yo', 'yo-yo', 'a.b', 'a', 'b'],
  'digits, symbols and case twins': ['a', 'A', 'a1', '1', 'a!', '11'],
};

function expectHonest(fit) {
  const { distinct, likeliest } = distribution(fit);
  expect(Math.log2(distinct)).toBeGreaterThanOrEqual(fit.plan.bits - 1e-9);
  expect(-Math.log2(likeliest)).toBeGreaterThanOrEqual(fit.plan.bits - 1e-9);
  return distinct;
}

describe.each(Object.entries(LISTS))('on a list with %s', (_, words) => {
  const fitOf = (changes) => plan({ recipe: { ...DEFAULT_RECIPE, words: 3, ...changes }, list: listOf(words) });

  test.each(SEPARATORS)(
    'no result is likelier than the bits say, in any case style, with separator %s',
    (separator) => {
      for (const capitals of CAPITALS) {
        for (const customSeparator of separator === 'custom' ? ['', 'o', 'yo', '1', '--'] : ['']) {
          // Three random marks would make 32,768 times as many paths to walk.
          const count = separator === 'random' ? (capitals === 'none' ? 2 : 1) : 3;
          expectHonest(fitOf({ separator, customSeparator, capitals, words: count }));
        }
      }
    },
  );

  test.each([{ digit: 'digit' }, { digit: 'number' }, { symbol: true }, { digit: 'digit', symbol: true }])(
    'nor with %j',
    (extra) => {
      for (const separator of ['none', 'hyphen']) expectHonest(fitOf({ ...extra, separator, words: 2 }));
    },
  );
});

test('a length limit is met by exactly the phrases that fit, all equally likely', () => {
  const words = ['ox', 'ant', 'bee', 'crow', 'zebra'];
  const policy = readPasswordRules('minlength: 8; maxlength: 10; allowed: lower');
  const fit = plan({ recipe: { ...DEFAULT_RECIPE, words: 3 }, list: listOf(words), policy });
  const extend = (texts) => texts.flatMap((text) => words.map((word) => text + word));
  const all = Array.from({ length: fit.plan.layout.words }).reduce(extend, ['']);
  const fitting = all.filter(({ length }) => length >= 8 && length <= 10);
  const { texts, likeliest } = distribution(fit);
  expect(texts.sort()).toEqual(fitting.sort());
  expect(likeliest).toBeCloseTo(1 / fitting.length, 12);
  expect(fit.plan.bits).toBeCloseTo(Math.log2(fitting.length), 12);
});
