import { dicePerWord, indexOfRoll, rollOf } from '../wordlists/dice-numbers';
import type { WordList } from '../wordlists/wordlist';

export const LONGEST_ROLLS = 2000;

/** One line of the dice page's answer to what was typed. */
export type Roll =
  /** `typed` is a word that was looked up: no dice chose it, so it is no part of the phrase. */
  | { kind: 'word' | 'typed'; roll: string; index: number }
  /** `short` was left unfinished, and a whole roll follows it. */
  | { kind: 'reroll' | 'waiting' | 'short' | 'notDice'; roll: string }
  | { kind: 'unknownWord'; roll: string };

const FACES = '⚀⚁⚂⚃⚄⚅';
const BETWEEN_WORDS = /[\s,;、]+/;
const NOT_A_DIE = /[\p{P}\p{S}\s]/gu;

/** Reads dice however they are spaced. A wrong character takes a die's place, so the rolls after it keep theirs. */
export function readRolls(text: string, list: WordList): Roll[] {
  const dice = dicePerWord(list);
  const rolls: Roll[] = [];
  let pending: string[] = [];
  const startAfresh = (count: number): void => {
    // Running on would shift every later roll by the dice that are missing.
    if (pending.length === 0 || count === 0 || count % dice !== 0) return;
    rolls.push(judge(pending.join(''), list, 'short'));
    pending = [];
  };

  for (const line of text
    .replace(/[⚀-⚅]/g, (face) => String(FACES.indexOf(face) + 1))
    .normalize('NFKC')
    .split(/[\r\n]+/)) {
    const chunks = line.replace(/^\s*\d{1,2}[.):]\s+(?=\d\d)/, '').split(BETWEEN_WORDS);
    const facesOf = (chunk: string): string[] => [...chunk.replace(NOT_A_DIE, '')];
    const isWord = (chunk: string): boolean => !/\d/.test(chunk) && facesOf(chunk).length > 1;
    startAfresh(chunks.filter((chunk) => !isWord(chunk)).flatMap(facesOf).length);
    for (const chunk of chunks) {
      if (isWord(chunk)) {
        // A line pasted from a list has the word after its roll.
        const previous = rolls.at(-1);
        rolls.push(
          ...lookUp(chunk, list).filter(
            (found) => !(previous?.kind === 'word' && 'index' in found && found.index === previous.index),
          ),
        );
        continue;
      }
      startAfresh(facesOf(chunk).length);
      for (const face of facesOf(chunk)) {
        pending.push(face);
        if (pending.length < dice) continue;
        rolls.push(judge(pending.join(''), list));
        pending = [];
      }
    }
  }
  return pending.length > 0 ? [...rolls, judge(pending.join(''), list, 'waiting')] : rolls;
}

function judge(roll: string, list: WordList, unfinished?: 'waiting' | 'short'): Roll {
  if (/[^1-6]/.test(roll)) return { kind: 'notDice', roll };
  if (unfinished) return { kind: unfinished, roll };
  const index = indexOfRoll(list, roll);
  return index === undefined ? { kind: 'reroll', roll } : { kind: 'word', roll, index };
}

function lookUp(text: string, list: WordList): Roll[] {
  const index = [text, text.toLowerCase()].map((word) => list.words.indexOf(word)).find((place) => place !== -1);
  if (index !== undefined) return [{ kind: 'typed', roll: rollOf(list, index), index }];
  const pieces = text.split(/[-._]|(?<=\p{Ll})(?=\p{Lu})/u).filter(Boolean);
  return pieces.length > 1 || (pieces[0] && pieces[0] !== text)
    ? pieces.flatMap((piece) => lookUp(piece, list))
    : [{ kind: 'unknownWord', roll: text }];
}
