import { type CharSet, has, intersect, overlaps } from './charset';
import type { Limits } from './limits';

export function countBytes(text: string): number {
  return new TextEncoder().encode(text).length;
}

export function longestRun(text: string, chars: CharSet): number {
  let [run, longest] = [0, 0];
  for (const char of text) {
    run = has(chars, char) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

/** Whether the limits count a class or place it, which only a look at the whole text can check. */
export function countsClasses({ atMost, maxRun, inside }: Limits): boolean {
  return atMost.length + maxRun.length + inside.length > 0;
}

export function withinCaps(text: string, { atMost, maxRun, inside, maxBytes }: Limits): boolean {
  return (
    inside.every((chars) => overlaps(text.slice(1, -1), chars)) &&
    atMost.every(({ chars, count }) => intersect(text, chars).length <= count) &&
    maxRun.every(({ chars, count }) => longestRun(text, chars) <= count) &&
    (maxBytes === Infinity || countBytes(text) <= maxBytes)
  );
}
