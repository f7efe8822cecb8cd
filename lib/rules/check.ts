import { countBytes, has, intersect, isSubset, overlaps } from './charset';
import { unmet } from './demands';
import type { Limits } from './limits';
import { type Checker, matcherFor } from './pattern-matcher';
import { limitsRuns, longestRun, withinRuns } from './runs';

const isIn = (char: string, demand: string): boolean => has(demand, char);

const CHECKS: ((text: string, limits: Limits) => boolean)[] = [
  ({ length }, { minLength, maxLength }) => length >= minLength && length <= maxLength,
  (text, { first, last }) => has(first, text.charAt(0)) && has(last, text.slice(-1)),
  (text, { allowed }) => isSubset(text, allowed),
  (text, limits) => !limitsRuns(limits) || withinRuns(text, limits),
  (text, { maxOccurrences }) => text.length <= maxOccurrences || withinOccurrences(text, maxOccurrences),
  (text, { demands }) => demands.every((group) => unmet(group, text, isIn).length === 0),
  (text, { inside }) => inside.every((chars) => overlaps(text.slice(1, -1), chars)),
  (text, { atMost }) => atMost.every(({ chars, count }) => intersect(text, chars).length <= count),
  (text, { maxRun }) => maxRun.every(({ chars, count }) => longestRun(text, chars) <= count),
  (text, { maxBytes }) => maxBytes === Infinity || countBytes(text) <= maxBytes,
];

export function checkerFor(limits: Limits): Checker {
  const matcher = matcherFor(...limits.patterns.map(({ program }) => program));
  const matches = (text: string): boolean => limits.patterns.length === 0 || matcher.accepts(text);
  return { ...matcher, accepts: (text) => CHECKS.every((passes) => passes(text, limits)) && matches(text) };
}

/** Sites differ on whether `a` and `A` are one character, so they are counted as one. */
function withinOccurrences(text: string, most: number): boolean {
  const counts = new Map<string, number>();
  for (const char of text.toLowerCase()) {
    const count = (counts.get(char) ?? 0) + 1;
    if (count > most) return false;
    counts.set(char, count);
  }
  return true;
}
