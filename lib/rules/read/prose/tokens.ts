import { chinese } from '../../../languages/chinese';
import { dutch } from '../../../languages/dutch';
import { english } from '../../../languages/english';
import { french } from '../../../languages/french';
import { german } from '../../../languages/german';
import { italian } from '../../../languages/italian';
import { japanese } from '../../../languages/japanese';
import { korean } from '../../../languages/korean';
import { type Language, MEANINGS, type Meaning } from '../../../languages/language';
import { polish } from '../../../languages/polish';
import { portuguese } from '../../../languages/portuguese';
import { russian } from '../../../languages/russian';
import { spanish } from '../../../languages/spanish';
import { readSymbols, SYMBOL, type SymbolList } from './symbols';

const LANGUAGES = [
  english,
  german,
  french,
  spanish,
  portuguese,
  italian,
  dutch,
  polish,
  russian,
  japanese,
  chinese,
  korean,
];

/** `word` is any word that is not in the vocabulary; `pause` is a comma or a bracket; `stop` ends a sentence. */
export type Kind = Meaning | 'number' | 'list' | 'word' | 'pause' | 'colon' | 'stop' | 'marks';

export interface Token {
  kind: Kind;
  text: string;
  value?: number;
  list?: SymbolList;
}

export const is = (token: Token | undefined, ...kinds: Kind[]): boolean =>
  token !== undefined && kinds.includes(token.kind);

export const mentions = (tokens: Token[], ...kinds: Kind[]): boolean => tokens.some((token) => is(token, ...kinds));

const LETTER = '[a-zßłа-яё]';
/** `A-Z` is marked with this before the text is put in lower case. */
const CAPITALS = '\u{e000}';
/** A sign that compares with the number after it, and is not the end of a list of symbols. */
const comparison = (signs: string): string =>
  String.raw`(?<![^a-z\d ,:(] ?|[<>](?:,| [a-z]{1,3}) ?)(?:${signs})(?= ?\d)`;
const SHARED: [Omit<Token, 'text'>, string][] = [
  // Addresses, hashtags and the names of icons.
  [{ kind: 'word' }, String.raw`[a-z\d]+(?:[@_.][a-z]{2,})+(?<=[a-z]{2}[@_.][a-z]+)|[#@][a-z]{3,}`],
  [{ kind: 'upper' }, CAPITALS],
  [{ kind: 'lower' }, 'a ?[-~] ?z'],
  [{ kind: 'digit' }, String.raw`(?<!\d)0 ?(?:[-~]|to|through|bis) ?9(?!\d)`],
  [{ kind: 'number' }, String.raw`\d+(?:[.,]\d{3}(?!\d))?`],
  [{ kind: 'to' }, String.raw`(?<=\d(?:文字|桁|位|자)? ?)(?:[-~]|\.{2,3})(?= ?\d)`],
  [{ kind: 'min' }, comparison('>=|≥|≧')],
  [{ kind: 'max' }, comparison('<=|≤|≦')],
  [{ kind: 'moreThan' }, comparison('>')],
  [{ kind: 'fewerThan' }, comparison('<')],
  [{ kind: 'colon' }, String.raw`(?<=[a-z] ?)=(?= ?\d)`],
  [{ kind: 'orMore' }, String.raw`(?<=\d ?)\+`],
];

interface Lexer {
  pattern: RegExp;
  tokens: Omit<Token, 'text'>[];
}

const lexers = new Map<Language, Lexer>();

function lexerFor(language: Language): Lexer {
  const known = lexers.get(language);
  if (known) return known;
  // Longer names and numbers go first, so that "twenty-four" is not read as "twenty".
  const named = Object.entries(language.names ?? {}).sort(([, a], [, b]) => b.length - a.length);
  const entries: [Omit<Token, 'text'>, string | undefined][] = [
    ...named.map(([chars, source]): (typeof entries)[number] => [
      { kind: 'list', list: { surely: chars, possibly: chars, open: false } },
      source,
    ]),
    ...MEANINGS.map((kind): (typeof entries)[number] => [{ kind }, language[kind]]),
    ...Object.entries(language.numbers)
      .reverse()
      .map(([value, source]): (typeof entries)[number] => [{ kind: 'number', value: Number(value) }, source]),
  ];
  const own = entries.filter(([, source]) => source);
  const groups = (list: typeof entries): string => list.map(([, source]) => `(${source})`).join('|');
  const words = language.spaced === false ? groups(own) : `(?:${groups(own)})(?!(?<=${LETTER})${LETTER})`;
  const pattern = new RegExp(
    `${groups(SHARED)}|${words}|(${SYMBOL}(?: ?(?!${comparison('[<>]=?')})${SYMBOL})*)|(${LETTER}+|\\S)`,
    'g',
  );
  const lexer: Lexer = {
    pattern,
    tokens: [...[...SHARED, ...own].map(([token]) => token), { kind: 'marks' }, { kind: 'word' }],
  };
  lexers.set(language, lexer);
  return lexer;
}

