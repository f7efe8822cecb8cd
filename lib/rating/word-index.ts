import { type Casing, write } from '../generator/words/capitals';
import type { WordList } from '../wordlists/wordlist';

interface Entry {
  list: WordList;
  place: number;
  /** Dice can roll it, but it is never generated. */
  isExcluded: boolean;
}

/** A list's word as it stands in a text. */
export interface Word extends Entry {
  text: string;
  /** Each of these writes the word as it stands. */
  casings: Casing[];
}

/** The words of every list that start at a place in a text, the longest first. */
export type FindWords = (text: string, start: number) => Word[];

const CASINGS: Casing[] = ['plain', 'title', 'upper'];

/** Going through capitals makes `ß` and `SS` the same, and `ı` and `I`. */
const fold = (text: string): string => text.toUpperCase().toLowerCase().normalize();

export function indexWords(lists: WordList[]): FindWords {
  const entries = new Map<string, Entry[]>();
  let longest = 0;
  for (const list of lists) {
    const excluded = new Set(list.excluded);
    list.words.forEach((word, place) => {
      const key = fold(word);
      entries.set(key, [...(entries.get(key) ?? []), { list, place, isExcluded: excluded.has(word) }]);
      longest = Math.max(longest, key.length, word.length);
    });
  }
  return (whole, start) => {
    const words: Word[] = [];
    for (let end = Math.min(whole.length, start + longest); end > start; end--) {
      const text = whole.slice(start, end);
      for (const { list, place, isExcluded } of entries.get(fold(text)) ?? []) {
        const casings = CASINGS.filter((casing) => write(list.words[place] as string, casing) === text);
        if (casings.length > 0) words.push({ list, place, isExcluded, text, casings });
      }
    }
    return words;
  };
}
