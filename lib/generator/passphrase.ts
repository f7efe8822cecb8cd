import { DIGITS, LETTERS } from '../rules/charset';
import type { Purpose } from './recipe';

export type Part =
  /** `index` is the word's place in its list. */
  | { kind: 'word'; text: string; index: number; inTail?: undefined }
  | { kind: 'separator' | 'letter' | 'digit' | 'symbol'; text: string; inTail?: boolean };

export interface Passphrase {
  text: string;
  parts: Part[];
  bits: number;
  /** Absent for an account's password. */
  purpose?: Purpose;
}

export function characterPart(text: string, inTail = false): Part {
  return { kind: DIGITS.includes(text) ? 'digit' : LETTERS.includes(text) ? 'letter' : 'symbol', text, inTail };
}

export function joinParts(parts: Part[]): string {
  let text = '';
  for (const part of parts) text += part.text;
  return text;
}
