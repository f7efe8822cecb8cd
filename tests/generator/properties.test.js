import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { plan } from '../../lib/generator/plan';
import { CAPITALS, DIGIT_STYLES, SEPARATORS } from '../../lib/generator/recipe';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { readPattern } from '../../lib/rules/read/pattern/read';
import { WORDINGS } from '../rules/read/wordings.js';
import { distribution } from '../support/brute-force.js';
import { read } from '../support/languages.js';
import { builtIn, listOf } from '../support/lists.js';
import { seeded } from '../support/random.js';
import { parseSite, siteAccepts } from '../support/site-checker.js';

vi.mock('../../lib/generator/random', async (real) =>
  (await import('../support/choosing-random.js')).choosingRandom(await real()),
);

const recipes = (most, separators = SEPARATORS, digits = DIGIT_STYLES) =>
  fc.record({
    list: fc.constant('test'),
    words: fc.integer({ min: 2, max: most }),
    separator: fc.constantFrom(...separators),
    customSeparator: fc.constantFrom('', '!', 'a', '1-'),
    capitals: fc.constantFrom(...CAPITALS),
    digit: fc.constantFrom(...digits),
    symbol: fc.boolean(),
  });

function policies(classes, longest) {
  const some = fc.subarray(classes, { minLength: 1, maxLength: 3 }).map((names) => names.join(', '));
  const number = (name, min, max) => fc.integer({ min, max }).map((value) => `${name}: ${value}`);
  const property = fc.oneof(
    number('minlength', 1, longest),
    number('maxlength', 1, longest),
    number('max-consecutive', 1, 4),
    number('max-repeating', 1, 3),
    some.map((names) => `required: ${names}`),
    some.map((names) => `allowed: ${names}`),
  );
  return fc.array(property, { minLength: 1, maxLength: 6 }).map((properties) => properties.join('; '));
}

test('any recipe under any policy ends in phrases that pass, or in a conflict that is real', () => {
  const list = builtIn('eff-short-1');
  const classes = ['lower', 'upper', 'digit', 'special', '[!#]', '[-._]', '[aeiou]', '[05]', '[ ~]'];
  fc.assert(
    fc.property(
      recipes(20),
      policies(classes, 120),
      fc.nat(80),
      fc.boolean(),
      (recipe, rules, floor, addCapitalAndDigit) => {
        const site = parseSite(rules);
        const { fit, phrases } = generate(
          { recipe, list, policy: readPasswordRules(rules), floor, addCapitalAndDigit },
          5,
          seeded(),
        );
        if (fit.kind === 'impossible') {
          expect(fit.conflict.length).toBeGreaterThan(1);
          expect(Math.max(site.min, site.required.length)).toBeGreaterThan(site.max);
        } else {
          expect(phrases.filter(({ text }) => siteAccepts(site, text))).toHaveLength(5);
        }
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});

test('on tiny lists, under any policy, no result is likelier than its bits say', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[abcA1-]{1,3}$/), { minLength: 2, maxLength: 4 });
  const separators = SEPARATORS.filter((name) => name !== 'random');
  let walked = 0;
  fc.assert(
    fc.property(
      recipes(3, separators, ['off', 'digit']),
      policies(['lower', 'upper', '[12]', '[-!]', '[ab]'], 9),
      words,
      (recipe, rules, entries) => {
        const fit = plan({ recipe, list: listOf(entries), policy: readPasswordRules(rules) });
        // Larger spaces take too long to walk.
        const size =
          fit.kind === 'words'
            ? Number(fit.plan.space.size) * 2 ** fit.plan.layout.words * 20 ** fit.plan.layout.extras.length
            : fit.plan?.slots.reduce((paths, slot) => paths * slot.length, 1);
        if (!fit.plan || size > 40_000) return;
        walked++;
        expect(-Math.log2(distribution(fit).likeliest)).toBeGreaterThanOrEqual(fit.plan.bits - 1e-9);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
  expect(walked).toBeGreaterThan(200);
});

const scraps = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 30 });
const HINT_WORDS = Object.values(WORDINGS).flatMap((wordings) => wordings.flatMap(([text]) => text.split(' ')));

test.each([
  [
    'passwordrules',
    readPasswordRules,
    scraps(['required', 'allowed', 'maxlength', ':', ';', ',', '[', ']', '-', 'upper', '9', '99999999999']),
    '',
  ],
  [
    'pattern',
    readPattern,
    scraps(['(', ')', '(?=', '(?!', '(?<=', '.*', '[a-', 'z]', '\\d', '\\1', '{2}', '{0}', '|', '$', '+', 'a', '(.)']),
    '',
  ],
  ['hint', (text) => read(text), scraps([...HINT_WORDS, '\n']), ' '],
])('the %s reader never throws, nor does fitting to what it read', (_, read, pieces, glue) => {
  const list = listOf(['ant', 'bee', 'crow', 'dove']);
  const recipe = fc.sample(recipes(4), { seed: 1, numRuns: 1 })[0];
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.string(),
        pieces.map((parts) => parts.join(glue)),
      ),
      (text) => {
        const { fit, phrases } = generate({ recipe, list, policy: read(text) }, 1, seeded());
        expect(phrases).toHaveLength(fit.kind === 'impossible' ? 0 : 1);
      },
    ),
    { seed: 1, numRuns: 900 },
  );
});
