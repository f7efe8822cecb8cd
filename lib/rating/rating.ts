/** In characters. */
export const LONGEST_CHECKED = 256;

/** What a piece of a password is. */
export type Reason =
  | 'listWord'
  | 'separator'
  | 'extra'
  | 'random'
  | 'password'
  | 'word'
  | 'name'
  | 'disguised'
  | 'keyboard'
  | 'sequence'
  | 'repeat'
  | 'date'
  | 'unexplained';

export interface Piece {
  text: string;
  reason: Reason;
}

/** Why the words of a list are not taken for a draw from it. */
export type Doubt = 'famous' | 'ordered' | 'repeated' | 'everyday';

/** In order, the pieces make up the text. */
export type Rating = Verdict & { pieces: Piece[] };

type Verdict =
  /** `isNarrowed`: the words seem to be drawn under a limit, and only the phrases within it are counted. */
  | { kind: 'words'; bits: number; list: string; isNarrowed: boolean }
  | { kind: 'characters'; bits: number }
  /** A person's choice has bits only where its patterns prove it weak. */
  | { kind: 'chosen'; bits?: number; doubt?: Doubt };

export function isTooLong(text: string): boolean {
  // The first test spares a huge paste from being taken apart.
  return text.length > LONGEST_CHECKED * 8 || [...text.normalize()].length > LONGEST_CHECKED;
}
