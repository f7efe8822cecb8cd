import type { WordList } from '../wordlists/wordlist';
import { fold, type WordIndex } from './word-index';

/** Nearly anything shorter is one slip away from some word. */
const SHORTEST = 4;
const alphabets = new WeakMap<WordList, string[]>();

/** The places of a word that differs from the folded text by one letter more, fewer, changed or out of turn. */
export function meantWord(typed: string, list: WordList, { entries, longest }: WordIndex): number[] | undefined {
  if (typed.length < SHORTEST || typed.length > longest + 1) return undefined;
  const alphabet = alphabets.get(list) ?? [...new Set(fold(list.words.join('')))];
  alphabets.set(list, alphabet);
  for (let at = 0; at <= typed.length; at++) {
    const [before, rest, after] = [typed.slice(0, at), typed.slice(at), typed.slice(at + 1)];
    const guesses = [before + after, before + after.charAt(0) + rest.charAt(0) + after.slice(1)];
    for (const letter of alphabet) guesses.push(before + letter + rest, before + letter + after);
    for (const guess of guesses) {
      const entry = entries.get(guess)?.find((one) => one.list === list);
      if (entry) return entry.places;
    }
  }
  return undefined;
}
