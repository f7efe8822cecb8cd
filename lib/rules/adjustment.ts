import { type CharSet, DIGITS, isSubset, LOWER, overlaps, SPECIAL, UPPER, union, without } from './charset';
import { makePolicy, type Policy } from './policy';
import { isFromPattern, lengthRules, type Rule } from './rule';

export const CLASSES = { lower: LOWER, upper: UPPER, digit: DIGITS, symbol: SPECIAL };
export const REQUIREMENTS = ['required', 'allowed', 'forbidden'] as const;

export type ClassName = keyof typeof CLASSES;
export type Requirement = (typeof REQUIREMENTS)[number];

/** The user's corrections for a site. Each replaces the rules on its subject, whether it is looser or stricter. */
export type Adjustment = Partial<Record<ClassName, Requirement>> & {
  minLength?: number;
  maxLength?: number;
  maxRepeating?: number;
  maxSequential?: number;
  /** The only symbols that the site takes. */
  symbols?: CharSet;
  /** The keys of the rules to leave out. */
  dismissed?: string[];
};

/** The policy without what the adjustment replaces. */
export function withoutReplaced(policy: Policy, adjustment: Adjustment): Policy {
  const kept = new Map(policy.rules.map((rule) => [rule, amend(rule, adjustment)]));
  // A pattern restates the rules that were read from it, and would bring a replaced one back.
  const replaced = policy.rules.filter((rule) => kept.get(rule) !== rule);
  const rules = [...kept.values()].flatMap((rule) =>
    !rule || replaced.some((other) => isFromPattern(other, rule)) ? [] : rule,
  );
  return { ...policy, rules };
}

function listClassRules(adjustment: Adjustment): [CharSet, Requirement][] {
  return (Object.keys(CLASSES) as ClassName[]).flatMap((name) => {
    const requirement = adjustment[name];
    return requirement ? [[CLASSES[name], requirement]] : [];
  });
}

export function userPolicy(adjustment: Adjustment): Policy {
  const { minLength, maxLength, symbols } = adjustment;
  const constraints = lengthRules(minLength, maxLength);
  for (const kind of ['maxRepeating', 'maxSequential'] as const) {
    const value = adjustment[kind];
    if (value) constraints.push({ kind, value });
  }
  if (symbols !== undefined) constraints.push({ kind: 'forbidden', chars: without(SPECIAL, symbols) });
  for (const [chars, requirement] of listClassRules(adjustment)) {
    if (requirement === 'required') constraints.push({ kind: 'required', chars, count: 1 });
    if (requirement === 'forbidden') constraints.push({ kind: 'forbidden', chars });
  }
  return makePolicy('user', constraints);
}

/** What is left of a rule once the user has spoken. */
function amend(rule: Rule, adjustment: Adjustment): Rule | undefined {
  if (rule.kind === 'minLength' || rule.kind === 'maxLength')
    return adjustment[rule.kind] === undefined ? rule : undefined;
  if (rule.kind === 'maxBytes') return adjustment.maxLength === undefined ? rule : undefined;
  const classes = listClassRules(adjustment);
  const { symbols } = adjustment;
  if (rule.kind === 'required') {
    if (classes.some(([chars]) => isSubset(rule.chars, chars))) return undefined;
    return symbols && isSubset(rule.chars, SPECIAL) ? { ...rule, chars: symbols } : rule;
  }
  if (rule.kind !== 'allowed' && rule.kind !== 'forbidden') return rule;

  // Asking for a symbol says nothing of which ones, so a site's list of them stands if it has any.
  const listsSymbols = rule.kind === 'allowed' ? overlaps(rule.chars, SPECIAL) : !isSubset(SPECIAL, rule.chars);
  const opened = union(
    symbols ?? '',
    ...classes.flatMap(([chars, requirement]) =>
      requirement === 'forbidden' || (chars === SPECIAL && listsSymbols) ? [] : chars,
    ),
  );
  if (rule.kind === 'allowed')
    return isSubset(opened, rule.chars) ? rule : { ...rule, chars: union(rule.chars, opened) };
  if (!overlaps(opened, rule.chars)) return rule;
  const chars = without(rule.chars, opened);
  return chars ? { ...rule, chars } : undefined;
}
