import type { CharSet } from './charset';

/** Sites differ on whether `a` and `A` are one character, so they are counted as one. */
export function withinOccurrences(text: string, most: number): boolean {
  if (text.length <= most) return true;
  const counts = new Map<string, number>();
  for (const char of text.toLowerCase()) {
    const count = (counts.get(char) ?? 0) + 1;
    if (count > most) return false;
    counts.set(char, count);
  }
  return true;
}

/** The length of the longest text of these characters that has none more than `most` times. */
export function roomIn(chars: CharSet, most: number): number {
  return chars ? new Set(chars.toLowerCase()).size * most : 0;
}
