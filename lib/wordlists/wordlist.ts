export interface WordList {
  id: string;
  /** Every entry, in dice order. */
  words: readonly string[];
  /** Entries that dice can roll, so that the list matches its paper, but that are never generated. */
  excluded?: readonly string[];
  /** Entries that are left out on request. */
  embarrassing?: readonly string[];
  /** Its script is typed through an input method, which password fields do not take. */
  needsInputMethod?: boolean;
  /** False where positions in `words` are not the dice numbers that its author published. */
  fitForDice: boolean;
}

export const DEFAULT_LIST = 'eff-long';
export const LIST_LIMITS = { bytes: 5 * 2 ** 20, mostWords: 200_000, fewestWords: 36, longestWord: 64 };

/** A word that some program has failed to decode. Nobody could type it. */
export function isDamaged(word: string): boolean {
  return word.includes('\ufffd');
}

/** A leading accent would merge into whatever comes before the word, and a control character cannot be typed. */
export function isUsable(word: string): boolean {
  return (
    word.length > 0 &&
    word.length <= LIST_LIMITS.longestWord &&
    word === word.normalize() &&
    !/^\p{M}|\p{Cc}/u.test(word)
  );
}

/** How many entries can be generated. */
export function usableCount({ words, excluded = [] }: WordList): number {
  return words.length - excluded.length;
}

/** A user's own list. A damaged word keeps its place, so that rolls hold, and is never generated. */
export function ownList(id: string, words: string[], fitForDice: boolean): WordList {
  return { id, words, excluded: words.filter(isDamaged), fitForDice };
}

const wholeLists = new WeakMap<WordList, WordList>();

/** The list as dice roll it. It is the same object each time, since what is worked out from a list is kept by it. */
export function withEveryEntry(list: WordList): WordList {
  if (!wholeLists.has(list)) wholeLists.set(list, { ...list, excluded: [] });
  return wholeLists.get(list) as WordList;
}
