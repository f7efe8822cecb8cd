import { expect, test } from 'vitest';
import { generate } from '../../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { limitsOf } from '../../../lib/rules/limits';
import sites from '../../../lib/rules/read/known-sites.json';
import { readPasswordRules } from '../../../lib/rules/read/password-rules';
import { shapeOf } from '../../../lib/rules/refusal/answer';
import { judge } from '../../../lib/rules/refusal/judge';
import { nextGuess } from '../../../lib/rules/refusal/ladder';
import { NO_LESSONS, withRefusal } from '../../../lib/rules/refusal/lessons';
import { sitePolicy } from '../../../lib/rules/sources';
import { languagesFor } from '../../support/languages.js';
import { EFF_LONG } from '../../support/lists.js';
import { seeded } from '../../support/random.js';
import { firstError } from '../../support/secret-site.js';
import { parseSite, siteAccepts } from '../../support/site-checker.js';

const KNOWN = Object.values(sites).map((rules) => limitsOf(readPasswordRules(rules, 'site').rules));
const FIELD = { key: 'password', isPassword: true, isInvalid: false, hasValue: false };
const random = seeded();
const guesses = new Map();

/** The tries of a user who takes each offer, against a server that answers with `errorOf`. */
function triesAt(site, errorOf, most, floor = 64) {
  const tries = [];
  for (let lessons = NO_LESSONS; tries.length < most && !tries.at(-1)?.accepted; ) {
    const learnt = { rules: lessons.rules, notices: [] };
    const key = JSON.stringify([
      lessons.rules,
      lessons.tries.map((shape) => [shape.length > 32 || shape.length, shape.replace(/\w/g, '')]),
      floor,
    ]);
    if (lessons.tries.length > 0 && !guesses.has(key))
      guesses.set(key, nextGuess(lessons.rules, lessons.tries, KNOWN, floor));
    const policy = sitePolicy({ learnt, guessed: guesses.get(key) });
    const [{ text, bits }] = generate(
      { recipe: DEFAULT_RECIPE, list: EFF_LONG, policy, floor, addCapitalAndDigit: true },
      1,
      random,
    ).phrases;
    tries.push({ text, bits, accepted: siteAccepts(site, text) });
    if (tries.at(-1).accepted) break;
    const answer = { lang: 'en', fields: [FIELD], lines: [{ text: errorOf(text), field: 'password' }] };
    const verdict = judge(
      answer,
      { shape: shapeOf(text), fields: ['password'], baseline: [], isSent: true },
      languagesFor(''),
      false,
    );
    lessons = withRefusal(lessons, verdict.rules, shapeOf(text));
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
