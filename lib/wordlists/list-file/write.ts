import { dicePerWord, formatRoll } from '../dice-numbers';
import type { WordList } from '../wordlist';
import { readWordList, UNFIT_MARK } from './read';

/** A file that `readWordList` gives the same list from, as fit or unfit for dice as this one. */
export function writeWordList(list: WordList): string {
  const { words, fitForDice } = list;
  const toFile = (lines: readonly string[]): string =>
    `${[...(fitForDice ? [] : [UNFIT_MARK]), ...lines].join('\n')}\n`;
  const quoted = (word: string): string => (word.includes('"') ? `"${word.replaceAll('"', '""')}"` : word);
  const numbered = (label: (index: number) => string | number): string =>
    toFile(words.map((word, index) => `${label(index)}\t${quoted(word)}`));
  if (fitForDice && words.length === 6 ** dicePerWord(list)) return numbered((index) => formatRoll(list, index));

  // Without a number before it, a word may be taken for a comment or a heading.
  const plain = toFile(words);
  const again = readWordList(plain);
  return again.kind === 'list' && again.words.join('\n') === words.join('\n') ? plain : numbered((index) => index + 1);
}
