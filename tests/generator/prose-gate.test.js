import { describe, expect, test } from 'vitest';
import { generate } from '../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { shown } from '../../lib/generator/strength';
import { ALPHANUMERIC, DIGITS, LETTERS, LOWER, PUNCTUATION, UPPER } from '../../lib/rules/charset';
import { listSentences, makePolicy, NO_RULES } from '../../lib/rules/policy';
import { readPasswordRules } from '../../lib/rules/read/password-rules';
import { readStatement } from '../../lib/rules/read/statement';
import { toShape } from '../../lib/rules/refusal/answer';
import { guess } from '../../lib/rules/refusal/ladder';
import { sitePolicy } from '../../lib/rules/sources';
import { LANGUAGES, read } from '../support/languages.js';
import { EFF_LONG } from '../support/lists.js';
import { seeded } from '../support/random.js';

const random = seeded();
const oneOf = (items) => items[random() % items.length];
const upTo = (most) => 1 + (random() % most);
const REQUEST = { recipe: DEFAULT_RECIPE, list: EFF_LONG, floor: 64, addCapitalAndDigit: true };

function fill({ hints, attributes = NO_RULES, ...sources }, changes) {
  const request = { ...REQUEST, policy: sitePolicy({ page: { attributes, hints }, ...sources }), ...changes };
  const { fit, policy, phrases } = generate(request, 1, random);
  return { ...phrases[0], kind: fit.kind, rules: policy.rules, setAside: listSentences(policy, 'unconfirmed') };
}

/** Prose, whatever the reader would make of it: each key is a sentence, with the rules that were read from it. */
const said = (sentences, more) => ({
  rules: Object.entries(sentences).flatMap(([sentence, rules]) =>
    rules.map((rule) => ({ ...rule, origin: 'hint', sentence, ...more })),
  ),
  notices: [],
});
const max = (value) => ({ kind: 'maxLength', value });
const ONLY_DIGITS = { kind: 'allowed', chars: DIGITS };
const SHORT = said({ short: [max(6)] });
const PIN = said({ pin: [{ kind: 'minLength', value: 6 }, max(6), ONLY_DIGITS] });

