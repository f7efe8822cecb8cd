import { has, isSubset } from './charset';
import { unmet } from './demands';
import type { Limits } from './limits';
import { withinOccurrences } from './occurrences';
import { matcherFor } from './pattern-matcher';
import { limitsRuns, withinRuns } from './runs';

export interface Checker {
  accepts(text: string): boolean;
  /** True once a pattern has used up its work allowance. From then on it accepts nothing. */
  stalled(): boolean;
}

export function checkerFor(limits: Limits): Checker {
  const matchers = limits.patterns.map(({ program }) => matcherFor(program));
  return {
    accepts: (text) => meetsLimits(text, limits) && matchers.every((matcher) => matcher.test(text)),
    stalled: () => matchers.some(({ stalled }) => stalled),
  };
}

function meetsLimits(text: string, limits: Limits): boolean {
  return (
    text.length >= limits.minLength &&
    text.length <= limits.maxLength &&
    has(limits.first, text.charAt(0)) &&
    has(limits.last, text.slice(-1)) &&
    isSubset(text, limits.allowed) &&
    (!limitsRuns(limits) || withinRuns(text, limits)) &&
    withinOccurrences(text, limits.maxOccurrences) &&
    limits.demands.every((demands) => unmet(demands, text, (char, demand) => has(demand, char)).length === 0)
  );
}
