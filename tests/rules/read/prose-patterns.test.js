import { expect, test, vi } from 'vitest';
import { readWith } from '../../../lib/rules/read/prose/match';
import { PATTERNS } from '../../../lib/rules/read/prose/read';
import { judgeRules } from '../../support/judge-wording.js';
import { read } from '../../support/languages.js';

const EXAMPLES = PATTERNS.flatMap(([name, terms, readings, ...examples]) =>
  examples.map((example) => ({ name, terms, readings, example })),
);

test.each(EXAMPLES)('"$name" reads $example', ({ terms, readings, example }) => {
  const [text, rule] = example.split(' → ');
  const witness = vi.fn(() => []);
  readings.push(witness);
  const policy = read(text, {
    origin: terms.includes('complaint') ? 'refusal' : 'hint',
    numeric: /\bnumeric\b/.test(terms),
  });
  readings.pop();
  expect(witness).toHaveBeenCalled();
  expect(judgeRules(policy, rule)).toMatchObject({ missing: [], extra: [] });
  expect(policy.notices.length > 0).toBe(rule.includes('unread'));
});

const FINDINGS = [
  { kind: 'minLength', value: 8 },
  { kind: 'maxLength', value: 8 },
];
const readClaim = (terms, own) =>
  readWith([['row', terms, [() => FINDINGS]]])({ terms: own.map((term) => [term]), facts: new Set(own) });

test('a pattern does not match a claim with a term that it does not name', () => {
  expect(readClaim('size', ['size'])).toEqual(FINDINGS);
  expect(readClaim('size', ['size', 'forbidden'])).toEqual([]);
  expect(readClaim('size forbidden?', ['size', 'forbidden'])).toEqual(FINDINGS);
});

test('a pattern that leaves terms over cannot narrow', () => {
  expect(readClaim('size ...', ['size', 'forbidden'])).toEqual([{ kind: 'minLength', value: 8 }]);
});
