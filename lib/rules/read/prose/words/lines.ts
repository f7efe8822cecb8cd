import type { Language } from '../../../language/language';
import { LONGEST_LINE } from '../passage';
import { CLASSES, COMPARISONS, is, locate, MODALS, mentions, type Token, VERBS } from './token';
import { type Tokenised, tokenise } from './tokenise';

export interface Line extends Tokenised {
  text: string;
  /** It is an item of a list. */
  bullet: boolean;
  /** An empty line stands before it. */
  startsParagraph?: boolean;
}

const BULLET =
  /^\s*(?:(?:[-*+>–—]\s+|-)(?=[\p{L}\p{N}])|[•·・※●○▪■◦‣✓✔✗✘]\s*|\(?(?:\d|[a-f])[.)]\s+(?=[\p{L}\p{N}])|\(?\d[.)](?=\p{L}))/u;
/** A numbered list in one line: "1. Capitals 2. Digits". */
const NUMBERED = /(?<=^|[:：]\s?)\(?1[.)](?:\p{L}|\s).*\s\(?2[.)](?:\p{L}|\s).*/gmu;
const QUOTED_MAIL = /^(?:> ?)+(?=\p{L})/u;
const STOP = /[.!?;。।]\s*$/;
/** A paragraph that was wrapped is looked for this many lines ahead. */
const MOST_WRAPPED = 8;

/** A text's lines as their author meant them: a row of a table is one line, and so is a sentence that was wrapped. */
export function readLines(text: string, languages: Language[]): Line[] {
  const makeLine = (text: string, bullet: boolean): Line => ({ ...tokenise(text, languages), text, bullet });
  const listed = text.replace(NUMBERED, (list) => list.replace(/(?:^|\s)(?=\(?\d[.)](?:\p{L}|\s))/gu, '\n'));
  const rows = withoutTables(listed.split(/\r\n|[\r\n\u2028\u2029]/), languages)
    .map((row) => row.replace(QUOTED_MAIL, ''))
    .flatMap((row, place, all) => {
      const words = row.replace(BULLET, '').trim();
      return words ? { ...makeLine(words, BULLET.test(row)), startsParagraph: all[place - 1]?.trim() === '' } : [];
    });

  const groups: Line[][] = [];
  rows.forEach((row, place) => {
    const open = groups.at(-1) ?? [];
    const fits = open.length > 0 && open.reduce((sum, { text }) => sum + text.length, row.text.length) < LONGEST_LINE;
    const isItem = is(groups.at(-2)?.at(-1)?.tokens.at(-1), 'colon');
    if (fits && continues(open.at(-1) as Line, rows.slice(place, place + MOST_WRAPPED), isItem)) open.push(row);
    else groups.push([row]);
  });
  return groups.map(([first, ...rest]) => {
    const { text: start, bullet } = first as Line;
    const joined = [start, ...rest.map((row) => row.text)].join('\n').replace(/(?<=\p{L})-\n(?=\p{Ll})/gu, '');
    return rest.length === 0 ? (first as Line) : makeLine(joined.replaceAll('\n', ' '), bullet);
  });
}

function continues(line: Line, ahead: Line[], isItem: boolean): boolean {
  const { tokens, text, bullet } = ahead[0] as Line;
  const last = line.tokens.at(-1);
  const opening = tokens.find((token) => !is(token, 'pause'));
  if (listsSymbols(tokens) && !(bullet && line.bullet)) return true;
  if (bullet || STOP.test(line.text)) return false;
  if (isValueFor(line.tokens, tokens)) return true;
  if (is(last, 'colon')) return false;
  const awaitsNumber = is(last, ...COMPARISONS) && is(opening, 'number') && !mentions(line.tokens.slice(-4), 'number');
  // A capital starts something new, such as the next field's label, unless it is that of the thing counted.
  const mayBeUnit = /^\p{Lu}/u.test(text)
    ? is(opening, 'character', ...CLASSES)
    : !is(opening, 'number', ...COMPARISONS);
  const awaitsUnit = is(last, 'number') && mayBeUnit && !mentions(line.tokens, 'colon', 'length');
  if (awaitsNumber || awaitsUnit || is(last, 'and', 'or', 'to', 'between', 'example', 'except')) return true;
  if (/^\p{Ll}/u.test(text) && is(opening, 'is', 'permitted', 'refused') && !mentions(line.tokens, ...VERBS, 'colon'))
    return true;
  // Items of a list may start in lower case too, but they follow a colon, or have no full stop at their end.
  const stop = ahead.findIndex((row) => STOP.test(row.text));
  if (stop === -1 || (isItem && !line.bullet)) return false;
  const startsAfresh = (row: Line): boolean => row.bullet || row.startsParagraph || /^\p{Lu}/u.test(row.text);
  // A script without capitals does not show where a sentence starts, so a line with a number may well be whole.
  const mayBeWhole = /^\p{Lo}/u.test(text) && mentions(line.tokens, 'number');
  return !mayBeWhole && !ahead.slice(0, stop + 1).some(startsAfresh);
}

/** Whether what follows a break only spells out the symbols, or gives examples, for what went before. */
export function listsSymbols(tokens: Token[]): boolean {
  const stop = locate(tokens, 'stop');
  const sentence = tokens.slice(0, stop === -1 ? undefined : stop).filter((token) => !is(token, 'pause'));
  return is(sentence[0], 'list', 'example') && !mentions(sentence, ...MODALS);
}

/** "Minimum length", and under it "8"; "Spaces", and under it "Not allowed". */
function isValueFor(label: Token[], value: Token[]): boolean {
  if (!isColumnHeading(label) || mentions(label, ...VERBS)) return false;
  if (mentions(value, 'unknown', 'password', 'otherField', 'length', 'colon', ...CLASSES)) return false;
  return is(value[0], 'number') || (is(value[0], ...MODALS) && !mentions(value, 'character', 'has'));
}

const isColumnHeading = (tokens: Token[]): boolean =>
  mentions(tokens, 'atLeast', 'atMost', 'length', ...CLASSES) && !mentions(tokens, 'number');

/** Writes each row of a table as "label: value", with the heading of its column before each value. */
function withoutTables(rows: string[], languages: Language[]): string[] {
  let headings: string[] = [];
  return rows.flatMap((row) => {
    if (row.trim() === '') return '';
    const cells = (/^\s*\|(.*)\|\s*$/.exec(row)?.[1]?.split('|') ?? row.split('\t')).map((cell) => cell.trim());
    if (cells.length > 1 && cells.every((cell) => /^[-: ]*$/.test(cell))) return [];
    // The column of row labels often has no heading.
    if (headings.length > 0 && cells.length === headings.length + 1) headings = ['', ...headings];
    if (cells.length !== headings.length) {
      const named =
        cells.length > 1 ? cells.map((cell) => (isColumnHeading(tokenise(cell, languages).tokens) ? cell : '')) : [];
      headings = named.filter(Boolean).length > 1 && !/\d/.test(row) ? named : [];
      if (headings.length > 0) return [];
    }
    const values = cells.flatMap((cell, at) => (cell && headings[at] ? `${headings[at]}: ${cell}` : cell || []));
    const [label = '', ...rest] = values;
    if (headings.length > 0 || rest.length === 0) return values.join(', ');
    return `${label}${/[:.]$/.test(label) ? '' : ':'} ${rest.join(', ')}`;
  });
}
