import { expect, test } from 'vitest';
import { foldRules } from '../../../lib/rules/limits';
import { readPasswordRules } from '../../../lib/rules/read/password-rules';

const limits = (text) => foldRules(readPasswordRules(text).rules);
const sorted = (chars) => [...chars].sort().join('');

test('each required is a demand of its own, and a comma inside one means or', () => {
  expect(limits('required: digit; required: digit; required: [a], [b]').demands).toEqual([
    ['ab', '0123456789', '0123456789'],
  ]);
});

test('allowed is every allowed and required class together, or printable ASCII', () => {
  expect(sorted(limits('required: [!#]; allowed: digit').allowed)).toBe('!#0123456789');
  expect(limits('minlength: 8').allowed).toHaveLength(95);
  expect(limits('allowed: special').allowed).toHaveLength(33);
});

test.each([
  ['[a-c]', 'ac'],
  ['[-ac]', '-ac'],
  ['[;,]]', ',;]'],
  ['[[]]', '[]'],
  ['[! ]', ' !'],
])('the custom class %s holds %j', (custom, chars) => {
  expect(sorted(limits(`allowed: ${custom}; maxlength: 9`).allowed)).toBe(chars);
});

test('the strictest of a repeated number holds, in any letter case', () => {
  expect(
    limits('MinLength: 4; minlength: 8; maxlength: 30; MAXLENGTH : 20; max-consecutive: 3; max-repeating: 2'),
  ).toMatchObject({
    minLength: 8,
    maxLength: 20,
    maxRepeating: 2,
    maxSequential: 3,
  });
});

test.each([
  'minlength: many',
  'required: emoji',
  'nonsense',
  'required: [abc',
  'maxlength: 0',
  'required:',
  'allowed: constructor',
])('skips "%s" with a notice and keeps the rest', (part) => {
  const { rules, notices } = readPasswordRules(`${part}; maxlength: 12`);
  expect(foldRules(rules)).toMatchObject({ maxLength: 12, minLength: 1, demands: [] });
  expect(notices).toEqual([{ kind: 'malformed', origin: 'passwordrules' }]);
});

test('refuses an attribute past the limit', () => {
  expect(readPasswordRules('maxlength: 9;'.repeat(200))).toEqual({
    rules: [],
    notices: [{ kind: 'tooLong', origin: 'passwordrules' }],
  });
});
