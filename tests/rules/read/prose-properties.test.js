import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { foldRules } from '../../../lib/rules/limits';
import { sitePolicy } from '../../../lib/rules/sources';
import { read } from '../../support/languages.js';
import { EFF_LONG } from '../../support/lists.js';
import { seeded } from '../../support/random.js';

/** Each comparison, with the lengths that it is true of. */
const COMPARISONS = [
  ...['more than #', 'longer than #', 'over #'].map((words) => [words, (length, n) => length > n]),
  ...['fewer than #', 'less than #', 'shorter than #', 'under #'].map((words) => [words, (length, n) => length < n]),
  ...['# or more', '# or longer'].map((words) => [words, (length, n) => length >= n]),
  ...['# or fewer', '# or less'].map((words) => [words, (length, n) => length <= n]),
];
/** Each kind of sentence, and whether the lengths that its comparison is true of are the ones taken. */
const SENTENCES = [
  ['Your password must be @', true],
  ['Make sure that the password is @', true],
  ['Choose a password of @', true],
  ['We only accept passwords that are @', true],
  ['Passwords with @ are required', true],
  ['Your password must:\n• contain a digit\n• be @', true],
  ['Your password must not be @', false],
  ["The password can't have @", false],
  ['Never use a password of @', false],
  ['Passwords of @ are not allowed', false],
  ['Passwords with @ will be rejected', false],
  ['No password of @ is accepted', false],
  ["We don't accept passwords that are @", false],
  ['It must not be\n@.', false],
  ['Your password cannot have:\n• spaces\n• @', false],
  ['It must not contain spaces or be @', false],
];
const BEFORE = [
  '',
  'Welcome back! ',
  'Note: ',
  'For security reasons, ',
  'The link expires in 15 minutes. ',
  'Do not share it. ',
];
const AFTER = ['', '.', ', thank you.', '. It expires after 90 days.', '. Do not reuse your last 5 passwords.'];
const IN_WORDS = { 6: 'six', 8: 'eight', 12: 'twelve', 16: 'sixteen', 20: 'twenty', 32: 'thirty-two' };

const parts = fc.record({
  comparison: fc.constantFrom(...COMPARISONS),
  sentence: fc.constantFrom(...SENTENCES),
  number: fc.integer({ min: 6, max: 40 }),
  inWords: fc.boolean(),
  unitLast: fc.boolean(),
  before: fc.constantFrom(...BEFORE),
  after: fc.constantFrom(...AFTER),
});

function build({ comparison: [words, holds], sentence: [frame, takes], number, inWords, unitLast, before, after }) {
  const written = (inWords && IN_WORDS[number]) || number;
  const length = unitLast ? `${words.replace('#', written)} characters` : words.replace('#', `${written} characters`);
  const taken = Array.from({ length: 100 }, (_, at) => at + 1).filter((other) => holds(other, number) === takes);
  const limits =
    taken[0] > 1 ? { minLength: taken[0], maxLength: Infinity } : { minLength: 1, maxLength: taken.at(-1) };
  return { text: before + frame.replace('@', length) + after, limits };
}

function reading(text) {
  const { rules, notices } = read(text);
  const { minLength, maxLength } = foldRules(rules);
  return { limits: { minLength, maxLength }, isUnknown: notices.some(({ kind }) => kind === 'unread') };
}

test('a sentence built from known parts is read rightly or owned up to, and nearly always rightly', () => {
  const results = fc
    .sample(parts, { seed: 11, numRuns: 3000 })
    .map(build)
    .map((built) => ({ ...built, read: reading(built.text) }));
  const wrong = results.filter(({ limits, read }) => JSON.stringify(limits) !== JSON.stringify(read.limits));
  expect(
    wrong
      .filter(({ read }) => !read.isUnknown || read.limits.maxLength < Infinity)
      .map(({ text }) => text)
      .slice(0, 10),
  ).toEqual([]);
  expect(wrong.length / results.length).toBeLessThan(0.03);
});

test('an unknown word in place of any negation never takes a fill below the floor', () => {
  const NEGATION = /\b(not|never|no|can't|don't|cannot|rejected)\b/i;
  fc.assert(
    fc.property(parts, (chosen) => {
      const { text } = build(chosen);
      fc.pre(NEGATION.test(text));
      const policy = sitePolicy({ page: { hints: read(text.replace(NEGATION, 'zorply')) } });
      const { phrases } = generate({ recipe: DEFAULT_RECIPE, list: EFF_LONG, policy, floor: 64 }, 1, seeded());
      expect(phrases[0].bits, text).toBeGreaterThanOrEqual(64);
    }),
    { seed: 11, numRuns: 60 },
  );
});

test('a sentence is quoted for what is left over, also where a part of it gives a rule', () => {
  const LEFT_OVER = ['with 2 zorbs', 'and no zorbs', 'and no letters'];
  for (const rule of ['Use 8 to 20 characters', 'It must have a digit', 'Use at least 9 characters'])
    for (const more of LEFT_OVER) {
      const text = `${rule}, ${more}.`;
      const { rules, notices } = read(text);
      expect(rules, text).toEqual(read(rule).rules.map((one) => ({ ...one, sentence: text })));
      expect(notices, text).toEqual([{ kind: 'unread', origin: 'hint', sentence: text }]);
    }
});
