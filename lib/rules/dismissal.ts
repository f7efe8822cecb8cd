import { type Policy, withoutRules } from './policy';
import { isFromPattern, type Rule } from './rule';

export const RULE_KEY = /^[a-zA-Z]{1,24}-[a-z\d]{1,8}$/;
/** For one host. The oldest dismissal makes room for a new one. */
export const MOST_DISMISSED = 64;

/**
 * Names what a rule demands, whichever source or sentence states it. Keys are stored, so what goes into one must not
 * change, and holds none of the page's prose.
 */
export function ruleKey(rule: Rule): string {
  const sorted = (chars: string): string => [...chars].sort().join('');
  const terms = [
    'value' in rule ? rule.value : '',
    'count' in rule ? rule.count : '',
    'chars' in rule ? sorted(rule.chars) : '',
    'classes' in rule ? rule.classes.map(sorted).sort() : '',
    rule.kind === 'pattern' ? rule.sentence : '',
  ].join('\n');
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (let at = 0; at < terms.length; at++) hash = Math.imul(hash ^ terms.charCodeAt(at), 0x01000193);
  return `${rule.kind}-${(hash >>> 0).toString(36)}`;
}

/** The keys with this one added, or taken out if it is there. */
export function toggled(keys: string[], key: string): string[] {
  return keys.includes(key) ? keys.filter((other) => other !== key) : [...keys, key].slice(-MOST_DISMISSED);
}

export function withoutDismissed(policy: Policy, keys: string[] = []): Policy {
  const dismissed = keys.length > 0 ? policy.rules.filter((rule) => keys.includes(ruleKey(rule))) : [];
  if (dismissed.length === 0) return policy;
  // A pattern takes along what was read from it, and would bring back any of that if it stayed.
  const goes = (rule: Rule): boolean =>
    dismissed.some((other) => other === rule || isFromPattern(rule, other) || isFromPattern(other, rule));
  return { ...withoutRules(policy, goes), dismissed };
}
