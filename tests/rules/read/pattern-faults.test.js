import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generate } from '../../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { makePolicy } from '../../../lib/rules/policy';
import { patternIn, readPasted } from '../../../lib/rules/read/pasted';
import { readPattern } from '../../../lib/rules/read/pattern/read';
import { sitePolicy } from '../../../lib/rules/sources';
import { EFF_LONG } from '../../support/lists.js';
import { seeded } from '../../support/random.js';
import { COSTLY, FAULTS, WHOLE } from './patterns.js';

const { raw } = String;
const fitTo = (policy, count = 20, seed = undefined) =>
  generate(
    { recipe: DEFAULT_RECIPE, list: EFF_LONG, policy, floor: 35, addCapitalAndDigit: true },
    count,
    seeded(seed),
  );
const onField = (pattern, sources) => sitePolicy({ page: { attributes: readPattern(pattern) }, ...sources });

function expectResult(policy, shape, bits, notice) {
  const batch = fitTo(policy);
  expect(batch.phrases.filter(({ text }) => shape.test(text))).toHaveLength(20);
  expect(batch.phrases[0].bits).toBeGreaterThanOrEqual(bits);
  expect(batch.policy.notices.map(({ kind }) => kind)).toEqual(notice ? [notice] : []);
}

describe.each(FAULTS)('%s', (pattern, shape, bits, notice) => {
  test('gives its right result on a field', () => expectResult(onField(pattern), shape, bits, notice));
  test.each([pattern, `pattern="${pattern}"`])('gives it pasted as %s', (text) =>
    expectResult(sitePolicy({ pasted: readPasted(text, []) }), shape, bits, notice),
  );
});

