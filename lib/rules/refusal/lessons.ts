import { type Adjustment, CLASSES, type ClassName } from '../adjustment';
import { intersect, isSubset, overlaps, PUNCTUATION, SPECIAL } from '../charset';
import { keyOf } from '../dismissal';
import { findConflict, limitsOf } from '../limits';
import type { Rule } from '../rule';

/** What one origin's refusals have taught. */
export interface Lessons {
  rules: Rule[];
  /** The shapes of the passwords that it has refused. */
  tries: string[];
  /** Once it has accepted a password: what made that one, to be kept if the user wishes. */
  keepable?: Adjustment;
}

export const NO_LESSONS: Lessons = { rules: [], tries: [] };
const MOST_RULES = 40;
const MOST_TRIES = 12;

/** Rules add up. Where an earlier one cannot hold beside a later one, the later stays. */
export function withRefusal({ rules, tries }: Lessons, stated: Rule[], shape?: string): Lessons {
  const kept: Rule[] = [];
  for (const rule of [...stated, ...rules].slice(0, MOST_RULES))
    if (!kept.some((other) => keyOf(other) === keyOf(rule)) && !findConflict([...kept, rule])) kept.push(rule);
  return { rules: kept, tries: [...new Set(shape ? [...tries, shape] : tries)].slice(-MOST_TRIES) };
}

/** The rules that came of a site's refusals, as an adjustment for it. Undefined where there are none. */
export function adjustmentOf(policyRules: Rule[]): Adjustment | undefined {
  const rules = policyRules.filter(({ origin }) => origin === 'refusal' || origin === 'guess');
  const { minLength, maxLength, maxRepeating, maxSequential, allowed, demands } = limitsOf(rules);
  const needed = demands.flat();
  const adjustment: Adjustment = Object.fromEntries(
    Object.entries({ minLength, maxLength, maxRepeating, maxSequential }).filter(
      ([key, value]) => value < Infinity && (key !== 'minLength' || value > 1),
    ),
  );
  for (const name of Object.keys(CLASSES) as ClassName[]) {
    if (!overlaps(CLASSES[name], allowed)) adjustment[name] = 'forbidden';
    else if (needed.some((chars) => isSubset(chars, CLASSES[name]))) adjustment[name] = 'required';
  }
  if (overlaps(SPECIAL, allowed) && !isSubset(PUNCTUATION, allowed)) adjustment.symbols = intersect(SPECIAL, allowed);
  return Object.keys(adjustment).length > 0 ? adjustment : undefined;
}
