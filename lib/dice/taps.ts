import { dicePerWord } from '../wordlists/dice-numbers';
import type { WordList } from '../wordlists/wordlist';
import { findLabels } from './labels';
import { readRolls } from './rolls';
import { tokenise } from './tokens';

/** The text on each side of the caret or the selection. */
interface Caret {
  before: string;
  after: string;
  /** Whether a tap has left it there. What a tap wrote is a die, however much it looks like a line number. */
  tapped: boolean;
}

/** Whether the text ends in a number that would be a label if a roll came next. */
function endsInLabel(text: string, dice: number): boolean {
  const lines = tokenise(text.replace(/[\p{L}\p{N}]$/u, '$& ') + '6'.repeat(dice));
  const last = lines.at(-1)?.at(-2);
  // Before anything else is written, a digit with nothing around it is the first die.
  return last !== undefined && findLabels(lines, dice).has(last) && !/^\s*\p{Nd}+$/u.test(text);
}

/** The text up to the caret after a tap. The face joins the roll that waits for it, or else starts a new one. */
export function addFace({ before, after, tapped }: Caret, face: number, list: WordList): string {
  const dice = dicePerWord(list);
  const apart = /\S$/.test(before) ? `${before} ${face}` : before + face;
  if (!tapped && endsInLabel(before, dice)) return apart;

  const [run] = /\p{Nd}*$/u.exec(before) as RegExpExecArray;
  // Until its roll is whole, a bare line number is read as one of the dice.
  if (run && run.length < dice && endsInLabel(before.slice(0, -run.length), dice)) return before + face;

  const rolls = readRolls(before, list);
  if (!rolls.some(({ kind }) => kind === 'waiting') || /\p{L}\s*$/u.test(before)) {
    // Where the last roll runs over lines, a space would cut it in two.
    const keepsRolls = readRolls(apart, list)[rolls.length - 1]?.roll === rolls.at(-1)?.roll;
    return keepsRolls ? apart : `${before}\n${face}`;
  }
  const spaceEndsRoll = after.trim() === '' && readRolls(before + face, list).length > rolls.length;
  return (spaceEndsRoll ? before.replace(/ +$/, '') : before) + face;
}

/** The text up to the caret, less its last die. A line number stays whole, since its remains would be a die. */
export function removeFace({ before, tapped }: Caret, list: WordList): string {
  return !tapped && endsInLabel(before, dicePerWord(list)) ? before : before.trimEnd().replace(/.$/u, '');
}
