import { expect, test } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import sites from '../../lib/rules/read/known-sites.json';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { builtIn, EFF_LONG } from '../support/lists.js';
import { seeded } from '../support/random.js';
import { parseSite, siteAccepts } from '../support/site-checker.js';

const batchOf = (changes, rules = '', list = EFF_LONG, count = 50) =>
  generate(
    { recipe: { ...DEFAULT_RECIPE, ...changes }, list, policy: readPasswordRules(rules), floor: 64 },
    count,
    seeded(),
  );
const characters = (changes) => ({ mode: 'characters', ...changes });

test.each([
  [{ mode: 'pin' }, '', /^\d{6}$/, 10 ** 6],
  [{ mode: 'pin', pinLength: 4 }, 'minlength: 8', /^\d{8}$/, 10 ** 8],
  [characters({ classes: ['lower'] }), '', /^[a-z]{20}$/, 26 ** 20],
  [
    characters({ length: 8, classes: ['lower', 'digit'] }),
    '',
    /^(?=.*\d)(?=.*[a-z])[a-z\d]{8}$/,
    36 ** 8 - 26 ** 8 - 10 ** 8,
  ],
  [characters({ length: 9, classes: ['upper'], noLookAlikes: true }), '', /^[A-HJ-NP-Z]{9}$/, 24 ** 9],
  [characters({ length: 5, classes: ['symbol'], omittedSymbols: '\'"\\`' }), '', /^[^\da-z'"\\` ]{5}$/i, 28 ** 5],
  [characters({ classes: ['lower', 'symbol'] }), 'maxlength: 10; allowed: lower', /^[a-z]{10}$/, 26 ** 10],
  [
    characters({ length: 6, classes: ['lower'] }),
    'required: [!]; allowed: lower',
    /^(?=.*!)[a-z!]{6}$/,
    27 ** 6 - 26 ** 6 - 1,
  ],
])('%j under "%s" gives %s', (changes, rules, shape, count) => {
  const { phrases } = batchOf(changes, rules);
  expect(phrases.filter(({ text }) => shape.test(text))).toHaveLength(50);
  expect(phrases[0].bits).toBeCloseTo(Math.log2(count), 9);
});

test('where a site takes no PIN, characters reach the floor and say why', () => {
  const { fit, phrases } = batchOf({ mode: 'pin' }, 'required: upper; required: digit');
  expect(fit.reason).toBe('modeRefused');
  expect(phrases[0].bits).toBeGreaterThanOrEqual(64);
});

test.each([{ mode: 'pin' }, characters({}), characters({ length: 4, classes: ['lower'] })])(
  'every known site accepts %j',
  (changes) => {
    const refusing = Object.entries(sites).filter(([, rules]) => {
      const { phrases } = batchOf(changes, rules, EFF_LONG, 5);
      return phrases.filter(({ text }) => siteAccepts(parseSite(rules), text)).length < 5;
    });
    expect(refusing).toEqual([]);
  },
);

test.each([
  ['eff-long', 8],
  ['eff-short-1', 10],
  ['french', 10],
])('at least 100 bits take the fewest words that reach them: on %s, %i', (id, words) => {
  const { fit } = batchOf({ leastBits: 100 }, '', builtIn(id));
  expect([fit.plan.layout.words, fit.plan.bits >= 100]).toEqual([words, true]);
});

test('the bits that were asked for hold on a site that allows them', () => {
  expect(batchOf({ leastBits: 100 }, 'maxlength: 32').phrases[0].bits).toBeGreaterThanOrEqual(100);
});