test.each([
  ['.{8-20}', /^.{8,20}$/],
  ['.{,20}', /^.{1,20}$/],
  [raw`^\\w{8,}$`, /^\w{30,}$/],
  [raw`^(?=.*\\d)(?=.*[A-Z]).{8,}$`, /^(?=.*\\d)(?=.*\d)(?=.*[A-Z])/],
  ['^(?=.*[&amp;#]).{8,}$', /[&#]/],
  [raw`(?&lt;!\s)\w{8,}`, /^\w{30,}$/],
  [raw`\A(?=.*\p{Digit})(?=.*[\Q^]\E])\p{Graph}{8,64}+\z`, /^(?=.*\d).*[\^\]]/],
  [raw`(?>[[:alpha:]_-]+)`, /^[a-z_-]{30,}$/i],
  [raw`(?P<word>\pL+)(?#letters)`, /^[a-z]{30,}$/i],
  ['(?i)^[a-z0-9]{8,14}$', /^[a-zA-Z\d]{14}$/],
  [raw`#^(?=.*\d)\w{8,}$#u`, /^(?=.*\d)\w{30,}$/],
  [raw`"^\w{8,}$"`, /^\w{30,}$/],
  [' ^[a-z]{8,}$\n', /^[a-z]{30,}$/],
  [raw`^(?=.*[\!\@])[\p{L}\d\!\@\_]{8,}$`, /^(?=.*[!@])[\w!@]{30,}$/],
  ['^(?=.*[!?]).{{{min}},}$', /[!?]/],
  [raw`^(?=.*[A-Z])(?=.*[!@_+-])[A-Za-z\d!@_+-]{8,16}$`, /^(?=.*[A-Z])(?=.*[!@_+-])[\w!@+-]{8,16}$/],
])('%s, which is broken or in another dialect, is met as meant', (pattern, shape) =>
  expectResult(onField(pattern), shape, 77.45),
);

test.each([
  ['<%= pattern %>', 'malformed'],
  [raw`$\{rules.password}`.replace('\\', ''), 'malformed'],
  ['<?php echo $pattern; ?>', 'malformed'],
  ['@Model.Rules.Pattern', 'malformed'],
  ['undefined', 'malformed'],
  ['[object Object]', 'malformed'],
  ['.{8 to 20}', 'malformed'],
  [raw`\p{Nonsense}{8,}`, 'malformed'],
  ['[A-Za-z0-9]', 'tooWeak'],
  ['Enter a password', 'tooWeak'],
  [raw`[\d_-]{4}`, 'tooWeak'],
  ['.{4, 8}', 'tooWeak'],
  [raw`.{8,}(?=.*\d)`, 'notMet'],
])('%s leaves a whole phrase, and the notice %s', (pattern, notice) =>
  expectResult(onField(pattern), WHOLE, 77.5, notice),
);

test('an ignored pattern that is too short still has its demands met', () =>
  expectResult(onField(raw`(?=.*[!#])[\w!#-]{6,8}`), /^(?=.*[!#]).{30,}$/, 77.5, 'tooWeak'));

test('an ignored pattern overrules nothing', () => {
  const hints = makePolicy('hint', [{ kind: 'minLength', value: 24 }]);
  expectResult(sitePolicy({ page: { attributes: readPattern('.{8, 20}'), hints } }), WHOLE, 77.5, 'notMet');
});

test.each([
  raw`^\S*(?=\S{8,})(?=\S*[a-z])(?=\S*[A-Z])(?=\S*[\d])(?=\S*[\W])\S*$`,
  raw`^\w*(?=\w*\d)(?=\w*[a-z])(?=\w*[A-Z])\w*$`,
  raw`^(.*[A-Z].*)(.*\d.*)(.*[!@].*)$`,
  raw`^(?=(.*[a-z]){3,})(?=(.*[A-Z]){3,})(?=(.*[0-9]){3,})(?=(.*[!@#]){3,})(?!.*\s).{14,}$`,
  raw`^(?=.*(%|\^))(?!.{41,})(?!.{0,7}$).*$`,
  raw`^(?!.*(?:password|123|abc))(?=.*\d{3}).{8,}$`,
  raw`^(?!.*(.)(.*\1){2}).{12,}$`,
  raw`^(?!.*(.).*\1).{30,}$`,
  '^([a-zA-Z]+[0-9]+[!@#]+)$',
  raw`[a-z]{3}(\d{2})*`,
  raw`([A-Z][a-z]{2}\d)+`,
  raw`-*\d+`,
  '[a-z]{4}(-[a-z]+)*',
  raw`[A-Z]{2}(\d{2}[a-z]{2})?(\d{2}[a-z]{2})?(\d{4}[A-Z]{6})?`,
  raw`(?=.*\d)(?=.*[!@])[A-Za-z][\w!@]{3}(\.[\w!@]{4}){0,5}`,
])('%s is met at full strength, with no notice', (pattern) =>
  expectResult(onField(pattern), new RegExp(`^(?:${pattern})$`, 'v'), 77.4),
);

test.each(COSTLY.map((pattern) => [pattern.slice(0, 50), pattern]))('%s ends in a strong password', (_, pattern) => {
  expect(fitTo(onField(pattern), 1).phrases[0].bits).toBeGreaterThan(64);
});

test('a conflict with one alternative of a pattern is no conflict with the pattern', () => {
  const attributes = readPattern('.{14,16}|.{20,}');
  attributes.rules.push({ kind: 'maxLength', value: 16, origin: 'attribute' });
  expectResult(sitePolicy({ page: { attributes } }), /^.{14,16}$/, 35);
});

test('rules that were only searched in vain are not called impossible', () => {
  // A hundred different letters from beyond ASCII would do.
  const rules = [
    { kind: 'maxOccurrences', value: 1 },
    { kind: 'minLength', value: 100 },
  ];
  expect(fitTo(makePolicy('pasted', rules)).fit.kind).toBe('notFound');
});

test.each([
  ['[a-z]{4}(-[a-z]{4}){0,2}', { minLength: 30 }, /^.{30,}$/],
  [raw`^(?!.{13,})\S+$`, { maxLength: 64 }, WHOLE],
  [raw`.*(\d\d|77x).*`, { digit: 'forbidden' }, /^\D+$/],
  [raw`(?!.*[A-Z][a-z])(?!.*[A-Z]$)(?!.*[A-Z][^a-z]).+`, { upper: 'required' }, /[A-Z]/],
  ['.{8, 20}', { minLength: 30 }, WHOLE],
])('against %s, the adjustment %j holds', (pattern, adjustment, shape) => {
  const { phrases } = fitTo(onField(pattern, { adjustment }));
  expect(phrases.filter(({ text }) => shape.test(text))).toHaveLength(20);
});

test('a pattern built of common parts is matched or gets a notice, and costs nothing if browsers ignore it', () => {
  const set = fc.constantFrom('.', raw`\S`, raw`\w`, raw`\d`, '[a-z]', '[A-Z]', '[!#]', raw`[\w-]`, '[a-z!_-]', '-');
  const times = fc.constantFrom('', '*', '+', '?', '{4}', '{2,6}', '{8,}', '{8,20}');
  const piece = fc.tuple(set, times).map((parts) => parts.join(''));
  const part = fc.oneof(
    piece,
    fc.tuple(piece, piece, fc.constantFrom('?', '{0,3}', '{2}')).map(([a, b, count]) => `(${a}${b})${count}`),
    fc.tuple(piece, piece).map(([a, b]) => `(?:${a}|${b})`),
    fc.tuple(fc.constantFrom('=', '!'), set).map(([kind, wanted]) => `(?${kind}.*${wanted})`),
  );
  fc.assert(
    fc.property(fc.array(part, { minLength: 1, maxLength: 4 }), (parts) => {
      const pattern = parts.join('');
      const { fit, phrases, policy } = fitTo(onField(pattern), 1);
      const isIgnored = /[w_]-\]/.test(pattern);
      // Only lookaheads that contradict the pattern's one class are beyond doubt.
      if (fit.kind === 'impossible') {
        expect([isIgnored, pattern.includes('(?=')]).toEqual([false, true]);
        return;
      }
      if (isIgnored) expect(phrases[0].bits).toBeGreaterThanOrEqual(77.45);
      const whole = parts.every((one) => /^\(\?[=!]/.test(one)) ? `${pattern}.*` : pattern;
      if (policy.notices.length === 0) expect(phrases[0].text).toMatch(new RegExp(`^(?:${whole})$`));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  '8 to 20 characters',
  '^ and $ are not allowed',
  '(8-20 characters)',
  '[required] At least 8 characters',
  '[a-z] and [0-9] only',
  '[8-20文字]半角英数字',
  'minlength: 8; required: [a-z]',
])('pasted "%s" is not taken for a pattern', (text) => expect(patternIn(text)).toBeUndefined());

test('a pattern is found in a pasted tag', () =>
  expect(patternIn('<input type="password" pattern="[a-z&amp;]{8,}" required>')).toBe('[a-z&]{8,}'));
