import { dicePerWord, rollOf } from '../dice-numbers';
import type { WordList } from '../wordlist';

/** A file that `readWordList` gives the same list from. */
export function writeWordList(list: WordList): string {
  const { words, fitForDice } = list;
  const hasRolls = fitForDice && words.length === 6 ** dicePerWord(list);
  // Without a number before it, a word with a space, a `#` or a capital could be taken for a comment or a title.
  const needsNumbers = words.some((word) => /[^\p{Ll}\p{Lo}-]/u.test(word));
  const quoted = (word: string): string => (word.includes('"') ? `"${word.replaceAll('"', '""')}"` : word);
  const line = (word: string, index: number): string =>
    hasRolls || needsNumbers ? `${hasRolls ? rollOf(list, index) : index + 1}\t${quoted(word)}` : word;
  return `${words.map(line).join('\n')}\n`;
}
