import { expect, test } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { RULE_KEY, ruleKey } from '../../lib/rules/dismissal';
import { foldRules } from '../../lib/rules/limits';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { readPattern } from '../../lib/rules/read/pattern/read';
import { sitePolicy } from '../../lib/rules/sources';
import { read } from '../support/languages.js';
import { EFF_LONG } from '../support/lists.js';
import { seeded } from '../support/random.js';

const policyOf = ({ attribute = '', site = '', hint = '', adjustment }) =>
  sitePolicy({
    page: { attributes: readPasswordRules(attribute), hints: read(hint) },
    knownSite: readPasswordRules(site, 'site'),
    adjustment,
  });
const fitTo = (policy, recipe = {}) =>
  generate({ recipe: { ...DEFAULT_RECIPE, ...recipe }, list: EFF_LONG, policy, floor: 35 }, 1, seeded());
const textOf = (sources) => fitTo(policyOf(sources)).phrases[0].text;

test('the strictest source wins, and two that ask for a digit get one', () => {
  const sources = {
    attribute: 'maxlength: 40',
    site: 'maxlength: 30; required: digit; allowed: lower',
    hint: 'Up to 50 characters, with a number',
  };
  expect(textOf(sources)).toMatch(/^(?=.{1,30}$)[a-z]+\d[a-z]*$/);
});

test('where two cannot both hold, the more trusted stands and the other is named', () => {
  const { rules, notices } = policyOf({
    attribute: 'maxlength: 10',
    site: 'minlength: 12; required: digit',
    hint: 'Needs a capital',
  });
  expect(foldRules(rules)).toMatchObject({
    minLength: 1,
    maxLength: 10,
    demands: [['0123456789'], ['ABCDEFGHIJKLMNOPQRSTUVWXYZ']],
  });
  expect(notices.map(({ rule, by }) => [rule.origin, by[0].origin])).toEqual([
    ['site', 'passwordrules'],
    ['site', 'hint'],
  ]);
});

test('a contradiction inside one source names only the rules at fault', () => {
  const { fit: found } = fitTo(policyOf({ attribute: 'required: upper; minlength: 20; maxlength: 10' }));
  expect(found.conflict.map(({ kind }) => kind)).toEqual(['minLength', 'maxLength']);
});

test('an adjustment replaces the rule it names, looser or stricter', () => {
  expect(textOf({ hint: 'At most 12 characters', adjustment: { maxLength: 64 } })).toMatch(/^[a-z]+(-[a-z]+){5}$/);
  expect(textOf({ hint: 'Letters and numbers only', adjustment: { symbols: '_' } })).toMatch(/^[a-z]+(_[a-z]+){5}$/);
  expect(textOf({ hint: 'Needs a digit', adjustment: { digit: 'forbidden', upper: 'required' } })).toMatch(
    /^[A-Z][a-z-]+$/,
  );
  expect(textOf({ site: 'required: [!]; allowed: lower', adjustment: { symbols: '^' } })).toMatch(/^[a-z]+\^[a-z]*$/);
  const policy = sitePolicy({ page: { attributes: readPattern('.{8,12}') }, adjustment: { maxLength: 64 } });
  expect(fitTo(policy).phrases[0].text.length).toBeGreaterThan(20);
});

test('a recipe that the rules leave whole is not changed, even below the floor', () => {
  const { phrases } = fitTo(
    policyOf({ attribute: 'minlength: 8; maxlength: 64; required: lower; required: special' }),
    {
      words: 2,
    },
  );
  expect(phrases[0].text).toMatch(/^[a-z]+-[a-z]+$/);
  expect(phrases[0].bits).toBeCloseTo(25.83, 2);
});

