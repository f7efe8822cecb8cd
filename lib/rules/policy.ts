import { findConflict } from './limits';
import { distinct, type Notice, type Policy, type Rule } from './rule';

/** All the rules of several sources that rank equally. */
export function merge(...policies: Policy[]): Policy {
  const sources = distinct(policies);
  return { rules: sources.flatMap(({ rules }) => rules), notices: distinct(sources.flatMap(({ notices }) => notices)) };
}

/**
 * Joins sources, given from the most trusted down. A rule that cannot hold beside a more trusted one is set aside
 * with a notice. A contradiction inside one source stays in, for the planner to name, unless the source is hint text:
 * that is only a reading, and must not stand between the user and a phrase.
 */
export function join(...policies: Policy[]): Policy {
  const rules: Rule[] = [];
  const notices: Notice[] = [];
  for (const policy of policies) {
    notices.push(...policy.notices);
    if (!findConflict([...rules, ...policy.rules])) {
      rules.push(...policy.rules);
      continue;
    }
    if (findConflict(rules)) continue;
    for (const rule of policy.rules) {
      const by = findConflict([...rules, rule])?.filter((other) => other !== rule);
      const yields = by && (rule.origin === 'hint' || by.some((other) => !policy.rules.includes(other)));
      if (yields) notices.push({ kind: 'overruled', rule, by });
      else rules.push(rule);
    }
  }
  return { rules, notices };
}
