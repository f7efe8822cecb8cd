import type { WordList } from '../wordlists/wordlist';

/** A word as one list has it. Entries that differ only in case share one. */
export interface Entry {
  list: WordList;
  places: number[];
}

export interface WordIndex {
  entries: Map<string, Entry[]>;
  longest: number;
}

/** The text without case, and of the same length, so that a place in one is a place in the other. */
export function fold(text: string): string {
  return text.replace(/[A-Z]|\P{ASCII}/gu, (char) => {
    const folded = char.toUpperCase().toLowerCase();
    return folded.length === char.length ? folded : char;
  });
}

export function indexWords(lists: WordList[]): WordIndex {
  const index: WordIndex = { entries: new Map(), longest: 0 };
  const add = (key: string, list: WordList, place: number): void => {
    const entries = index.entries.get(key) ?? [];
    const last = entries.at(-1);
    if (last?.list === list) last.places.push(place);
    else index.entries.set(key, [...entries, { list, places: [place] }]);
    index.longest = Math.max(index.longest, key.length);
  };
  for (const list of lists) {
    list.words.forEach((word, place) => {
      add(fold(word), list, place);
      // `ß` is `SS` in capitals.
      const upper = word.toUpperCase();
      if (upper.length !== word.length) add(fold(upper.normalize()), list, place);
    });
  }
  return index;
}

/** A stretch of the text that is a word of a list, or that zxcvbn knows. */
export interface Span {
  kind: 'word' | 'typo' | 'known';
  start: number;
  end: number;
  /** The word's places in its list. */
  places: number[];
  bits: number;
}

/** Every word of every list in the folded text, by start and then by length. They may overlap. */
export function findWords(folded: string, { entries, longest }: WordIndex): Map<WordList, Span[]> {
  const found = new Map<WordList, Span[]>();
  for (let start = 0; start < folded.length; start++) {
    for (let end = start + 1; end <= Math.min(folded.length, start + longest); end++) {
      for (const { list, places } of entries.get(folded.slice(start, end)) ?? []) {
        const spans = found.get(list) ?? [];
        spans.push({ kind: 'word', start, end, places, bits: Math.log2(list.words.length) });
        found.set(list, spans);
      }
    }
  }
  return found;
}
