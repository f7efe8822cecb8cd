import { expect, test } from 'vitest';
import { generate } from '../../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { foldRules } from '../../../lib/rules/limits';
import sites from '../../../lib/rules/read/known-sites.json';
import { readPasswordRules } from '../../../lib/rules/read/password-rules';
import { toShape } from '../../../lib/rules/refusal/answer';
import { judge } from '../../../lib/rules/refusal/judge';
import { guess, withoutDisproved } from '../../../lib/rules/refusal/ladder';
import { statedRules, withSetback } from '../../../lib/rules/refusal/lessons';
import { sitePolicy } from '../../../lib/rules/sources';
import { languagesFor } from '../../support/languages.js';
import { EFF_LONG } from '../../support/lists.js';
import { seeded } from '../../support/random.js';
import { firstError } from '../../support/secret-site.js';
import { parseSite, siteAccepts } from '../../support/site-checker.js';

const KNOWN = Object.values(sites).map((rules) => foldRules(readPasswordRules(rules, 'site').rules));
const FIELD = { key: 'password', isPassword: true, isInvalid: false, hasValue: false };
const random = seeded();
const guesses = new Map();

/** The tries of a user who takes each offer, against a server that answers with `errorOf`. */
function triesAt(site, errorOf, most, floor = 64) {
  const tries = [];
  for (let lessons = { setbacks: [] }; tries.length < most && !tries.at(-1)?.accepted; ) {
    const learnt = { rules: statedRules(lessons), notices: [] };
    const outlines = lessons.setbacks.map(({ shape }) => [shape.length > 32 || shape.length, shape.replace(/\w/g, '')]);
    const key = JSON.stringify([learnt, outlines, floor]);
    if (!guesses.has(key))
      guesses.set(
        key,
        guess(learnt.rules, lessons.setbacks, () => KNOWN, floor),
      );
    const { next, shorter } = guesses.get(key);
    const policy = sitePolicy({ learnt, guessed: next });
    const [{ text, bits }] = generate(
      { recipe: DEFAULT_RECIPE, list: EFF_LONG, policy, floor, addCapitalAndDigit: true },
      1,
      random,
    ).phrases;
    tries.push({ text, bits, shorter, accepted: siteAccepts(site, text) });
    if (tries.at(-1).accepted) break;
    const answer = { lang: 'en', fields: [FIELD], lines: [{ text: errorOf(text), field: 'password' }] };
    const verdict = judge(
      answer,
      { shape: toShape(text), fields: ['password'], baseline: [], isSent: true },
      languagesFor(''),
      false,
    );
    const setback = {
      id: text,
      kind: 'refusal',
      shape: toShape(text),
      rules: verdict.rules,
      isVague: !!verdict.objection.isVague,
    };
    lessons = withSetback(lessons, setback, setback);
  }
  return tries;
}

test.each([
  ['says why', 4, 0.97, (site, place) => (text) => firstError(site, text, place)],
  ['does not say why', 3, 0.88, () => () => 'Invalid password'],
])(
  'a site that %s accepts within %i tries, and none is below the floor where it allows more',
  (_, most, share, errors) => {
    const results = Object.entries(sites).map(([domain, rules], place) => {
      const site = parseSite(rules);
      return { domain, site, tries: triesAt(site, errors(site, place), most) };
    });
    const refusing = results.filter(({ tries }) => !tries.at(-1).accepted);
    expect(1 - refusing.length / results.length).toBeGreaterThanOrEqual(share);
    const hasRoom = ({ allowed, max }) => max * Math.log2(new Set(allowed).size) >= 66;
    expect(results.filter(({ site, tries }) => hasRoom(site) && tries.some(({ bits }) => bits < 64))).toEqual([]);
  },
);

test('a site that refuses everything gets a new shape each time, and never one below the floor', () => {
  const tries = triesAt(parseSite('maxlength: 2'), () => 'Invalid password', 8, 80).slice(1);
  expect(new Set(tries.map(({ text }) => `${text.length} ${[...new Set(text.replace(/[a-z\d]/gi, ''))]}`)).size).toBe(
    7,
  );
  expect(Math.min(...tries.map(({ bits }) => bits))).toBeGreaterThanOrEqual(80);
});

test.each([
  'minlength: 64; allowed: ascii-printable',
  'required: digit; required: digit; allowed: ascii-printable',
  'required: upper; required: upper; allowed: ascii-printable',
  'required: [!#$]; allowed: ascii-printable',
  'minlength: 60; required: [!#$]; required: digit; required: digit; allowed: ascii-printable',
])('a site that only asks for more gets the words: %s', (rules) => {
  const site = parseSite(rules);
  const last = triesAt(site, (text) => firstError(site, text), 4).at(-1);
  expect(last.accepted).toBe(true);
  expect(last.text.match(/[a-z]{3,}/gi).length).toBeGreaterThanOrEqual(6);
});

test('a site that silently counts digits takes the first guess', () => {
  const site = parseSite('required: digit; required: digit; required: special; allowed: ascii-printable');
  for (let run = 0; run < 10; run++) expect(triesAt(site, () => 'Invalid password', 2).at(-1).accepted).toBe(true);
});

test('shapes below the floor are on offer only once the shortest strong one has been refused', () => {
  const tries = triesAt(parseSite('maxlength: 8'), () => 'Invalid password', 3);
  const lengths = tries.map(({ shorter }) => shorter.map(({ rules }) => foldRules(rules).maxLength));
  expect(lengths).toEqual([[], [], [10, 8]]);
});

test('a guess keeps to the length and the symbols that the page states', () => {
  const stated = [
    { kind: 'maxLength', value: 40, origin: 'hint' },
    { kind: 'required', chars: '#_', count: 1, origin: 'hint' },
  ];
  const setback = { kind: 'refusal', shape: toShape('Mousy-retold7-remorse_strudel'), rules: [], isVague: true };
  const limits = foldRules([...stated, ...guess(stated, [setback], () => KNOWN, 64).next.rules]);
  expect([limits.maxLength, /[#_]/.test(limits.allowed)]).toEqual([40, true]);
});

test('a vague refusal is forgotten once the site takes a password of the same shape', () => {
  const refusal = (id, text, isVague) => ({ id, shape: toShape(text), isVague, kind: 'refusal', rules: [] });
  const [vague, named] = [true, false].map((isVague) => refusal('a', 'Mousy-retold-remorse-strudel-chaps7', isVague));
  const after = (text) => withoutDisproved([vague, named], { id: 'b', shape: toShape(text) });
  expect(after('Trend-unzip-hubcap4-grout-dainty-overcast')).toEqual([named]);
  expect(after('grUKQ$PfGL36')).toEqual([vague, named]);
});
