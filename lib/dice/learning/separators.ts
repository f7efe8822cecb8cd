import { type Expected, foldCase } from './align';

const SYMBOLS_AT_END = /[^\p{L}\p{M}\p{N}]*$/u;
const NO_LETTERS_AT_END = /[^\p{L}\p{M}]*$/u;

/** A word may end in symbols of its own, so its separator is the shortest ending that any word has alone. */
export function splitOffSeparators(pieces: string[]): Expected[] {
  const inner = pieces.slice(0, -1);
  const findEndings = (pattern: RegExp): string[] => inner.map((piece) => pattern.exec(piece)?.[0] ?? '');
  // Digits belong to the separator only where they follow every word alike.
  const withDigits = findEndings(NO_LETTERS_AT_END);
  const endings = (inner.length > 1 && new Set(withDigits).size === 1 ? withDigits : findEndings(SYMBOLS_AT_END))
    .filter(Boolean)
    .sort((a, b) => a.length - b.length);
  // Where each word has a mark of its own, so has the last.
  const lastEnding = new Set(endings).size > 1 ? SYMBOLS_AT_END.exec(pieces.at(-1) ?? '') : null;
  return pieces.map((piece, place) => {
    const possible = place < inner.length ? endings : lastEnding;
    const separator = possible?.find((end) => piece !== end && piece.endsWith(end)) ?? '';
    return { word: piece.slice(0, piece.length - separator.length), separator };
  });
}

/** Each word, its separator and what follows that. After the last word, a separator may lead to a number. */
function findJoints(expected: Expected[]): [string, string, string][] {
  return expected.map(({ word, separator }, place) => {
    const [, stem, mark = '', number = ''] = (!separator && /^(.*\p{L})([\p{P}\p{S} ]+)(\d+)$/u.exec(word)) || [];
    return stem ? [stem, mark, number] : [word, separator, expected[place + 1]?.word ?? ''];
  });
}

/** What a finger makes of two words and their separator: no key, another, a stray one too, or two swapped. */
function slipPattern(left: string, separator: string, right: string): RegExp {
  const [a, gap, b] = [left, separator, right].map(literal);
  // Beside a word's own digit, another digit is that word's fault.
  const stray = /\d/.test(left.slice(-1) + right.slice(0, 1)) ? '[^\\p{L}\\p{M}\\d]' : '[^\\p{L}\\p{M}]';
  const slips = [
    `${a}(?:.{0,${separator.length}}|${stray}${gap}|${gap}${stray})${b || '$'}`,
    literal(left.slice(0, -1) + separator + left.slice(-1) + right),
    literal(left + right.slice(0, 1) + separator + right.slice(1)),
  ];
  return new RegExp(slips.join('|'), 'gu');
}

function literal(text: string): string {
  return text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');
}

/**
 * The typed text with each separator put right that has slipped between two whole words, and the places of those.
 * Left as they are, a letter or digit in a separator's place would be read as part of a word.
 */
export function mendSeparators(typed: string, expected: Expected[]): { text: string; slipped: number[] } {
  const phrase = foldCase(expected.map(({ word, separator }) => word + separator).join(''));
  const slipped: number[] = [];
  let text = typed;
  for (const [place, [word, separator, next]] of findJoints(expected).entries()) {
    if (!separator) continue;
    const matches = foldCase(text).matchAll(slipPattern(foldCase(word), foldCase(separator), foldCase(next)));
    const slip = [...matches].find(([found]) => !phrase.includes(found));
    if (!slip) continue;
    const found = text.slice(slip.index, slip.index + slip[0].length);
    const swapped = !slip[0].startsWith(foldCase(word)) || !slip[0].endsWith(foldCase(next));
    const letters = swapped ? found.replace(separator, '') : found;
    const mended = letters.slice(0, word.length) + separator + letters.slice(letters.length - next.length);
    text = text.slice(0, slip.index) + mended + text.slice(slip.index + found.length);
    slipped.push(place);
  }
  return { text, slipped };
}
