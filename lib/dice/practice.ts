import type { Part } from '../generator/passphrase';

export const ROUNDS = 5;
const CHARACTERS_IN_A_GROUP = 4;

/** What is learnt as one thing: a word with whatever follows it, or a few random characters. */
export function piecesOf(parts: Part[]): string[] {
  const hasWords = parts.some(({ kind }) => kind === 'word');
  const pieces: string[] = [];
  const grouped = hasWords ? parts.findIndex(({ inTail }) => inTail) : 0;
  parts.forEach(({ kind, text }, place) => {
    const starts =
      grouped === -1 || place < grouped
        ? kind === 'word' && parts.slice(0, place).some((part) => part.kind === 'word')
        : (place - grouped) % CHARACTERS_IN_A_GROUP === 0;
    pieces.push(starts || place === 0 ? text : `${pieces.pop()}${text}`);
  });
  return pieces;
}

/** From the whole piece in round 0, through half, its first letter and its length, to nothing. */
export function hintOf(piece: string, round: number): string {
  const chars = [...piece];
  const shown = [chars.length, Math.ceil(chars.length / 2), 1, 0][round];
  return shown === undefined ? '' : chars.map((char, place) => (place < shown ? char : '•')).join('');
}

/** The places of the pieces that were typed wrong. One slip does not spoil the pieces after it. */
export function mistakesIn(typed: string, pieces: string[]): number[] {
  const wrong = new Set<number>();
  let cursor = 0;
  for (const [place, piece] of pieces.entries()) {
    const at = typed.indexOf(piece, cursor);
    if (at === -1 || (at > cursor && !wrong.has(place - 1))) wrong.add(place);
    if (at !== -1) cursor = at + piece.length;
  }
  if (cursor < typed.length) wrong.add(pieces.length - 1);
  return [...wrong];
}
