import type { Part } from '../generator/passphrase';

export const CHARACTERS_IN_A_GROUP = 4;

/** What is learnt as one thing: a word with whatever follows it, or a few random characters. */
export function splitIntoPieces(parts: Part[]): string[] {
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
