import { countsClasses, withinCaps } from './caps';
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
  /** The steps that the patterns have taken so far. */
  steps(): number;
}

export function checkerFor(limits: Limits): Checker {
  const matcher = matcherFor(...limits.patterns.map(({ program }) => program));
  const isCapped = countsClasses(limits) || limits.maxBytes < Infinity;
  return {
    accepts: (text) =>
      meetsLimits(text, limits) &&
      (!isCapped || withinCaps(text, limits)) &&
      (limits.patterns.length === 0 || matcher.test(text)),
    stalled: () => matcher.stalled,
    steps: () => matcher.steps,
  };
}

const isIn = (char: string, demand: string): boolean => has(demand, char);

function meetsLimits(text: string, limits: Limits): boolean {
  return (
    text.length >= limits.minLength &&
    text.length <= limits.maxLength &&
    has(limits.first, text.charAt(0)) &&
    has(limits.last, text.slice(-1)) &&
    isSubset(text, limits.allowed) &&
    (!limitsRuns(limits) || withinRuns(text, limits)) &&
    withinOccurrences(text, limits.maxOccurrences) &&
    limits.demands.every((demands) => unmet(demands, text, isIn).length === 0)
  );
}
