import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generate } from '../../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { foldRules } from '../../../lib/rules/limits';
import { readPasted } from '../../../lib/rules/read/pasted';
import { readHints } from '../../../lib/rules/read/prose/read';
import { sitePolicy } from '../../../lib/rules/sources';
import { judgeRules, rowsOf } from '../../support/judge-wording.js';
import { languagesFor, read } from '../../support/languages.js';
import { EFF_LONG } from '../../support/lists.js';
import { MISREAD } from '../../support/misread.js';
import { seeded } from '../../support/random.js';
import { broken } from '../../support/stated-rule.js';
import { WORDINGS } from './wordings.js';

describe.each(Object.entries(WORDINGS))('%s', (_, wordings) => {
  test.each(wordings)('%s', (text, rule) => {
    const policy = sitePolicy({ page: { hints: read(text) } });
    const { minLength, maxLength } = foldRules(policy.rules);
    expect({ minLength, maxLength }).toEqual({ minLength: rule.minLength ?? 1, maxLength: rule.maxLength ?? Infinity });
    // No capital or digit is added unasked here, so each has to come from the reading.
    const { phrases } = generate(
      { recipe: DEFAULT_RECIPE, list: EFF_LONG, policy, floor: 35, followsProse: true },
      40,
      seeded(),
    );
    expect(phrases).toHaveLength(40);
    expect([...new Set(phrases.flatMap((phrase) => broken(rule, phrase.text)))]).toEqual([]);
  });
});

test('distant text counts only where it names the password', () => {
  const maxOf = (text) => foldRules(read(text, { distant: true }).rules).maxLength;
  expect(maxOf('3 to 15 characters')).toBe(Infinity);
  expect(maxOf('Your password needs:\n8 to 15 characters')).toBe(15);
  expect(maxOf('Choose a password\nTeam\n3 to 15 characters')).toBe(Infinity);
});

test('text past the limit is skipped with a notice, and the rest is read', () => {
  const { rules, notices } = readHints(
    [{ text: 'At most 9 characters.\n'.repeat(1000) }, { text: '12 to 30 characters' }],
    { languages: languagesFor('') },
  );
  expect(foldRules(rules).maxLength).toBe(30);
  expect(notices).toEqual([{ kind: 'tooLong', origin: 'hint' }]);
});

test.each([
  'maxlength: 20; required: digit; allowed: lower',
  'passwordrules="maxlength: 20; required: digit; allowed: lower"',
  'MaxLength: 20\r\nRequired: digit\r\n\r\nAllowed: lower\r\n',
  'Required: a digit. Up to 20 characters.',
])('pasted rules are read from %j', (text) => {
  expect(foldRules(readPasted(text, languagesFor(text)).rules)).toMatchObject({
    maxLength: 20,
    demands: [['0123456789']],
  });
});

test.each(MISREAD)('%s is read from the pasted %j', (rule, text) => {
  expect(judgeRules(readPasted(text, languagesFor(text)), rule)).toMatchObject({ missing: [], extra: [] });
});

describe.each(rowsOf(readFileSync(new URL('real-wordings.tsv', import.meta.url), 'utf8')))(
  '%s: %s',
  (lang, rule, text) => {
    test.each([
      ['on a page', () => read(text, { lang })],
      ['pasted', () => readPasted(text, languagesFor(text))],
    ])(`is read from ${JSON.stringify(text)}, %s`, (_, reading) => {
      const policy = reading();
      expect(judgeRules(policy, rule)).toMatchObject({ missing: [], extra: [] });
      expect(policy.notices.length > 0).toBe(rule.includes('unread'));
    });
  },
);

test('whole policies in many styles and languages are read as their rules, with nothing to quote', () => {
  const rows = rowsOf(readFileSync(new URL('policies.tsv', import.meta.url), 'utf8'));
  const misread = rows.filter(([lang, rule, text]) => {
    const policy = read(text, { lang });
    return !judgeRules(policy, rule).right || policy.notices.length > 0;
  });
  expect(misread).toEqual([]);
});

test('a symbol that does not count is allowed, and does not meet the demand', () => {
  const { rules } = read("Needs a special character (! and # don't count).");
  expect(rules).toMatchObject([{ kind: 'required', chars: expect.stringMatching(/^[^!#]{30}$/) }]);
});

test('beside a password, an access code is another secret', () => {
  const text = 'Your access code must be 8 to 16 characters';
  expect(foldRules(read(`Access code\n${text}`).rules).maxLength).toBe(16);
  expect(read(`Password\n${text}`).rules).toEqual([]);
});

test('a rule that may be for another field is quoted, and not followed', () => {
  expect(read('Your email is never shared. Use 8 to 12 characters.')).toEqual({
    rules: [],
    notices: [{ kind: 'unread', origin: 'hint', sentence: 'Use 8 to 12 characters.' }],
  });
});

test('each rule names the sentence that it was read from, as that was written', () => {
  const { rules } = read('Welcome! Use at most ２０ characters. Ünless noted, add a DIGIT.\nNo spaces');
  expect(rules.map(({ kind, sentence }) => [kind, sentence])).toEqual([
    ['maxLength', 'Use at most ２０ characters.'],
    ['required', 'Ünless noted, add a DIGIT.'],
    ['forbidden', 'No spaces'],
  ]);
});

test('a rule in a language with no file limits nothing, and is quoted', () => {
  const text = 'Rhaid i gyfrinair fod o leiaf 10 nod.';
  expect(read(text, { lang: 'cy' })).toEqual({
    rules: [],
    notices: [{ kind: 'unread', origin: 'hint', sentence: text }],
  });
});

test('wording that may not mean a PIN needs a numeric keyboard to bear it out', () => {
  expect(judgeRules(read('Enter 6 digits'), 'none').weakens).toBe(false);
  expect(judgeRules(read('Enter 6 digits', { numeric: true }), 'min=6 max=6 only=digit').right).toBe(true);
});

test('a range of characters that ends like a year is a rule', () => {
  expect(foldRules(read('Password: 8-2048 characters').rules)).toMatchObject({ minLength: 8, maxLength: 2048 });
});
