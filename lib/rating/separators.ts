import { LONGEST_SEPARATOR } from '../generator/recipe';
import type { Span } from './word-index';

const MOST_TRIED = 4;
const LETTER = /\p{L}/u;

/**
 * What may stand between the words: nothing, or one of the texts that come before the most letters of words. A custom
 * separator can be anything, letters and digits too.
 */
export function separatorsIn(text: string, spans: Span[]): string[] {
  const ends = new Set(spans.map(({ end }) => end));
  const longestAt = new Map<number, number>();
  for (const { start, end } of spans) longestAt.set(start, Math.max(longestAt.get(start) ?? 0, end - start));

  const tally = new Map<string, { times: number; explained: number }>();
  for (const [start, length] of longestAt) {
    for (let from = start - 1; from >= Math.max(1, start - LONGEST_SEPARATOR); from--) {
      if (!ends.has(from) && LETTER.test(text.charAt(from - 1)) && LETTER.test(text.charAt(from))) continue;
      const separator = text.slice(from, start);
      const { times = 0, explained = 0 } = tally.get(separator) ?? {};
      tally.set(separator, { times: times + 1, explained: explained + length + separator.length });
    }
  }
  const likely = [...tally]
    .filter(([separator, { times }]) => times > 1 || !/[\p{L}\p{N}]/u.test(separator))
    .sort(([, a], [, b]) => b.explained - a.explained);
  return ['', ...likely.slice(0, MOST_TRIED).map(([separator]) => separator)];
}
