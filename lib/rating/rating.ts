/** In characters. */
export const LONGEST_CHECKED = 256;
/** What zxcvbn counts for a character in which it sees no pattern. */
export const UNEXPLAINED_BITS = Math.log2(10);

/** Why a piece of a password can be guessed. */
export type Reason =
  | 'listWord'
  | 'typo'
  | 'separator'
  | 'extra'
  | 'password'
  | 'word'
  | 'name'
  | 'disguised'
  | 'keyboard'
  | 'sequence'
  | 'repeat'
  | 'date'
  | 'unknown';

export interface Piece {
  text: string;
  reason: Reason;
}

/** One way to guess a text, and what it costs. */
export interface Rating {
  bits: number;
  /** In order, they make up the text. */
  pieces: Piece[];
  /** The id of the list that its words are from. */
  list?: string;
  /** The bits that were taken off because the attacker is taken to know how long the words are together. */
  lengthBits?: number;
}

export function isTooLong(text: string): boolean {
  // The first test spares a huge paste from being taken apart.
  return text.length > LONGEST_CHECKED * 8 || [...text.normalize()].length > LONGEST_CHECKED;
}
