import { type Adjustment, amended, userPolicy } from './adjustment';
import { findConflict } from './limits';
import { NO_RULES, type Notice, type Policy } from './policy';
import type { Rule } from './rule';

/** What a page says of one password field. */
export interface PageRules {
  attributes: Policy;
  hints: Policy;
}

/** Everything that has a say in a site's policy. */
export interface Sources {
  /** Absent where the page has no field for a new password. */
  page?: PageRules;
  knownSite?: Policy;
  pasted?: Policy;
  adjustment?: Adjustment;
}

/** The one ranking of sources, for the card, the menu and the popup. */
export function sitePolicy({ page, knownSite = NO_RULES, pasted, adjustment = {} }: Sources): Policy {
  // With no field to fill, pasted rules are for somewhere else altogether.
  if (pasted && !page) return pasted;
  // Each source is adjusted first, so that a rule is never set aside for one that the user has replaced.
  const site = [page?.attributes, knownSite, page?.hints].map((source) => amended(source ?? NO_RULES, adjustment));
  return join(userPolicy(adjustment), ...site, pasted ?? NO_RULES);
}

/**
 * Joins sources, given from the most trusted down. A rule that cannot hold beside a more trusted one is set aside
 * with a notice. A contradiction inside one source stays in, for the planner to name, unless the source is hint text:
 * that is only a reading, and must not stand between the user and a phrase.
 */
function join(...policies: Policy[]): Policy {
  const rules: Rule[] = [];
  const notices: Notice[] = [];
  for (const policy of policies) {
    notices.push(...policy.notices);
    if (policy.rules.length === 0 || !findConflict([...rules, ...policy.rules])) {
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
