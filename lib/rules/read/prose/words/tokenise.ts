import type { Language } from '../../../language/language';
import { LETTER, normalise } from '../../../language/normalise';
import { expandPhrases, isLetter } from '../../../language/phrases';
import { lookUp, type Match } from './lexicon';
import { resolveMarks, SYMBOL } from './symbols';
import { is, type Kind, mentions, type Token } from './token';

/** A line in the language that explains the most of it. */
export interface Tokenised {
  tokens: Token[];
  language: Language;
  /** The line as it was written, between two places in its normalised text. */
  quote(start: number, end: number): string;
}

/** `A-Z` is marked with this before the text is put in lower case. */
const CAPITALS = '\u{e000}';
/** And an accented letter that opens a bracket with this, before accents are dropped: "(é is not allowed)". */
const ACCENTED = '\u{e001}';
const MOST_PREFIXES = 3;
/** In characters. A sister language must not win a line by knowing a long adverb, and miss its short negation. */
const HEAVIEST_WORD = 4;
/** A sign that compares with the number after it, and is not the end of a list of symbols. */
const comparing = (signs: string): string =>
  String.raw`(?<!(?![,:(])${SYMBOL} ?|[<>](?:,| [a-z]{1,3}) ?)(?:${signs})(?= ?\d)`;

/** What is written alike in every language. */
const NOTATION: [Kind, string][] = [
  // Addresses, hashtags and the names of icons.
  ['unknown', String.raw`[a-z\d]{1,40}(?:[@_.][a-z]{2,})+(?<=[a-z]{2}[@_.][a-z]+)|[#@][a-z]{3,}`],
  // A sample password: "cat#2024", "passw0rd", "secret123".
  [
    'unknown',
    String.raw`(?=[a-z\d]{1,20}[!#$%&*@?_^]|[a-z]{3,20}(?:\d[a-z]{2}|\d{3}))(?=\S{1,20}\d)[a-z][\w!#$%&*@?^]{5,30}(?![-+\w])`,
  ],
  // A template's placeholder that was left unfilled.
  ['unknown', String.raw`[$%#]?\{\{? ?[a-z_][\w.]{1,40} ?\}\}?`],
  ['upper', CAPITALS],
  ['ascii', ACCENTED],
  ['lower', 'a ?[-~] ?z(?![a-z])'],
  ['digit', String.raw`0 ?(?:[-~]|[${LETTER}]{1,7}) ?9(?!\d)|0?123456789(?:0|\b)`],
  ['sample', String.raw`(?:(?<same>[a-z\d])\k<same>{2,4}|abc(?:de?)?|123(?:45?)?)(?![${LETTER}\d])`],
  [
    'amount',
    String.raw`\d+ ?%(?= ?[${LETTER}]|$)|\d+(?:\.\d\d?)+(?!\d)|\d+(?:[/.-]\d+){2,}|\d\d?:\d\d|\d+(?: \d{2,}){2,}`,
  ],
  ['number', String.raw`\d+(?:[.,]\d{3}(?!\d))?`],
  ['to', String.raw`(?<=\d(?:[\u3040-\ud7ff]{1,3})? ?)(?:[-~]|\.{2,3})(?= ?\d)`],
  ['atLeast', comparing('>=|≥|≧')],
  ['atMost', comparing('<=|≤|≦')],
  ['moreThan', comparing('>')],
  ['fewerThan', comparing('<')],
  ['colon', String.raw`(?<=[${LETTER}] ?)=(?= ?\d)`],
  ['orMore', String.raw`(?<=\d ?)\+(?! ?\d)`],
  // Markup that was pasted as text.
  ['filler', '</?(?:[biup]|em|strong|span|br|li|ul|div) ?/?>'],
  // A footnote's star.
  ['stop', String.raw`(?<=^| )\*(?=[${LETTER}\d])`],
  // What ties an ending to a word or a number.
  ['filler', String.raw`(?<=[${LETTER}\d])[-'](?=[${LETTER}\d])|(?<=[${LETTER}])-(?= \d)`],
];
const NOTED = new RegExp(NOTATION.map(([, source], place) => `(?<n${place}>${source})`).join('|'), 'y');
const MARKS = new RegExp(`${SYMBOL}(?: ?(?!${comparing('[<>]=?')})${SYMBOL})*`, 'y');
const WORD = new RegExp(`[${LETTER}]+|[^]`, 'y');

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function tokenise(line: string, languages: Language[]): Tokenised {
  // Each piece is normalised by itself, so that a sentence can be quoted as it was written.
  let text = '';
  const pieces = line.split(/(?<=[.;!?。！？；।؟•·✓✔✗✘])/).map((written) => {
    const start = text.length;
    text += normalise(withPlainNotation(written));
    return { written, start, end: text.length };
  });
  const quote = (from: number, to: number): string =>
    pieces
      .flatMap(({ written, start, end }) => (end > from && start < to ? written : []))
      .join('')
      .trim();

  const readings = languages.map((language) => ({ language, tokens: scan(text, language) }));
  // Of two languages that know a word, one may have it only as the name of a symbol, which is the less likely.
  // After that, the page's own language wins, which is the first, and then the one that knows the longer phrases.
  const unknown = readings.map(
    ({ tokens }, place) =>
      countUnknown(tokens, HEAVIEST_WORD) +
      Number(mentions(tokens, 'list')) / 2 +
      Number(place > 0) / 4 +
      tokens.length / 10_000,
  );
  const { language, tokens } = readings[unknown.indexOf(Math.min(...unknown))] as (typeof readings)[number];
  const telling = tokens.filter(({ kinds }) => kinds.some((kind) => kind !== 'filler'));
  return { language, quote, tokens: resolveMarks(telling, text) };
}

