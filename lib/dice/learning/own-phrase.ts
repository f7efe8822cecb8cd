import { CHARACTERS_IN_A_GROUP } from '../practice';

export const LONGEST_OWN_PHRASE = 256;

const AFTER_SPACES = /(?<=\s)(?=\S)/;
const AFTER_SYMBOLS = /(?<=[\p{L}\p{M}\p{N}][\p{P}\p{S}]+)(?=[\p{L}\p{N}])/u;
const BEFORE_CAPITALS = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})/u;
const WORD = /\p{Lu}?[\p{Ll}\p{Lo}\p{M}]{3}|^\p{Lu}{3,}\P{L}*$/u;
const GROUP = new RegExp(`.{1,${CHARACTERS_IN_A_GROUP}}`, 'gsu');

/** Cuts a phrase that the user brings into words or, where it shows none, into groups of characters. */
export function splitOwnPhrase(typed: string): string[] {
  const text = typed.normalize().trim();
  if (/\s/.test(text)) return text.split(AFTER_SPACES);
  const areWords = (pieces: string[]): boolean =>
    pieces.length > 1 && pieces.filter((piece) => WORD.test(piece)).length > pieces.length / 2;
  return [AFTER_SYMBOLS, BEFORE_CAPITALS].map((cut) => text.split(cut)).find(areWords) ?? text.match(GROUP) ?? [];
}
