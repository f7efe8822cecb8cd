import { type Adjustment, amended, userPolicy } from './adjustment';
import { readPasswordRules } from './password-rules';
import { join } from './policy';
import { NO_RULES, type Policy } from './rule';

export interface Sources {
  attributes?: Policy;
  knownRules: string;
  hints?: Policy;
  adjustment?: Adjustment;
}

/** Attributes outrank the known site, which outranks hint text. The user's adjustment has the last word. */
export function sitePolicy({ attributes = NO_RULES, knownRules, hints = NO_RULES, adjustment = {} }: Sources): Policy {
  // Each source is adjusted first, so that a rule is never set aside for one that the user has replaced.
  const sources = [attributes, readPasswordRules(knownRules, 'site'), hints];
  return join(userPolicy(adjustment), ...sources.map((source) => amended(source, adjustment)));
}
