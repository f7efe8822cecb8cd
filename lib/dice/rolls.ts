import { dicePerWord, formatRoll, indexOfRoll } from '../wordlists/dice-numbers';
import type { WordList } from '../wordlists/wordlist';
import { BREAKS, countDice, groupDice, type Run } from './grouping';
import { findLabels } from './labels';
import { tokenise } from './tokens';

export const LONGEST_ROLLS = 2000;

/** One line of the dice page's answer to what was typed. */
export type Roll =
  /** `typed` is a word that was looked up: no dice chose it, so it is no part of the phrase. */
  | { kind: 'word' | 'typed'; roll: string; index: number }
  /** `short` was left unfinished, and more dice follow it. */
  | { kind: 'reroll' | 'waiting' | 'short' | 'long' | 'notDice' | 'replaced' | 'unknownWord'; roll: string };

interface Found {
  at: number;
  roll: Roll;
  /** What the writer has numbered it. */
  number?: string;
}

/** Reads dice however they are spaced or numbered. A faulty roll spoils no other. */
export function readRolls(text: string, list: WordList): Roll[] {
  const dice = dicePerWord(list);
  const lines = tokenise(text);
  const labels = findLabels(lines, dice);
  const runs: Run[] = [];
  const found: Found[] = [];
  const numbers: { at: number; number: string }[] = [];
  let at = 0;
  let gap: string | undefined;
  for (const line of lines) {
    for (const token of line) {
      at++;
      if (labels.has(token) || token.isWord) {
        if (!labels.has(token)) found.push(...lookUp(token.text, list).map((roll) => ({ at, roll })));
        if (!token.isWord) numbers.push({ at, number: token.text.replace(/^0+/, '') });
        gap = BREAKS.label;
      } else {
        runs.push({ faces: [...token.text], gap: gap ?? token.before, at });
        gap = undefined;
      }
    }
    if (gap !== BREAKS.label) gap = line.length === 0 ? BREAKS.paragraph : BREAKS.line;
  }

  const groups = groupDice(runs, dice);
  for (const [place, { at, faces }] of groups.entries()) {
    const start = numbers.findLast((label) => label.at < at && label.at > (groups[place - 1]?.at ?? 0));
    const end = numbers.find((label) => label.at > at)?.at ?? Number.POSITIVE_INFINITY;
    // A roll that runs past the next number has its dice numbered, and has no number itself.
    const isNumbered = countDice(runs.filter((run) => run.at >= at && run.at < end)) >= faces.length;
    const roll = judge(faces, list, place === groups.length - 1);
    found.push({ at, roll, number: isNumbered ? start?.number : undefined });
  }
  found.sort((a, b) => a.at - b.at);
  return withReplacements(found.filter(({ roll }, place) => !spellsOut(roll, found[place - 1]?.roll)));
}

/** A line pasted from a list has the word after its roll. */
function spellsOut(roll: Roll, previous?: Roll): boolean {
  return roll.kind === 'typed' && previous?.kind === 'word' && previous.index === roll.index;
}

/** The last roll under a number takes the place of the earlier ones, which stay in sight. */
function withReplacements(found: Found[]): Roll[] {
  const tries = new Map<string | Roll, Roll[]>();
  for (const { roll, number = roll } of found) {
    const earlier = (tries.get(number) ?? []).map(({ roll }): Roll => ({ kind: 'replaced', roll }));
    tries.set(number, [...earlier, roll]);
  }
  return [...tries.values()].flat();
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
  if (index !== undefined) return [{ kind: 'typed', roll: formatRoll(list, index), index }];
  const pieces = text.split(/[-._]|(?<=\p{Ll})(?=\p{Lu})/u).filter(Boolean);
  return pieces.length > 1 || (pieces[0] && pieces[0] !== text)
    ? pieces.flatMap((piece) => lookUp(piece, list))
    : [{ kind: 'unknownWord', roll: text }];
}
