import { describe, expect, test } from 'vitest';
import { generate } from '../../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { limitsOf } from '../../../lib/rules/limits';
import { readPasted } from '../../../lib/rules/read/pasted';
import { readHints } from '../../../lib/rules/read/prose/read';
import { sitePolicy } from '../../../lib/rules/sources';
import { EFF_LONG } from '../../support/lists.js';
import { seeded } from '../../support/random.js';
import { broken } from '../../support/stated-rule.js';
import { WORDINGS } from './wordings.js';

describe.each(Object.entries(WORDINGS))('%s', (_, wordings) => {
  test.each(wordings)('%s', (text, rule) => {
    const policy = sitePolicy({ page: { hints: readHints([{ text }]) } });
    const { minLength, maxLength } = limitsOf(policy.rules);
    expect({ minLength, maxLength }).toEqual({ minLength: rule.minLength ?? 1, maxLength: rule.maxLength ?? Infinity });
    // No capital or digit is added unasked here, so each has to come from the reading.
    const { phrases } = generate({ recipe: DEFAULT_RECIPE, list: EFF_LONG, policy, floor: 35 }, 40, seeded());
    expect(phrases).toHaveLength(40);
    expect([...new Set(phrases.flatMap((phrase) => broken(rule, phrase.text)))]).toEqual([]);
  });
});

test('distant text counts only where it names the password', () => {
  const read = (text) => limitsOf(readHints([{ text, distant: true }]).rules).maxLength;
  expect(read('3 to 15 characters')).toBe(Infinity);
  expect(read('Your password needs:\n8 to 15 characters')).toBe(15);
  expect(read('Choose a password\nTeam\n3 to 15 characters')).toBe(Infinity);
});

test('text past the limit is skipped with a notice, and the rest is read', () => {
  const { rules, notices } = readHints([
    { text: 'At most 9 characters.\n'.repeat(1000) },
    { text: '12 to 30 characters' },
  ]);
  expect(limitsOf(rules).maxLength).toBe(30);
  expect(notices).toEqual([{ kind: 'tooLong', origin: 'hint' }]);
});

test.each([
  'maxlength: 20; required: digit; allowed: lower',
  'passwordrules="maxlength: 20; required: digit; allowed: lower"',
  'MaxLength: 20\r\nRequired: digit\r\n\r\nAllowed: lower\r\n',
  'Required: a digit. Up to 20 characters.',
])('pasted rules are read from %j', (text) => {
  expect(limitsOf(readPasted(text).rules)).toMatchObject({ maxLength: 20, demands: [['0123456789']] });
});
