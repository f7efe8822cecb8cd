import { existsSync, readFileSync } from 'node:fs';
import { generate } from '../../lib/generator/generate';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { ALPHANUMERIC, DIGITS, LETTERS, LOWER, PUNCTUATION, UPPER } from '../../lib/rules/charset';
import { listSentences, makePolicy } from '../../lib/rules/policy';
import { sitePolicy } from '../../lib/rules/sources';
import { DATA } from './corpus.js';
import { read } from './languages.js';
import { EFF_LONG } from './lists.js';
import { seeded } from './random.js';

export const hasPolicies = existsSync(`${DATA}/policies/policies.jsonl`);

const FLOOR = 64;
const CLASSES = { upper: UPPER, lower: LOWER, letter: LETTERS, digit: DIGITS, symbol: PUNCTUATION };

/** The parts of a label that can cost a phrase its words or its strength. */
const COSTLY = {
  min: (value) => ({ kind: 'minLength', value }),
  max: (value) => ({ kind: 'maxLength', value }),
  symbols: (symbols) => ({ kind: 'allowed', chars: ALPHANUMERIC + symbols }),
  digitsOnly: () => ({ kind: 'allowed', chars: DIGITS }),
  forbidden: (chars) => ({ kind: 'forbidden', chars }),
  noUpper: () => ({ kind: 'forbidden', chars: UPPER }),
  maxRun: (value) => ({ kind: 'maxRepeating', value }),
  maxSequence: (value) => ({ kind: 'maxSequential', value }),
  maxOccurs: (value) => ({ kind: 'maxOccurrences', value }),
  maxSymbols: (count) => ({ kind: 'atMost', chars: PUNCTUATION, count }),
  noWords: () => ({ kind: 'noWords' }),
  kinds: (count) => ({ kind: 'someOf', classes: [LOWER, UPPER, DIGITS, PUNCTUATION], count }),
  ...Object.fromEntries(
    Object.entries(CLASSES).map(([name, chars]) => [name, (count) => ({ kind: 'required', chars, count })]),
  ),
};

function fill(page, count, followsProse = false) {
  const request = { recipe: DEFAULT_RECIPE, list: EFF_LONG, floor: FLOOR, addCapitalAndDigit: true, followsProse };
  return generate({ ...request, policy: sitePolicy({ page }) }, count, seeded());
}

/**
 * For each policy, read as a page's hint: what 20 fills break, after the click where the card offers a weaker reading,
 * and whether they are weaker than the fill that its label gives.
 */
export function measurePolicies(broken) {
  const rows = readFileSync(`${DATA}/policies/policies.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return rows.map(({ source, lang, text, rule }) => {
    const hints = read(text, { lang });
    const first = fill({ hints }, 20);
    const isOffered = listSentences(first.policy, 'unconfirmed').length > 0;
    const { fit, phrases } = isOffered ? fill({ hints }, 20, true) : first;
    const constraints = Object.entries(rule).flatMap(([key, value]) => COSTLY[key]?.(value) ?? []);
    const labelled = fill({ attributes: makePolicy('attribute', constraints) }, 1);
    const isWeak = (batch) => batch.phrases[0]?.bits < FLOOR;
    return {
      source,
      breaks: phrases.length === 0 ? ['no phrase'] : [...new Set(phrases.flatMap((one) => broken(rule, one.text)))],
      isOffered,
      isQuoted: listSentences(hints, 'unread').length > 0,
      isWeakened: isWeak(first) || (isWeak({ phrases }) && !isWeak(labelled)),
      losesWords: fit.kind !== 'words' && labelled.fit.kind === 'words',
    };
  });
}
