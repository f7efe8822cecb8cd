import { type Adjustment, CLASSES, type ClassName } from '../adjustment';
import { intersect, isSubset, overlaps, PUNCTUATION, SPECIAL } from '../charset';
import { ruleKey } from '../dismissal';
import { findConflict, foldRules, LONGEST_PASSWORD } from '../limits';
import type { Rule } from '../rule';

/** One try that did not get in. */
export interface Setback {
  /** The id of its phrase, and when that was sent. */
  id: string;
  sentAt?: number;
  /** An `objection` comes before the form is sent, and an `error` says nothing of the password. */
  kind: 'refusal' | 'objection' | 'error';
  /** See `toShape`. */
  shape: string;
  rules: Rule[];
  /** It named no rule that the phrase broke. */
  isVague: boolean;
  /** The phrase was a Wi-Fi key, and not an account's password. */
  isForNetwork?: boolean;
}

/** What one origin's answers have taught. */
export interface Lessons {
  /** Newest first. */
  setbacks: Setback[];
  /** Once it has accepted a password: what made that one, to be kept if the user wishes. */
  keepable?: Adjustment;
}

const MOST_RULES = 40;
const MOST_SETBACKS = 12;

/** Puts a setback in the place of what was known of the same try. Without one, that try is forgotten. */
export function withSetback(lessons: Lessons, tried: Pick<Setback, 'id' | 'sentAt'>, setback?: Setback): Lessons {
  const others = lessons.setbacks.filter(({ id, sentAt }) => id !== tried.id || sentAt !== tried.sentAt);
  // A flood of vague refusals does not push out a rule that was stated.
  const kept = others.filter(({ rules }, place) => place < MOST_SETBACKS || (rules.length > 0 && place < MOST_RULES));
  return { ...lessons, setbacks: setback ? [setback, ...kept] : kept };
}

/** Stated rules add up. Where an earlier one cannot hold beside a later one, the later stays, if it names the field. */
export function statedRules({ setbacks }: Lessons): Rule[] {
  const kept: Rule[] = [];
  const stated = setbacks.flatMap(({ rules }) => rules).slice(0, MOST_RULES);
  for (const rule of stated.sort((one, other) => Number(!!one.doubt) - Number(!!other.doubt)))
    if (!kept.some((other) => ruleKey(other) === ruleKey(rule)) && !findConflict([...kept, rule])) kept.push(rule);
  return kept;
}

/** The rules that came of a site's refusals, as an adjustment for it. Undefined where there are none. */
export function toAdjustment(policyRules: Rule[]): Adjustment | undefined {
  const rules = policyRules.filter(({ origin }) => origin === 'refusal' || origin === 'guess');
  const limits = foldRules(rules);
  const { minLength, allowed, demands } = limits;
  const adjustment: Adjustment = minLength > 1 ? { minLength } : {};
  for (const kind of ['maxLength', 'maxRepeating', 'maxSequential'] as const)
    if (limits[kind] <= LONGEST_PASSWORD) adjustment[kind] = limits[kind];
  for (const name of Object.keys(CLASSES) as ClassName[]) {
    if (!overlaps(CLASSES[name], allowed)) adjustment[name] = 'forbidden';
    else if (demands.flat().some((chars) => isSubset(chars, CLASSES[name]))) adjustment[name] = 'required';
  }
  if (overlaps(SPECIAL, allowed) && !isSubset(PUNCTUATION, allowed)) adjustment.symbols = intersect(SPECIAL, allowed);
  return Object.keys(adjustment).length > 0 ? adjustment : undefined;
}
