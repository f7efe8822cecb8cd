/** A run of dice, or a word, with the punctuation and space on each side of it in its line. */
export interface Token {
  text: string;
  isWord: boolean;
  before: string;
  after: string;
}

const FACES = '⚀⚁⚂⚃⚄⚅';
const LETTERS = String.raw`\p{L}[\p{L}\p{M}]*`;
const TOKEN = new RegExp(String.raw`(${LETTERS}(?:[-._'’&]${LETTERS})*(?![\p{L}\p{M}\p{N}])|[\p{L}\p{M}\p{N}]+)`, 'u');

/** Unicode keeps each script's digits in a row, from zero to nine. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function normalised(text: string): string {
  return (
    text
      .replace(/[⚀-⚅]/g, (face) => String(FACES.indexOf(face) + 1))
      // NFKC would leave a circled number bare, like a die.
      .replace(/[①-⑳]/g, '($&)')
      .normalize('NFKC')
      .replace(/[\p{Cf}\p{Variation_Selector}\p{Me}]/gu, '')
      .replace(/\p{Nd}/gu, digitValue)
      .replace(/\b(\d{1,2})(?:st|nd|rd|th)\b(?: \p{L}+)?[.:)]?/gu, '$1)')
      .replace(/(?<![\p{L}\d])\p{L}{2,}(?=\d{1,2}(?![\p{L}\d]))/gu, '$& ')
  );
}

/** The tokens of each line. A letter among dice, or alone, takes the place of a die. */
export function tokenise(text: string): Token[][] {
  return normalised(text)
    .split(/\r\n|[\r\n\u2028\u2029]/)
    .map((line) => {
      const parts = line.split(TOKEN);
      return parts.flatMap((part, at) =>
        at % 2 === 0
          ? []
          : {
              text: part,
              isWord: !/\d/.test(part) && [...part].length > 1,
              before: parts[at - 1] as string,
              after: parts[at + 1] as string,
            },
      );
    });
}
