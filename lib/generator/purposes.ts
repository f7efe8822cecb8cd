import { type CharSet, DIGITS, LOWER, overlaps, PRINTABLE, PUNCTUATION, UPPER } from '../rules/charset';
import { findConflict, foldRules } from '../rules/limits';
import { makePolicy, NO_RULES } from '../rules/policy';
import type { Constraint, Rule } from '../rules/rule';
import type { Request } from './plan';
import { DEFAULT_WORDS, type Purpose, type Recipe } from './recipe';
import { GRADES } from './strength';

interface Needs {
  /** Laid over the user's recipe. */
  recipe: Partial<Recipe>;
  /** The least strength, which is also the floor. */
  bits: number;
  /** What the secret should look like, as far as the field's own rules let it. */
  wishes?(rules: Rule[], bits: number): Constraint[];
}

const { list: _, ...USUAL_FORMAT } = DEFAULT_WORDS;
/** Words that anyone can type, and that can be said aloud. */
const PLAIN: Partial<Recipe> = { ...USUAL_FORMAT, sameKeys: false, onlyAToZ: true, nothingEmbarrassing: true };
/** About what a site's classes and limits on runs take from the strength. */
const SPARE_BITS = 3;

/** Small letters and `extra`, with only those other kinds that the rules demand, where that leaves room for `bits`. */
function smallLetters(extra: CharSet): Needs['wishes'] {
  return (rules, bits) => {
    const { demands, maxLength } = foldRules(rules);
    const demanded = demands.flat().filter((chars) => !overlaps(chars, LOWER));
    const kinds = [UPPER, DIGITS, PUNCTUATION].filter((kind) => demanded.some((chars) => overlaps(chars, kind)));
    const hasRoom = maxLength * Math.log2(LOWER.length) >= bits + SPARE_BITS;
    return hasRoom ? [{ kind: 'allowed', chars: LOWER + extra + kinds.join('') }] : [];
  };
}

const NEEDS: Record<Exclude<Purpose, 'account'>, Needs> = {
  master: { bits: GRADES.master, recipe: {} },
  wifi: {
    bits: GRADES.account,
    recipe: { ...PLAIN, words: 5 },
    wishes: () => [
      { kind: 'minLength', value: 8 },
      { kind: 'maxLength', value: 63 },
      { kind: 'allowed', chars: PRINTABLE },
    ],
  },
  // Small letters are all on a keyboard's first page. What else a site demands comes last, on one visit to the next page.
  tv: {
    bits: GRADES.account,
    recipe: { ...PLAIN, words: 5, separator: 'none', extrasLast: true },
    wishes: smallLetters(''),
  },
  answer: { bits: GRADES.fair, recipe: { ...PLAIN, words: 4, separator: 'space' }, wishes: smallLetters(' ') },
  username: { bits: 0, recipe: { ...PLAIN, words: 2, separator: 'none', extrasLast: true }, wishes: smallLetters('') },
};

/** These go into an account's password field, and so follow everything that is known of the site's passwords. */
export const isForAccount = (purpose: Purpose = 'account'): boolean => ['account', 'master', 'tv'].includes(purpose);

/** Whether a phrase that was made for one purpose may go where the other is asked for. */
export const suits = (made: Purpose = 'account', asked: Purpose = 'account'): boolean =>
  made === asked || (isForAccount(made) && isForAccount(asked));

/** A request for an account's password, turned into one for this purpose. */
export function forPurpose<Some extends Omit<Request, 'list'>>(purpose: Purpose, request: Some): Some {
  if (purpose === 'account') return request;
  const { recipe, bits, wishes } = NEEDS[purpose];
  const policy = request.policy ?? NO_RULES;
  const wished = makePolicy('purpose', wishes?.(policy.rules, bits) ?? []).rules;
  const merged = { ...request.recipe, ...recipe };
  return {
    ...request,
    purpose,
    recipe: { ...merged, mode: 'passphrase', leastBits: Math.max(bits, merged.leastBits) },
    policy: { ...policy, rules: [...policy.rules, ...wished.filter((rule) => !findConflict([...policy.rules, rule]))] },
    floor: bits,
    belowFloor: purpose === 'username' ? 'words' : 'tail',
    addCapitalAndDigit: purpose === 'master' && request.addCapitalAndDigit,
  };
}