test('a hyphen does not count as the special character that prose asks for', () => {
  expect(textOf({ hint: 'Include a special character' })).toMatch(/[!#$%&*+=?@]/);
});

test('a long minimum is met with more words, and a PIN with digits', () => {
  expect(textOf({ attribute: 'minlength: 150' })).toMatch(/^[a-z-]{150,}$/);
  expect(fitTo(policyOf({ attribute: 'allowed: digit' }))).toMatchObject({
    fit: { kind: 'characters', reason: 'noWords' },
    phrases: [{ text: expect.stringMatching(/^\d{24}$/) }],
  });
});

const stating = (origin, ...constraints) => ({ rules: constraints.map((rule) => ({ ...rule, origin })), notices: [] });
const PIN_SITE = readPasswordRules('minlength: 4; maxlength: 6; allowed: digit', 'site');
const withList = (knownSite, ...constraints) =>
  fitTo(sitePolicy({ page: { hints: stating('hint', ...constraints) }, knownSite }));

test('the list of known sites gives way where it would leave a weak password and the page allows more', () => {
  const { phrases, policy } = withList(PIN_SITE, { kind: 'maxLength', value: 64 });
  expect(phrases[0].text).toMatch(/^[a-z]+(-[a-z]+){5}$/);
  expect(policy.notices).toEqual([{ kind: 'outdated', origin: 'site' }]);
  const letters = withList(PIN_SITE, { kind: 'required', chars: 'abcdefghijklmnopqrstuvwxyz', count: 1 });
  expect(letters.phrases[0].text).toMatch(/[a-z]/);
  expect(letters.phrases[0].bits).toBeGreaterThan(35);
});

test('the list stands where the page is silent, or where it leaves enough', () => {
  expect(withList(PIN_SITE).phrases[0].text).toMatch(/^\d{6}$/);
  const roomy = withList(readPasswordRules('maxlength: 20', 'site'), { kind: 'maxLength', value: 64 });
  expect(roomy.phrases[0].text.length).toBeLessThanOrEqual(20);
});

test('a dismissal takes a rule out of every source and sentence, before it can overrule another', () => {
  const short = { kind: 'maxLength', value: 12 };
  const hints = stating('hint', { ...short, sentence: 'Up to 12' }, { ...short, sentence: '12 at most' });
  const page = { attributes: stating('attribute', short), hints };
  const knownSite = readPasswordRules('minlength: 20', 'site');
  const policy = sitePolicy({ page, knownSite, adjustment: { dismissed: [ruleKey(hints.rules[0])] } });
  expect(foldRules(policy.rules)).toMatchObject({ minLength: 20, maxLength: Infinity });
  expect([policy.dismissed.length, policy.notices]).toEqual([3, []]);
});

test('dismissing a part of a pattern drops the pattern, and dismissing the pattern drops its parts', () => {
  const attributes = readPattern(String.raw`(?=.*\d).{8,12}`);
  const left = (kind) => {
    const dismissed = [ruleKey(attributes.rules.find((rule) => rule.kind === kind))];
    return sitePolicy({ page: { attributes }, adjustment: { dismissed } }).rules.map((rule) => rule.kind);
  };
  expect(left('maxLength')).toEqual(['minLength', 'required']);
  expect(left('pattern')).toEqual([]);
});

test('rules of every kind have short keys of their own', () => {
  const keys = [
    ...['minLength', 'maxLength', 'maxRepeating', 'maxSequential', 'maxOccurrences'].flatMap((kind) => [
      { kind, value: 2 },
      { kind, value: 3 },
    ]),
    ...['allowed', 'forbidden', 'first', 'last'].flatMap((kind) => [
      { kind, chars: 'ab' },
      { kind, chars: 'ac' },
    ]),
    { kind: 'required', chars: 'a', count: 1 },
    { kind: 'required', chars: 'a', count: 2 },
    { kind: 'someOf', classes: ['a', 'b'], count: 1 },
    { kind: 'noWords' },
    { kind: 'pattern', sentence: 'a+' },
    { kind: 'pattern', sentence: 'b+' },
  ].map(ruleKey);
  expect(new Set(keys.filter((key) => RULE_KEY.test(key))).size).toBe(24);
});
