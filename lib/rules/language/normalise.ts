/** The letters of the scripts that part their words with spaces, as a range of a character class. */
export const LETTER =
  'a-z\u00df-\u00f6\u00f8-\u02af\u0370-\u05f2\u0620-\u065f\u066e-\u06d3\u06d5-\u06ef\u06fa-\u0963\u0970-\u0dff\u10a0-\u10ff\u1200-\u135f\u1e00-\u1fff';

/** Accents, vowel points, nuktas, the Arabic elongation, and marks that have no width. */
const OPTIONAL =
  /[\u0300-\u036f]|[\u0591-\u05bd\u05bf-\u05c7]|[\u064b-\u065f]|\u0670|\u093c|\u09bc|[\u0640\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\u200d/g;

/** Characters that writers use for one another. */
const VARIANTS: Record<string, string> = {
  ß: 'ss',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  ة: 'ه',
  '\u200c': ' ',
  '،': ',',
  '؛': ';',
  '؟': '?',
  '।': ';',
  '。': ';',
  '‘': "'",
  '’': "'",
  ʼ: "'",
  '“': '"',
  '”': '"',
  '„': '"',
};
const VARIANT = new RegExp(`[${Object.keys(VARIANTS).join('')}]`, 'g');

/** The one spelling in which a page's text and a language's phrases are compared. */
export function normalise(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(OPTIONAL, '')
    .normalize()
    .replace(VARIANT, (char) => VARIANTS[char] as string)
    .replace(/[‐-―−〜־]/g, '-')
    .replace(/\s+/g, ' ');
}
