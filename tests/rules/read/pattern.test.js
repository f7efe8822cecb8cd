import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../../lib/generator/generate';
import { joinParts } from '../../../lib/generator/passphrase';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { drawWords } from '../../../lib/generator/words/word-plan';
import { matcherFor } from '../../../lib/rules/pattern-matcher';
import { compile } from '../../../lib/rules/read/pattern/compile';
import { readPattern } from '../../../lib/rules/read/pattern/read';
import { parse } from '../../../lib/rules/read/pattern/syntax';
import { EFF_LONG } from '../../support/lists.js';
import { seeded } from '../../support/random.js';

const fitTo = (pattern) =>
  generate(
    { recipe: DEFAULT_RECIPE, list: EFF_LONG, policy: readPattern(pattern), floor: 35, addCapitalAndDigit: true },
    50,
    seeded(),
  );

test.each([
  [String.raw`(?=.*\d)(?=.*[a-z])(?=.*[A-Z]).{8,}`, 'words', 77.4],
  [String.raw`^(?=.*[A-Za-z])(?=.*\d)(?=.*[@$!%*#?&])[A-Za-z\d@$!%*#?&]{8,20}$`, 'words', 49],
  [String.raw`^(?=(.*\d){2})(?=.*[A-Z].*[A-Z])(?=\D*\d)(?!.*\s).{10,64}$`, 'words', 77.4],
  [String.raw`(?=^.{8,30}$)((?=.*\d)|(?=.*\W+))(?![.\n])(?=.*[A-Z])(?=.*[a-z]).*$`, 'words', 73],
  [String.raw`^.*(?=.{8,})(?=.*[!@#])(?=.*\d).*$`, 'words', 77.4],
  ['[a-zA-Z0-9_-]{6,32}', 'words', 77],
  [String.raw`[\w!@#-.]+`, 'words', 77.4],
  [String.raw`^(?!.*(.)\1\1)(?!.*[<>-])\S{12,}$`, 'words', 77.4],
  [String.raw`(?!.*(.)\1)[a-z]+`, 'words', 77.4],
  [String.raw`^((?=.*[a-z])(?=.*[A-Z])(?=.*\W)|(?=.*\d)(?=.*\W)(?=.*[A-Z])).{8,40}$`, 'words', 77.4],
  ['^$|^[a-z]{8,24}$', 'words', 58],
  [String.raw`[A-Z][a-z]+\d`, 'words', 77.4],
  [String.raw`\d[a-z.]*[!?]`, 'words', 77.4],
  [String.raw`.*[^\w\s-].*`, 'words', 77.4],
  [String.raw`(?![a-zA-Z]+$)(?!\d+$)[a-zA-Z\d]{8,40}`, 'words', 77.4],
  [String.raw`[\p{L}\p{N}]{8,}`, 'words', 77.4],
  [String.raw`^(?:(?!--)[a-z\-])+$`, 'words', 77.3],
  [String.raw`.+(?<!\d)`, 'words', 77.4],
  ['([a-z]+)+', 'words', 77.3],
  [String.raw`\d{6}`, 'characters', 19.5],
  [String.raw`[A-Z]{3}-\d{4}-[a-f]{2,}`, 'characters', 77.4],
  [String.raw`\w+( \w+){3,}`, 'words', 77.3],
  [String.raw`(\d{4}-){3}\d{4}`, 'characters', 52],
  ['([a-z]+-){3}[a-z]+', 'words', 77.4],
  ['(?:[a-z]|[A-Z]|[0-9]){8,}', 'words', 80],
  [String.raw`(([A-Z]\d){2}/){2}[a-z]{9}`, 'characters', 73],
  ['[0-9a-f]{32}', 'characters', 127],
])('%s is met with %s of at least %d bits', (pattern, kind, bits) => {
  const { fit: found, phrases, policy } = fitTo(pattern);
  const native = new RegExp(`^(?:${pattern})$`, pattern.includes('\\p') ? 'u' : '');
  expect([found.kind, phrases.length, policy.notices]).toEqual([kind, 50, []]);
  expect(phrases.filter(({ text }) => !native.test(text))).toEqual([]);
  expect(phrases[0].bits).toBeGreaterThanOrEqual(bits);
});

test.each(['(?=(.*.*)*=x)(.+)+', String.raw`(?!(\S+\S+)+ ).*`, '(?:(?:){9999}){99999}.*'])(
  'gives up on %s, with a notice and a phrase',
  (pattern) => {
    const { phrases, policy } = fitTo(pattern);
    expect(phrases).toHaveLength(50);
    expect(policy.notices).toEqual([{ kind: 'tooSlow', origin: 'pattern' }]);
  },
);

test('a pattern that is read in full costs no bits, and every draw matches it', () => {
  const pattern = String.raw`^(?=.*[A-Z])(?=.*?\d.*)[\w.]{8,64}$`;
  const { fit, phrases } = fitTo(pattern);
  expect(phrases[0].bits).toBeCloseTo(6 * Math.log2(7716) + Math.log2(10), 9);
  const random = seeded();
  const draws = Array.from({ length: 500 }, () => joinParts(drawWords(fit.plan, random)));
  expect(draws.filter((text) => !new RegExp(pattern).test(text))).toEqual([]);
});

test('a class that has accented letters as well as plain ones is met with the plain ones', () => {
  const { phrases } = fitTo(String.raw`(?=.*\p{Lu})(?=.*\p{Ll})(?=.*\p{N}).{12,}`);
  expect(phrases.filter(({ text }) => /^[A-Z][a-z\d-]+$/.test(text))).toHaveLength(50);
});

test('a pattern that does not compile, or is past the limit, is skipped with a notice', () => {
  expect(readPattern('([a-z').notices).toEqual([{ kind: 'malformed', origin: 'pattern' }]);
  expect(readPattern('a?'.repeat(1001)).notices).toEqual([{ kind: 'tooLong', origin: 'pattern' }]);
});

test('the matcher agrees with the engine', () => {
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('a', 'b', '.', '\\d', '[^a]', '^', '$', '\\b', '\\B'),
      fc.array(tie('expression'), { minLength: 2, maxLength: 3 }).map((parts) => parts.join('')),
      fc.tuple(tie('expression'), tie('expression')).map(([one, other]) => `(?:${one}|${other})`),
      fc
        .tuple(tie('expression'), fc.constantFrom('*', '+', '?', '{2}', '*?', '{1,2}'))
        .map(([inner, times]) => `(?:${inner})${times}`),
      fc.tuple(fc.constantFrom('=', '!', '<=', '<!'), tie('expression')).map(([kind, inner]) => `(?${kind}${inner})`),
    ),
  }));
  const pattern = fc.tuple(expression, fc.constantFrom('', '.*', '.*(.)\\1.*')).map((parts) => parts.join(''));
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '1', '-'), maxLength: 5 });
  fc.assert(
    fc.property(
      pattern,
      text,
      (source, subject) =>
        matcherFor(compile(parse(source))).accepts(subject) === new RegExp(`^(?:${source})$`).test(subject),
    ),
    { seed: 1, numRuns: 3000 },
  );
});