function normalise(line: string): string {
  return (
    line
      .normalize('NFKD')
      .replace(/([a-z])[\u0300-\u036f]+/gi, '$1')
      .normalize()
      .replace(/[‐-―−〜]/g, '-')
      .replace(/[‘’]/g, "'")
      .replace(/[“”„]/g, '"')
      .replace(/。|\s[•·✓✔✗✘]\s/g, '; ')
      .replace(/\s+/g, ' ')
      .replace(/['"]([aAzZ09])['"]/g, '$1')
      .replace(/A ?[-~] ?Z/g, CAPITALS)
      // "Eight (8) characters".
      .replace(/(?<=[a-z]) \((\d\d?)\)(?= )/g, '')
      .replace(/^\s*(?:[-*+>•·※]|\d[.)])\s+(?=[\p{L}\d\u{e000}])/u, '')
      .toLowerCase()
      .trim()
  );
}

function scan(line: string, language: Language): Token[] {
  const { pattern, tokens } = lexerFor(language);
  return [...line.matchAll(pattern)].map((match) => {
    const [text] = match;
    const token = tokens[match.findIndex((group, place) => place > 0 && group !== undefined) - 1] as Omit<
      Token,
      'text'
    >;
    return token.kind === 'number' ? { value: Number(text.replace(/\D/g, '')), ...token, text } : { ...token, text };
  });
}

const understood = (tokens: Token[]): number =>
  tokens.reduce((sum, token) => sum + (is(token, 'word') ? 0 : token.text.length), 0);

/** One line, read in whichever language accounts for the most of it. */
export function tokenise(text: string): Token[] {
  const line = normalise(text);
  const whole = line.replaceAll(' ', '').length;
  let best: Token[] = [];
  for (const language of LANGUAGES) {
    if (language !== english && !(language.script ?? /[a-z]{2}/).test(line)) continue;
    const tokens = scan(line, language);
    if (language === english || understood(tokens) > understood(best)) best = tokens;
    if (language === english && understood(best) > whole * 0.6 && /^[ -~]*$/.test(line)) break;
  }
  // In "no debe" the verb belongs to the negation, and opens no demand of its own.
  const telling = best.filter(
    (token, place) => !is(token, 'ignore') && !(is(token, 'must') && is(best[place - 1], 'not')),
  );
  return telling.flatMap(resolveMarks);
}

/** Tells a list of symbols from punctuation. */
function resolveMarks(token: Token, place: number, tokens: Token[]): Token[] {
  if (!is(token, 'marks')) return [token];
  const { text } = token;
  const [before, after] = [tokens[place - 1], tokens[place + 1]];
  const joins = /^[-&/+]$/.test(text) && after !== undefined && !is(after, 'and', 'or', 'refused', 'permitted');
  const amongMarks =
    (is(after, 'and', 'or') && is(tokens[place + 2], 'marks')) ||
    (is(before, 'and', 'or') && is(tokens[place - 2], 'marks'));
  const ledTo = is(before, 'and', 'or', 'not', 'except', 'example') || (/^[:,] ?./.test(text) && !after);
  const list = readSymbols(text, amongMarks || (!joins && ledTo));
  const stops = /[.;]$/.test(text) && !/\.\.\.$/.test(text);
  if (list)
    return [{ kind: 'list', text, list }, ...(stops && /\S[.;]$/.test(text) ? [{ kind: 'stop', text } as const] : [])];
  if (/[;!?]|(?<!\.)\.(?!\.)/.test(text)) return [{ kind: 'stop', text }];
  if (text.includes(':')) return [{ kind: 'colon', text }];
  if (/^[&+/・]$/.test(text)) return [{ kind: 'and', text }];
  return /[,()、<>[\]]/.test(text) ? [{ kind: 'pause', text }] : [];
}
