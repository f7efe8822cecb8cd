import { dicePerWord, indexOfRoll, rollOf } from '../wordlists/dice-numbers';
import type { WordList } from '../wordlists/wordlist';
import { BREAKS, groupsOf, type Run } from './grouping';
import { labelsIn } from './labels';
import { tokenLines } from './tokens';

export const LONGEST_ROLLS = 2000;

/** One line of the dice page's answer to what was typed. */
export type Roll =
  /** `typed` is a word that was looked up: no dice chose it, so it is no part of the phrase. */
  | { kind: 'word' | 'typed'; roll: string; index: number }
  /** `short` was left unfinished, and more dice follow it. */
  | { kind: 'reroll' | 'waiting' | 'short' | 'long' | 'notDice'; roll: string }
  | { kind: 'unknownWord'; roll: string };

/** Reads dice however they are spaced or numbered. A faulty roll spoils no other. */
export function readRolls(text: string, list: WordList): Roll[] {
  const dice = dicePerWord(list);
  const lines = tokenLines(text);
  const labels = labelsIn(lines, dice);
  const runs: Run[] = [];
  const found: { at: number; roll: Roll }[] = [];
  let at = 0;
  let gap: string | undefined;
  for (const line of lines) {
    for (const token of line) {
      at++;
      if (labels.has(token) || token.isWord) {
        if (!labels.has(token)) found.push(...lookUp(token.text, list).map((roll) => ({ at, roll })));
        gap = BREAKS.label;
      } else {
        runs.push({ faces: [...token.text], gap: gap ?? token.before, at });
        gap = undefined;
      }
    }
    if (gap !== BREAKS.label) gap = line.length === 0 ? BREAKS.paragraph : BREAKS.line;
  }

  const groups = groupsOf(runs, dice);
  for (const group of groups) found.push({ at: group.at, roll: judge(group.faces, list, group === groups.at(-1)) });
  const rolls = found.sort((a, b) => a.at - b.at).map(({ roll }) => roll);
  // A line pasted from a list has the word after its roll.
  return rolls.filter((roll, place) => {
    const previous = rolls[place - 1];
    return !(roll.kind === 'typed' && previous?.kind === 'word' && previous.index === roll.index);
  });
}

function judge(faces: string[], list: WordList, isLast: boolean): Roll {
  const roll = faces.join('');
  if (/[^1-6]/.test(roll)) return { kind: 'notDice', roll };
  if (faces.length > dicePerWord(list)) return { kind: 'long', roll };
  if (faces.length < dicePerWord(list)) return { kind: isLast ? 'waiting' : 'short', roll };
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
