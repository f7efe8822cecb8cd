import { expect, test } from 'vitest';
import { generate } from '../../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { knownRulesFor } from '../../../lib/rules/read/known-sites';
import sites from '../../../lib/rules/read/known-sites.json';
import { readPasswordRules } from '../../../lib/rules/read/password-rules';
import { EFF_LONG } from '../../support/lists.js';
import { seeded } from '../../support/random.js';
import { parseSite, siteAccepts } from '../../support/site-checker.js';

const fitTo = (rules, count, options) =>
  generate(
    { recipe: DEFAULT_RECIPE, list: EFF_LONG, policy: readPasswordRules(rules, 'site'), ...options },
    count,
    seeded(),
  );

const HISTOGRAM = Array.from(
  { length: 10 },
  (_, size) => EFF_LONG.words.filter(({ length }) => length === size).length,
);

/** log2 of the most sequences of any one number of EFF-long words that fit in `length` letters. */
function wordCeiling(length) {
  let ways = [1, ...Array(length).fill(0)];
  let most = 1;
  for (let words = 1; words * 3 <= length; words++) {
    const fewer = ways;
    ways = fewer.map((_, total) => HISTOGRAM.reduce((sum, count, size) => sum + (fewer[total - size] ?? 0) * count, 0));
    most = Math.max(
      most,
      ways.reduce((sum, count) => sum + count),
    );
  }
  return Math.log2(most);
}

/** The words' ceiling in the room left by the digits and symbols that a site demands, plus the bits of those. */
function ceiling({ max, required }) {
  const extras = required.filter((chars) => !chars.some((char) => /[a-z]/i.test(char)));
  return extras.reduce(
    (bits, chars) => bits + Math.log2(Math.min(10, new Set(chars).size)),
    wordCeiling(Math.min(max, 64) - extras.length),
  );
}

test.each([
  [8, '18.8'],
  [12, '28.7'],
  [16, '38.6'],
  [20, '48.6'],
  [24, '58.6'],
  [32, '78.7'],
])('%i characters hold %s bits of words', (length, bits) => {
  const recipe = { ...DEFAULT_RECIPE, words: 20 };
  expect(fitTo(`maxlength: ${length}`, 1, { recipe }).phrases[0].bits.toFixed(1)).toBe(bits);
  expect(wordCeiling(length).toFixed(1)).toBe(bits);
});

test.each([
  ['a floor of 35', { floor: 35, addCapitalAndDigit: true }],
  ['words wherever any fit', { floor: 0 }],
])('with %s, all known sites accept 100 phrases each, within 1.5 bits of the ceiling', (_, options) => {
  expect(Object.keys(sites).length).toBeGreaterThan(300);
  const faults = Object.entries(sites).flatMap(([domain, rules]) => {
    const site = parseSite(rules);
    const { phrases } = fitTo(rules, 100, options);
    const refused = phrases.find(({ text }) => !siteAccepts(site, text));
    // A site that takes digits only has no ceiling in words.
    const takesLetters = site.allowed.some((char) => /[a-z]/i.test(char));
    const goal = Math.min(77.5, takesLetters ? ceiling(site) : site.max * Math.log2(10));
    const weak = phrases[0]?.bits < goal - 1.5;
    return phrases.length < 100 || refused || weak
      ? [{ domain, refused: refused?.text, bits: phrases[0]?.bits, goal }]
      : [];
  });
  expect(faults).toEqual([]);
});

/** log2 of the passwords that a site takes, from above: its whole alphabet at its greatest length. */
const room = ({ allowed, max }) => max * Math.log2(new Set(allowed).size);

test('on the default settings, every known site accepts the fill, which reaches 64 bits wherever the site allows', () => {
  const results = Object.entries(sites).map(([domain, rules]) => {
    const phrasesWith = (options) => fitTo(rules, 50, { floor: 64, addCapitalAndDigit: true, ...options }).phrases;
    const [site, phrases, [alone]] = [parseSite(rules), phrasesWith(), phrasesWith({ prefer: 'words' })];
    const lettersIn = ({ parts }) => parts.flatMap(({ kind, text }) => (kind === 'word' ? [...text] : [])).length;
    const hasTail = phrases[0].parts.some(({ inTail }) => inTail);
    return {
      domain,
      site,
      phrases,
      bits: phrases[0].bits,
      alone,
      hasTail,
      letters: Math.min(...phrases.map(lettersIn)),
    };
  });
  const failing = (test) => results.filter(test).map(({ domain, bits }) => `${domain} ${bits}`);
  expect(failing(({ site, phrases }) => phrases.filter(({ text }) => siteAccepts(site, text)).length < 50)).toEqual([]);
  // The classes that are required, or added where a site names none, take a little of the room.
  expect(failing(({ site, bits }) => bits < (room(site) >= 65 ? 64 : room(site) - 4))).toEqual([]);
  const wordsSuffice = ({ alone }) => alone.bits >= 64 && alone.parts.some(({ kind }) => kind === 'word');
  expect(
    failing((one) => wordsSuffice(one) && (one.hasTail || one.bits < Math.min(77.5, ceiling(one.site)) - 1.5)),
  ).toEqual([]);
  const tight = results.filter(({ site }) => site.max >= 20 && site.max <= 28);
  expect(tight.filter(({ letters }) => letters >= 11).length / tight.length).toBeGreaterThanOrEqual(0.95);
});

test('the checker refuses what a rule forbids', () => {
  const site = parseSite(
    'minlength: 4; maxlength: 6; required: digit; required: digit; allowed: lower, [;]]; max-consecutive: 2',
  );
  expect(['a1;]2', '1a2', 'a1b2c3d', 'ab1x', 'A1x2', '1aaa2', '1cba2'].map((text) => siteAccepts(site, text))).toEqual([
    true,
    ...Array(6).fill(false),
  ]);
});

test('an entry covers its subdomains on label boundaries, and the most specific wins', () => {
  expect(knownRulesFor('secure.login.Apple.com.')).toBe(sites['apple.com']);
  expect(['notapple.com', 'apple.com.example', 'constructor'].map(knownRulesFor)).toEqual(['', '', '']);
  const nested = Object.keys(sites).filter((domain) => Object.hasOwn(sites, domain.replace(/^[^.]+\./, '')));
  expect(nested).not.toEqual([]);
  for (const domain of nested) expect(knownRulesFor(`www.${domain}`)).toBe(sites[domain]);
});
