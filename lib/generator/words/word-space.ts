import type { UsableWords } from './usable-words';

/** Every sequence of `words` words whose lengths add up to between `shortest` and `longest`. */
export interface WordSpace {
  usable: UsableWords;
  words: number;
  shortest: number;
  size: bigint;
}

export function wordSpace(usable: UsableWords, words: number, min: number, max: number): WordSpace {
  const shortest = Math.max(0, min);
  const fitting = waysFor(usable, words).slice(shortest, Math.max(0, max + 1));
  return { usable, words, shortest, size: fitting.reduce((sum, count) => sum + count, 0n) };
}

function waysFor({ ways, byLength, lengths }: UsableWords, words: number): bigint[] {
  while (ways.length <= words) {
    const fewer = ways.at(-1) as bigint[];
    const next = Array<bigint>(fewer.length + byLength.length).fill(0n);
    for (const { length, choices } of lengths) {
      fewer.forEach((count, total) => {
        if (count > 0n) next[total + length] = (next[total + length] as bigint) + count * choices;
      });
    }
    ways.push(next);
  }
  return ways[words] as bigint[];
}

/** The sequence with this rank, as places in the list. Each rank below the space's size gives a different one. */
export function unrank({ usable, words, shortest }: WordSpace, rank: bigint): number[] {
  const { ways, byLength, lengths } = usable;
  const totals = ways[words] as bigint[];
  let rest = rank;
  let total = shortest;
  for (; rest >= (totals[total] as bigint); total++) rest -= totals[total] as bigint;

  const sequence: number[] = [];
  for (let left = words - 1; left >= 0; left--) {
    for (const { length, choices } of lengths) {
      const after = ways[left]?.[total - length];
      if (!after) continue;
      const block = choices * after;
      if (rest < block) {
        sequence.push(byLength[length]?.[Number(rest % choices)] as number);
        rest /= choices;
        total -= length;
        break;
      }
      rest -= block;
    }
  }
  return sequence;
}
