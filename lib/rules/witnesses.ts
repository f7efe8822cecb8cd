import { DIGITS, isSubset } from './charset';
import { foldRules } from './limits';
import type { Rule } from './rule';

/** Only words state it, and they may have been misread, or be about another field. */
export function isProse({ origin, doubt }: Rule): boolean {
  return origin === 'hint' || doubt === 'unplaced';
}

/** The prose that no other source bears out. One that has the same maximum, or only digits too, bears out a whole sentence. */
export function findUnconfirmed(rules: Rule[]): Rule[] {
  const prose = rules.filter(isProse);
  if (prose.length === 0) return prose;
  const known = foldRules(rules.filter((rule) => !isProse(rule) && !rule.doubt && rule.origin !== 'guess'));
  const isBorneOut = (rule: Rule): boolean =>
    rule.kind === 'maxLength'
      ? rule.value === known.maxLength
      : rule.kind === 'allowed' && isSubset(rule.chars + known.allowed, DIGITS);
  const confirmed = prose.filter(isBorneOut).map(({ sentence }) => sentence);
  return prose.filter(({ sentence }) => !confirmed.includes(sentence));
}
