import { expect, test } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { forPurpose } from '../../lib/generator/purposes';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { EFF_LONG } from '../support/lists.js';
import { seeded } from '../support/random.js';

const random = seeded();

function make(purpose, rules = '', recipe = {}) {
  const request = {
    recipe: { ...DEFAULT_RECIPE, ...recipe },
    list: EFF_LONG,
    policy: readPasswordRules(rules),
    floor: 64,
    addCapitalAndDigit: true,
  };
  return generate(forPurpose(purpose, request), 50, random).phrases;
}

test.each([
  ['master', '', 77, /^[A-Z]/],
  ['master', 'maxlength: 20', 77, /^.{1,20}$/],
  ['wifi', '', 64, /^(?=.{8,63}$)[a-z]+(-[a-z]+){4,5}$/],
  ['tv', '', 64, /^[a-z]+$/],
  ['tv', 'maxlength: 16', 64, /^[a-z]{1,16}$/],
  ['tv', 'required: upper; required: digit; required: [!#]; allowed: lower', 64, /^[A-Z][a-z]+\d[!#]$/],
  ['tv', 'maxlength: 12', 64, /^.{1,12}$/],
  ['answer', '', 50, /^[a-z]+( [a-z]+){3}$/],
  ['answer', 'maxlength: 30', 50, /^(?=.{1,30}$)[a-z]+( [a-z]+){3,}$/],
  ['answer', 'maxlength: 16', 50, /^[a-z ]{1,16}$/],
  ['username', 'maxlength: 20', 25, /^[a-z]{1,20}$/],
])('%s under "%s" has at least %i bits, and the shape %s', (purpose, rules, bits, shape) => {
  const phrases = make(purpose, rules);
  expect(phrases).toHaveLength(50);
  expect(
    phrases.filter((phrase) => phrase.bits < bits || !shape.test(phrase.text) || phrase.purpose !== purpose),
  ).toEqual([]);
});

test.each(['', 'maxlength: 15', 'maxlength: 12', 'maxlength: 8'])(
  'a user name under "%s" is two or three words',
  (rules) => {
    const counts = make('username', rules).map(({ parts }) => parts.filter(({ kind }) => kind === 'word').length);
    expect(counts.filter((count) => count < 2 || count > 3)).toEqual([]);
  },
);

test.each([{ words: 3 }, { mode: 'pin' }, { separator: 'random', capitals: 'all', leastBits: 120 }])(
  'a default of %j weakens no master password, and complicates no answer',
  (recipe) => {
    expect(make('master', '', recipe)[0].bits).toBeGreaterThanOrEqual(77);
    expect(make('answer', '', recipe)[0].text).toMatch(/^[a-z]+( [a-z]+){3}$/);
  },
);