/** How many characters are in words that the language does not list, counting at most `most` of each. */
export function countUnknown(tokens: Token[], most = Infinity): number {
  return tokens.reduce((sum, token) => sum + (is(token, 'unknown') ? Math.min(token.text.length, most) : 0), 0);
}

function withPlainNotation(text: string): string {
  return (
    text
      .normalize('NFKC')
      .replace(/[^\P{Nd}0-9]/gu, asciiDigit)
      // An ending that may apply: "character(s)", "lettera/e".
      .replace(/(?<=\p{L})\((?:\p{Ll}{1,4}|\p{Lo})\)|(?<=\p{L}{4})\/\p{Ll}{1,2}(?!\p{L})/gu, '')
      .replace(/[•·✓✔✗✘]$/, (mark) => (/\s.$/.test(text) ? ';' : mark === '·' ? mark : ''))
      .replace(/['"‘’“”]([aAzZ09])['"‘’“”]/g, '$1')
      .replace(
        /\[((?:(?:a-z|A-Z|0-9) ?)+)([^\]\s]*)\]/g,
        (_, ranges, rest) => `(${ranges.replace(/-\w/g, '$& ')}${rest})`,
      )
      .replace(/(?<=\()[À-ž](?=[ ,])/g, ACCENTED)
      .replace(/Aa-Zz/g, 'A-Z a-z')
      .replace(/A ?[-~‐-―〜] ?Z/g, CAPITALS)
  );
}

/** Every script has its digits in a row, from zero to nine. */
function asciiDigit(digit: string): string {
  let zero = digit.codePointAt(0) as number;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String(((digit.codePointAt(0) as number) - zero) % 10);
}

/** The longest phrase, except that neither "or shorter than 9" nor "or over 20" starts with "or more" or the like. */
function phraseAt(language: Language, text: string, at: number): Match | undefined {
  const longest = lookUp(language, text, at);
  if (!longest || !is(longest.sense, 'orMore', 'orFewer')) return longest;
  const lastWord = text.lastIndexOf(' ', longest.end - 1) + 1;
  const next = lastWord > at ? lookUp(language, text, lastWord) : undefined;
  const compares = is(next?.sense, 'moreThan', 'fewerThan') && /^ \d/.test(text.slice(longest.end, longest.end + 2));
  return compares || (next?.end ?? 0) > longest.end ? lookUp(language, text.slice(0, lastWord), at) : longest;
}

function scan(text: string, language: Language): Token[] {
  const tokens: Token[] = [];
  const prefixes = expandPhrases(language.prefixes ? [language.prefixes] : []);

  const listed = (at: number, depth = 0): Token[] | undefined => {
    const match = phraseAt(language, text, at);
    if (match) return [{ ...match.sense, text: text.slice(at, match.end), end: match.end }];
    for (const prefix of depth < MOST_PREFIXES ? prefixes : []) {
      const end = at + prefix.length;
      const rest = text.startsWith(prefix, at) && isLetter(text[end]) && listed(end, depth + 1);
      if (rest)
        return [{ ...(lookUp(language, prefix, 0)?.sense ?? { kinds: ['filler'] }), text: prefix, end }, ...rest];
    }
    return undefined;
  };
  const noted = (at: number): Token[] | undefined => {
    const match = matchAt(NOTED, text, at);
    const [kind] = NOTATION.find((_, place) => match?.groups?.[`n${place}`]) ?? [];
    return match && kind ? [plain(kind, match)] : undefined;
  };
  const other = (at: number): Token[] => {
    const marks = matchAt(MARKS, text, at);
    const word = marks ?? (matchAt(WORD, text, at) as RegExpExecArray);
    return [plain(marks ? 'marks' : /[\p{L}\p{M}]/u.test(word[0]) ? 'unknown' : 'filler', word)];
  };

  for (let at = 0; at < text.length; at++) {
    if (text[at] === ' ') continue;
    for (const token of noted(at) ?? listed(at) ?? other(at)) {
      const last = tokens.at(-1);
      // A script without spaces gives its unknown words a character at a time.
      if (last?.end === at && is(last, 'unknown') && is(token, 'unknown'))
        Object.assign(last, { text: last.text + token.text, end: token.end });
      else tokens.push(token);
      at = token.end - 1;
    }
  }
  return tokens;
}

function plain(kind: Kind, { 0: text, index }: RegExpExecArray): Token {
  const value = kind === 'number' ? Number(text.replace(/\D/g, '')) : undefined;
  return { kinds: [kind], text, end: index + text.length, value };
}
