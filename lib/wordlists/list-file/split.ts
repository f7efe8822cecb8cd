import Papa from 'papaparse';
import { isNumber, LETTER } from './cell';
import { commonest, distinctShare, sample, share } from './sample';

interface Splitter {
  split(text: string): string[];
  /** Whether a program parted the cells, so that each is exactly what its column holds. */
  isDelimited: boolean;
}

/** A line with more cells than this is a run of words, and no row of a table. */
export const MOST_COLUMNS = 200;
/** The layout of a line shows in its beginning. */
const BEGINNING = 1000;
/** What parts cells, the surest first. A program's delimiter has no space after it, and punctuation has one. */
const MARKS = [/(?<=[^\t])\t|^\t+$/, /[;,|](?! )/, /[;,|:]| [-–—=] /, /^\t/];
/** Quoted text, a decimal comma, and the colon of a time or an address. */
const WITHIN_VALUES = /(?<=^|[\t;,| ])"[^"]*"|(?<=\d)(?:,(?=\d+[;|])|:(?=\d))|:(?=\/)/g;
/** A short entry and the mark before a note on it, but not a caption or the first clause of a sentence. */
const BEFORE_NOTE =
  /^(?:[^\t;,|]+(\t)|(?:[^\s;,|]+ ){0,2}[^\s;,|]+([;,|](?! )| {2})|[^\s;,|]+([;,|]| [-–—=] )|\p{Ll}+(: ))/u;
const NUMBER = String.raw`\d{1,15}(?:[-.,]\d{1,15}){0,8}`;
const AFTER_NUMBER = new RegExp(`^${NUMBER}(?: *([-–:=.)]) *| +)[^\\s\\d,;|]`);

/** How the lines of a file are cut into cells, told from what most of them have in common. */
export function chooseSplitter(lines: string[]): Splitter {
  const some = sample(lines).map((text) => text.slice(0, BEGINNING));
  const marks = some.flatMap((text) => AFTER_NUMBER.exec(text.trim())?.slice(1) ?? []);
  if (marks.length <= 0.75 * some.length) return splitUnnumbered(some, lines);

  const mark = commonest(marks);
  const start = new RegExp(`^(${NUMBER})(?:${mark ? `\\s*[${mark}]\\s*(?=\\S)|` : ''}\\s+)`);
  const rests = some.map((text) => text.trim().replace(start, ''));
  const rest = splitUnnumbered(
    rests,
    lines.map((text) => text.trim().replace(start, '')),
  );
  const split = (text: string): string[] => {
    const [whole, number = ''] = start.exec(text.trim()) ?? [];
    return whole ? [number, ...rest.split(text.trim().slice(whole.length))] : splitAtSpaces(text);
  };
  return { split, isDelimited: false };
}

function splitUnnumbered(some: string[], lines: string[]): Splitter {
  const bare = some.map((text) => text.replace(WITHIN_VALUES, 'x'));
  for (const pattern of MARKS) {
    const marks = bare.flatMap((text) => pattern.exec(text)?.[0] ?? []);
    const mark = commonest(marks) ?? '';
    if (share(bare, (text) => text.includes(mark)) > 0.5 && marks.length > bare.length / 2)
      return { split: (text) => splitAt(mark, text), isDelimited: /^[\t;,|]$/.test(mark) };
  }
  const rows = bare.map(splitAtSpaces);
  if (share(rows, ({ length }) => length > 1) > 0.5 && !areNames(rows)) {
    const isCounted = share(rows, (cells) => cells.length === 2 && isNumber(cells[1])) > 0.6;
    const split = (text: string): string[] => (isCounted ? text.trim().split(/\s(?=\S+$)/) : splitAtSpaces(text));
    return { split, isDelimited: false };
  }

  // Notes on some rows only, and nothing to mark their place in the others. A mark that occurs once is part of a word.
  const noteMarks = lines.flatMap((text) => findNoteMark(text) ?? []);
  const split = (text: string): string[] => {
    const mark = findNoteMark(text);
    if (mark && (mark === '\t' || noteMarks.length > 1)) return splitAt(mark, text.trim());
    // A spreadsheet that writes no separators for a short row may still write them for an empty one.
    if (noteMarks.length > 1 && /^[,;]{2,}$/.test(text)) return [];
    return /^\s*".+"\s*$/s.test(text) ? splitAt(',', text.trim()) : [text];
  };
  return { split, isDelimited: false };
}

function findNoteMark(text: string): string | undefined {
  const [entry = '', ...marks] = BEFORE_NOTE.exec(text.trim().slice(0, BEGINNING)) ?? [];
  return LETTER.test(entry) ? marks.find(Boolean) : undefined;
}

function splitAtSpaces(text: string): string[] {
  return text.trim().split(/\s+/);
}

function splitAt(delimiter: string, text: string): string[] {
  if (text.includes('"')) {
    const tidy = text.replace(/(?<=^|[;,|\t]) +(?=")/g, '').trimEnd();
    const { data, errors } = new Papa.Parser({ delimiter, newline: '\r' }).parse(tidy, 0, false);
    if (errors.length === 0) return data[0];
  }
  // A hand-edited line may have spaces where the rest have tabs.
  return text.includes(delimiter) ? text.split(delimiter) : (/^(\d+)\s+(\S+)$/.exec(text.trim())?.slice(1) ?? [text]);
}

/** Short names such as `red fox`, whose parts all repeat, are no columns. */
function areNames(rows: string[][]): boolean {
  const width = commonest(rows.map(({ length }) => length)) ?? 1;
  const columns = Array.from({ length: width }, (_, place) => rows.map((cells) => cells[place]));
  return width < 4 && columns.every((cells) => distinctShare(cells) < 0.9 && share(cells, isNumber) <= 0.6);
}
