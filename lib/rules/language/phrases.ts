import { LETTER, normalise } from './normalise';

const IS_LETTER = new RegExp(`[${LETTER}]`);
export const isLetter = (char = ''): boolean => IS_LETTER.test(char);

/**
 * Every phrase that some patterns stand for. `|` parts alternatives, and brackets group them: `digit(|s)`.
 * In the phrases, `*` stands for any letters within one word, and a space for a space, a hyphen or nothing.
 */
export function expandPhrases(patterns: string[] = []): string[] {
  return patterns
    .map((pattern) => normalise(pattern).replaceAll('-', ' '))
    .flatMap((pattern) => alternatives(pattern.split(/([()|])/).reverse()))
    .map((phrase) => (phrase.includes('  ') ? phrase.replace(/ +/g, ' ') : phrase).trim())
    .filter(Boolean);
}

/** Takes pieces off the end of `pieces`, up to the bracket that closes the group. */
function alternatives(pieces: string[]): string[] {
  const done: string[] = [];
  let open = [''];
  for (let piece = pieces.pop(); piece !== undefined && piece !== ')'; piece = pieces.pop()) {
    if (piece === '|') {
      done.push(...open);
      open = [''];
    } else if (piece !== '') {
      const endings = piece === '(' ? alternatives(pieces) : [piece];
      open = open.flatMap((start) => endings.map((ending) => start + ending));
    }
  }
  return [...done, ...open];
}
