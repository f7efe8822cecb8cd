/** A set of characters, written out. A string survives messages and storage unchanged. */
export type CharSet = string;

export const LOWER = 'abcdefghijklmnopqrstuvwxyz';
export const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const LETTERS = LOWER + UPPER;
export const DIGITS = '0123456789';
export const ALPHANUMERIC = LETTERS + DIGITS;
/** The ten symbols that sites most often take. */
export const COMMON_SYMBOLS = '!#$%&*+=?@';
/** All 32 ASCII marks, from the most widely accepted to the most troublesome. */
export const PUNCTUATION = `${COMMON_SYMBOLS}^_-.~,:;/()[]{}|<>\`'"\\`;
export const SPECIAL = `${PUNCTUATION} `;
export const PRINTABLE = ALPHANUMERIC + SPECIAL;
/** Characters that are easily taken for one another. */
export const LOOK_ALIKES = '0Oo1lI|';
/** A control character that stands for every character outside ASCII. */
export const BEYOND_ASCII = '\u0080';
export const ANYTHING = PRINTABLE + BEYOND_ASCII;

export function has(set: CharSet, char: string): boolean {
  return set.includes(char) || (char > BEYOND_ASCII && set.includes(BEYOND_ASCII));
}

function keep(set: CharSet, isKept: (char: string) => boolean): CharSet {
  let kept = '';
  for (const char of set) if (isKept(char)) kept += char;
  return kept;
}

export function union(...sets: CharSet[]): CharSet {
  let all = '';
  for (const set of sets) if (set !== all) for (const char of set) if (!all.includes(char)) all += char;
  return all;
}

/** Keeps the order of `first`. */
export function intersect(first: CharSet, second: CharSet): CharSet {
  if (first === second) return first;
  const shared = keep(first, (char) => has(second, char));
  return first.includes(BEYOND_ASCII)
    ? shared + keep(second, (char) => char >= BEYOND_ASCII && !shared.includes(char))
    : shared;
}

/** "Everything outside ASCII but é" cannot be written down, so removing é removes all of that range. */
export function without(set: CharSet, removed: CharSet): CharSet {
  return keep(set, (char) => (char === BEYOND_ASCII ? !/[\u0080-\uffff]/.test(removed) : !has(removed, char)));
}

export function overlaps(first: CharSet, second: CharSet): boolean {
  for (const char of first) if (has(second, char)) return true;
  return false;
}

export function isSubset(part: CharSet, whole: CharSet): boolean {
  if (whole.includes(part)) return true;
  for (const char of part) if (!has(whole, char)) return false;
  return true;
}

/** Up to ten of the set's symbols, the most widely accepted first. A set with no ASCII in it gives its own letters. */
export function pickSymbols(set: CharSet): CharSet {
  const symbols = overlaps(PRINTABLE, set) ? intersect(SPECIAL, set) : set.replace(BEYOND_ASCII, '');
  return [...symbols].slice(0, 10).join('');
}

/** A UTF-16 unit as a regular expression matches it literally, in a class or out of one. */
export function escapeUnit(code: number): string {
  return `\\u${code.toString(16).padStart(4, '0')}`;
}

export function countBytes(text: string): number {
  return new TextEncoder().encode(text).length;
}