describe('with no second witness', () => {
  test('only the costly sentence is set aside', () => {
    const hints = said({
      short: [max(6)],
      symbol: [{ kind: 'required', chars: '#', count: 1 }],
      hyphen: [{ kind: 'forbidden', chars: '-' }],
    });
    const { text, bits, setAside } = fill({ hints });
    expect([setAside, bits >= 77, text]).toEqual([['short'], true, expect.stringMatching(/^[^-]*#[^-]*$/)]);
  });

  test('a PIN leaves the words, and not a long row of digits', () => {
    expect(fill({ hints: PIN })).toMatchObject({ kind: 'words', setAside: ['pin'] });
  });

  test('a limit that leaves the floor is followed', () => {
    const { text, setAside } = fill({ hints: said({ twelve: [max(12)] }) });
    expect([text.length, setAside]).toEqual([12, []]);
  });

  test.each([
    ['four words', { words: 4 }, 8],
    ['a PIN of eight', { mode: 'pin', pinLength: 8 }, 4],
  ])('%s stays as strong as it is', (_, recipe, limit) => {
    const changes = { recipe: { ...DEFAULT_RECIPE, ...recipe } };
    const { bits, setAside } = fill({ hints: said({ short: [max(limit)] }) }, changes);
    expect([bits, setAside]).toEqual([fill({ hints: NO_RULES }, changes).bits, ['short']]);
  });

  test('under a short attribute, classes are followed and "only digits" is not', () => {
    const hints = said({ symbol: [{ kind: 'required', chars: '!#', count: 1 }], digits: [ONLY_DIGITS] });
    const attributes = makePolicy('attribute', [max(8)]);
    expect(fill({ hints, attributes }).text).toMatch(/^(?=.*[!#]).{8}$/);
    expect(fill({ hints: said({ digits: [ONLY_DIGITS] }), attributes }).setAside).toEqual(['digits']);
  });

  test("a known site's rule comes back when the sentence that overruled it is set aside", () => {
    const knownSite = readPasswordRules('required: [#]; allowed: ascii-printable', 'site');
    expect(fill({ hints: PIN, knownSite }).text).toContain('#');
  });

  test('a limit in an answer that names no field is set aside too', () => {
    const learnt = said({ postcode: [max(5)] }, { origin: 'refusal', doubt: 'unplaced' });
    expect(fill({ hints: NO_RULES, learnt }).setAside).toEqual(['postcode']);
  });
});

describe('a second witness lets the sentence be followed', () => {
  const following = (setback) => {
    const tried = { shape: toShape(fill({ hints: PIN }).text), rules: [], isVague: true, ...setback };
    return { guessed: guess(PIN.rules, [tried], () => [], 64).next };
  };

  test.each([
    ['an attribute', { attributes: makePolicy('attribute', [max(6)]) }],
    ['a known site', { knownSite: readPasswordRules('allowed: digit', 'site') }],
    ['a cut', { learnt: makePolicy('refusal', [max(6)]) }],
    ['a paste', { pasted: makePolicy('pasted', [max(6)]) }],
    ['a refusal that names no rule', following({ kind: 'refusal' })],
    ['an objection', following({ kind: 'objection' })],
    ['a click', {}, { followsProse: true }],
  ])('%s', (_, sources, changes) => {
    expect(fill({ hints: PIN, ...sources }, changes)).toMatchObject({
      text: expect.stringMatching(/^\d{6}$/),
      setAside: [],
    });
  });

  test('a keyboard of digits', () => {
    const statement = {
      fields: [],
      passages: [{ text: 'Your PIN must be exactly 6 digits.' }],
      lang: 'en',
      numeric: true,
    };
    expect(fill(readStatement(statement, [LANGUAGES.en])).text).toMatch(/^\d{6}$/);
  });

  test.each([
    ["a server's error", following({ kind: 'error' })],
    ['a refusal for another reason', following({ kind: 'refusal', isVague: false })],
    ['a wide attribute', { attributes: makePolicy('attribute', [max(100)]) }],
  ])('but not %s', (_, sources) => {
    expect(fill({ hints: SHORT, ...sources }).setAside).toEqual(['short']);
  });
});

describe('no fill is below the floor', () => {
  /** How many of the readings would have weakened the fill. */
  function countGated(readings) {
    const fills = readings.map((hints) => ({ hints, ...fill({ hints }) }));
    expect(fills.filter(({ bits = 0 }) => shown(bits) < 64).map(({ hints }) => hints)).toEqual([]);
    return fills.filter(({ setAside }) => setAside.length > 0).length;
  }

  /** One of the spellings that a language's file gives for a meaning. */
  function wordFor({ rules }, meaning) {
    let text = oneOf(rules[meaning] ?? ['']);
    const choose = (choices) => oneOf(choices.split('|'));
    while (/\([^()]*\)/.test(text)) text = text.replace(/\(([^()]*)\)/g, (_, choices) => choose(choices));
    return choose(text).replaceAll('*', '');
  }

  const SENTENCES = [
    'password must between N to N character',
    'password N-N character tooShort',
    'password must atMost N character',
    'password N character atMost',
    'password must exactly N digit',
    'password only digit',
    'otherField must N to N character',
    'pin exactly N character only upper',
  ];

  test('under sentences in each language', () => {
    const readings = Object.values(LANGUAGES).flatMap((language) => {
      const say = (parts) =>
        parts.replace(/[a-z]\w+|N/g, (part) => (part === 'N' ? 3 + upTo(9) : wordFor(language, part)));
      const jumble = Array.from({ length: 8 }, () => oneOf(['N', ...Object.keys(language.rules)])).join(' ');
      const texts = [...SENTENCES, jumble, `${oneOf(SENTENCES)}. ${oneOf(SENTENCES)}`].map(say);
      return texts.map((text) => read(text, { lang: language.tags[0] }));
    });
    expect(countGated(readings)).toBeGreaterThan(readings.length / 10);
  });

  test('under arbitrary text', () => {
    const piece = () =>
      oneOf([
        String.fromCodePoint(upTo(0x3000)),
        oneOf(PUNCTUATION),
        upTo(12),
        ' ',
        '\n',
        ' max ',
        ' only ',
        ' characters ',
      ]);
    countGated(Array.from({ length: 150 }, () => read(Array.from({ length: upTo(40) }, piece).join(''))));
  });

  test('under any rules that a reader could make up', () => {
    const chars = () => oneOf([LOWER, UPPER, LETTERS, DIGITS, PUNCTUATION, ALPHANUMERIC, 'ab', '!']);
    const rule = () =>
      oneOf([
        { kind: oneOf(['minLength', 'maxLength', 'maxBytes']), value: upTo(20) },
        { kind: oneOf(['maxRepeating', 'maxSequential', 'maxOccurrences']), value: upTo(3) },
        { kind: oneOf(['allowed', 'forbidden', 'first', 'last', 'notFirst', 'notLast', 'inside']), chars: chars() },
        { kind: oneOf(['required', 'atMost', 'maxRun']), chars: chars(), count: upTo(4) },
      ]);
    const sentences = () => Array.from({ length: upTo(4) }, (_, place) => [place, [rule(), rule()]]);
    expect(countGated(Array.from({ length: 40 }, () => said(Object.fromEntries(sentences()))))).toBeGreaterThan(10);
  });
});
