import type { WordList } from './wordlist';

export function dicePerWord({ words }: WordList): number {
  let dice = 1;
  while (6 ** dice < words.length) dice++;
  return dice;
}

/** The lowest roll that gives the word at `index`, such as `43651`. */
export function formatRoll(list: WordList, index: number): string {
  const digits = index.toString(6).padStart(dicePerWord(list), '0');
  return digits.replace(/./g, (digit) => String(Number(digit) + 1));
}

/** The place of the word that a roll gives, or undefined where taking the roll would favour some words. */
export function indexOfRoll({ words }: WordList, roll: string): number | undefined {
  const value = [...roll].reduce((sum, face) => sum * 6 + Number(face) - 1, 0);
  const rolls = 6 ** roll.length;
  return value < rolls - (rolls % words.length) ? value % words.length : undefined;
}
