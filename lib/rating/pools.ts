import type { Capitals } from '../generator/recipe';
import { spellingOf } from '../generator/words/spelling';
import { type UsableWords, usableWordsOf } from '../generator/words/usable-words';
import { limitsOf } from '../rules/limits';
import type { WordList } from '../wordlists/wordlist';

/** The parts of a list that a site's rules or a keyboard leave, and that the words themselves give away. */
const ALPHABETS = [
  /^/,
  /^[ -~]+$/,
  /^[a-z]+$/i,
  // The letters that are on the same keys in QWERTY, QWERTZ and AZERTY.
  /^[b-ln-pr-vx]+$/i,
];
const UNLIMITED = limitsOf([]);
const parts = new WeakMap<WordList, Map<RegExp | 'dice', WordList>>();

/** The list as dice use it, with every entry, or as the generator does within an alphabet. */
function partOf(list: WordList, alphabet: RegExp | 'dice'): WordList {
  const known = parts.get(list) ?? new Map<RegExp | 'dice', WordList>();
  const part = known.get(alphabet) ?? {
    ...list,
    excluded:
      alphabet === 'dice' ? [] : (list.excluded ?? []).concat(list.words.filter((word) => !alphabet.test(word))),
  };
  parts.set(list, known.set(alphabet, part));
  return part;
}

/**
 * Every set of words that these could all have been drawn from. Each word is given as its places in the list.
 * `follower` is what comes after each, and is empty where the next word does.
 */
export function poolsOf(list: WordList, words: number[][], capitals: Capitals, follower: string): UsableWords[] {
  const poolsIn = (part: WordList): UsableWords[] => {
    const spelling = spellingOf(part, capitals);
    const holds = ({ byLength }: UsableWords, place: number): boolean =>
      byLength[spelling.forms[0]?.[place]?.length ?? 0]?.includes(place) ?? false;
    return [
      usableWordsOf(spelling, UNLIMITED, follower || spelling.units.initial, [...follower]),
      usableWordsOf(spelling, UNLIMITED, ''),
    ].filter((pool) => words.every((places) => places.some((place) => holds(pool, place))));
  };
  const alphabets = ALPHABETS.filter((alphabet) =>
    words.every((places) => places.some((place) => alphabet.test(list.words[place] as string))),
  );
  const poolsFrom = (source: WordList): UsableWords[] =>
    alphabets.flatMap((alphabet) => poolsIn(partOf(source, alphabet)));
  const pools = poolsFrom(list);
  return pools.length > 0 ? pools : poolsFrom(partOf(list, 'dice'));
}

/** Of all draws of so many words from a pool, the shares that have exactly this many letters, and at most this many. */
export function lengthShares(pool: UsableWords, words: number, letters: number): { exactly: number; atMost: number } {
  let shares = new Float64Array(letters + 1).fill(1, 0, 1);
  for (let drawn = 0; drawn < words; drawn++) {
    const next = new Float64Array(letters + 1);
    for (const { length, choices } of pool.lengths) {
      const share = Number(choices) / pool.size;
      for (let total = length; total <= letters; total++)
        next[total] = (next[total] as number) + (shares[total - length] as number) * share;
    }
    shares = next;
  }
  return { exactly: shares[letters] as number, atMost: shares.reduce((sum, share) => sum + share) };
}
