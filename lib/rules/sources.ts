import { type Adjustment, userPolicy, withoutReplaced } from './adjustment';
import { isSubset, PRINTABLE, without } from './charset';
import { withoutDismissed } from './dismissal';
import { findConflict, foldRules } from './limits';
import { NO_RULES, type Notice, type Policy, withoutRules } from './policy';
import { isFromPattern, isUnenforced, type Rule } from './rule';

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
  /** What the site has said in its refusals, and the commonest choices for what it has not. */
  learnt?: Policy;
  guessed?: Policy;
  /** Guesses below the floor, which only the user's click puts in the place of `guessed`. */
  shorter?: Policy[];
  adjustment?: Adjustment;
}

/** The one ranking of sources, for the card, the menu and the popup. */
export function sitePolicy({ page, knownSite = NO_RULES, pasted, learnt, guessed, adjustment = {} }: Sources): Policy {
  // With no field to fill, pasted rules are for somewhere else altogether.
  if (pasted && !page) return pasted;
  // Each source is adjusted first, so that a rule is never set aside for one that the user has replaced.
  const adjusted = (source = NO_RULES): Policy =>
    withoutReplaced(withoutDismissed(source, adjustment.dismissed), adjustment);
  const site = [learnt, page?.attributes, page?.hints, knownSite].map(adjusted);
  const sources = [userPolicy(adjustment), ...site, pasted ?? NO_RULES, adjusted(guessed)];
  // A rule that nothing enforces overrules no other. The generator keeps it only where it does no harm.
  const unenforced = sources.flatMap(({ rules }) => rules.filter(isUnenforced));
  const { rules, notices } = join(sources.map((source) => withoutRules(source, isUnenforced)));
  const dismissed = sources.flatMap((source) => source.dismissed ?? []);
  const confirmedBy = sources.find((source) => source.confirmedBy)?.confirmedBy;
  return {
    rules: [...markOutdated(rules, notices), ...unenforced],
    notices,
    ...(dismissed.length > 0 && { dismissed }),
    ...(confirmedBy && { confirmedBy }),
  };
}

/** Marks the limits of the list of known sites, where the page contradicts the entry or states that it takes more. */
function markOutdated(rules: Rule[], notices: Notice[]): Rule[] {
  const listed = rules.filter(({ origin }) => origin === 'site');
  const stated = rules.filter(({ origin }) => origin !== 'site' && origin !== 'user' && origin !== 'guess');
  if (listed.length === 0) return rules;
  const [list, page] = [foldRules(listed), foldRules(stated)];
  const isContradicted = notices.some((notice) => notice.kind === 'overruled' && notice.rule.origin === 'site');
  const takesLonger = page.maxLength < Infinity && page.maxLength > list.maxLength;
  const namesAlphabet = stated.some(({ kind }) => kind === 'allowed') && !isSubset(PRINTABLE, page.allowed);
  const outdated = isContradicted || takesLonger || (namesAlphabet && without(page.allowed, list.allowed) !== '');
  const limits = (rule: Rule): boolean =>
    rule.origin === 'site' && (rule.kind === 'maxLength' || rule.kind === 'allowed');
  return outdated ? rules.map((rule) => (limits(rule) ? { ...rule, doubt: 'outdated' } : rule)) : rules;
}

/**
 * Joins sources, given from the most trusted down. A rule that cannot hold beside a more trusted one is set aside
 * with a notice. A contradiction inside one source stays in, for the planner to name, unless the source is hint text:
 * that is only a reading, and must not stand between the user and a phrase.
 */
function join(policies: Policy[]): Policy {
  const rules: Rule[] = [];
  const notices: Notice[] = [];
  for (const policy of policies) {
    notices.push(...policy.notices);
    if (policy.rules.length === 0 || !findConflict([...rules, ...policy.rules])) {
      rules.push(...policy.rules);
      continue;
    }
    if (findConflict(rules)) continue;
    const overruled: Rule[] = [];
    for (const rule of policy.rules) {
      // A pattern comes after what was read from it, and would bring an overruled part back.
      if (overruled.some((other) => isFromPattern(other, rule))) continue;
      const by = findConflict([...rules, rule])?.filter((other) => other !== rule);
      const yields =
        by && (['hint', 'refusal', 'guess'].includes(rule.origin) || by.some((other) => !policy.rules.includes(other)));
      if (yields && rule.origin !== 'guess') notices.push({ kind: 'overruled', rule, by });
      (yields ? overruled : rules).push(rule);
    }
  }
  return { rules, notices };
}
