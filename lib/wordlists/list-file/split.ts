import Papa from 'papaparse';
import { countWords, isNumber, LETTER } from './cell';
import { commonest, distinctShare, middleSample, share, spreadSample } from './sample';

export interface Splitter {
  split(text: string): string[];
  /** Whether a program parted the cells, so that each is exactly what its column holds. */
  isDelimited: boolean;
}

const DELIMITERS = ['\t', ';', ',', '|'];
/** What people type between a word and a note on it. */
const TYPED_MARKS = [' - ', ' – ', ' — ', ': ', ' = '];
/** A decimal comma, and the colon of a time or an address. */
const WITHIN_VALUES = /(?<=\d)(?:,(?=\d+[;|])|:(?=\d))|:(?=\/)/g;
const SPACES = /\s+/;
/** The layout of a line shows in its beginning. */
const BEGINNING = 1000;
const NUMBER = String.raw`\d{1,15}(?:[-.,]\d{1,15}){0,8}`;
const AFTER_NUMBER = new RegExp(`^${NUMBER}(?: *([-–:=.)]) *| +)[^\\s\\d,;|]`);

/** How the lines of a file are cut into cells, told from what most of them have in common. */
export function splitterFor(lines: string[]): Splitter {
  const sample = spreadSample(lines).map((text) => text.slice(0, BEGINNING));
  const numbered = sample.flatMap((text) => AFTER_NUMBER.exec(text.trim())?.slice(1) ?? []);
  if (numbered.length <= 0.75 * sample.length) return unnumbered(lines);

  const mark = commonest(numbered);
  const start = new RegExp(`^(${NUMBER})(?:${mark ? `\\s*[${mark}]\\s*(?=\\S)|` : ''}\\s+)`);
  const rest = unnumbered(lines.map((text) => text.trim().replace(start, '')));
  const split = (text: string): string[] => {
    const [whole, number = ''] = start.exec(text.trim()) ?? [];
    return whole ? [number, ...rest.split(text.trim().slice(whole.length))] : text.trim().split(SPACES);
  };
  return { split, isDelimited: false };
}

function unnumbered(lines: string[]): Splitter {
  const sample = spreadSample(lines).map((text) => text.slice(0, BEGINNING));
  const mark = commonMark(sample);
  if (mark) return { split: delimitedBy(mark), isDelimited: DELIMITERS.includes(mark) };
  if (share(sample, (text) => /\S\s+\S/.test(text) && !isQuoted(text.trim())) > 0.5) {
    const split = spaced(middleSample(lines).map((text) => text.slice(0, BEGINNING).trim().split(SPACES)));
    if (split) return { split, isDelimited: false };
  }
  // Notes on some rows only, and nothing to mark their place in the others.
  const rare = [...DELIMITERS, ...TYPED_MARKS, '  '].filter(
    (other) => lines.filter((text) => text.includes(other) && hasNote(text, other)).length > (other === '\t' ? 0 : 1),
  );
  const splitters = rare.map((other) => ({ other, cut: delimitedBy(other) }));
  const unquote = delimitedBy(',');
  const split = (line: string): string[] => {
    const text = line.trim();
    const cut = splitters.find(({ other }) => hasNote(text, other))?.cut;
    if (cut || isQuoted(text)) return (cut ?? unquote)(text);
    // A spreadsheet that writes no separators for a short row may still write them for an empty one.
    return rare.length > 0 && /^[,;]{2,}$/.test(text) ? [] : [text];
  };
  return { split, isDelimited: false };
}

const isQuoted = (text: string): boolean => text.length > 2 && text.startsWith('"') && text.endsWith('"');

/** Whether the mark follows an entry, and not the first clause of a sentence. */
function hasNote(line: string, mark: string): boolean {
  const text = line.trim().slice(0, BEGINNING);
  const end = text.indexOf(mark);
  if (end < 1) return false;
  const entry = text.slice(0, end).trim();
  const isCaption = mark === ': ' && /^\p{Lu}/u.test(entry);
  return LETTER.test(entry) && !isCaption && countWords(entry) <= (text[end + 1] === ' ' && mark !== '  ' ? 1 : 3);
}

/** The mark that most lines have outside quotes. Notes hold marks too, so of two such the earlier parts the cells. */
function commonMark(sample: string[]): string | undefined {
  const bare = sample.map((text) => text.replace(/"[^"]*"/g, '""').replace(WITHIN_VALUES, ''));
  const marks = [...DELIMITERS, ...TYPED_MARKS, ':']
    .map((mark) => ({
      mark,
      rate: share(bare, (text) => (mark === '\t' ? text.trimStart() || text : text).includes(mark)),
    }))
    .filter(({ rate }) => rate > 0.5);
  if (marks[0]?.mark === '\t') return '\t';
  const most = Math.max(...marks.map(({ rate }) => rate));
  const usual = marks.filter(({ rate }) => rate > most - 0.05).map(({ mark }) => mark);
  // Punctuation has a space after it, and a program's delimiter has none.
  const isPunctuation = (mark: string): boolean =>
    DELIMITERS.includes(mark) && share(bare, (text) => text.replaceAll(`${mark} `, '').includes(mark)) < 0.5;
  const hasDelimiter = usual.some((mark) => DELIMITERS.includes(mark) && !isPunctuation(mark));
  const rivals = usual.filter((mark) => !(hasDelimiter && isPunctuation(mark)));
  const firstIn = (text: string): string[] =>
    rivals.filter((mark) => text.includes(mark)).sort((a, b) => text.indexOf(a) - text.indexOf(b));
  const mark = commonest(bare.flatMap((text) => firstIn(text).slice(0, 1)));
  // An empty first column.
  return mark ?? (share(bare, (text) => text.startsWith('\t')) > 0.5 ? '\t' : undefined);
}

function delimitedBy(delimiter: string): (text: string) => string[] {
  const parser = new Papa.Parser({ delimiter, newline: '\r' });
  return (text) => {
    const quoted = text.includes('"')
      ? parser.parse(text.replace(/(?<=^|[;,|\t]) +(?=")/g, '').trimEnd(), 0, false)
      : undefined;
    if (quoted?.errors.length === 0) return quoted.data[0];
    // A hand-edited line may have spaces where the rest have tabs.
    return text.includes(delimiter) ? text.split(delimiter) : (/^(\d+)\s+(\S+)$/.exec(text.trim())?.slice(1) ?? [text]);
  };
}

/** Spaces part columns, unless the lines are short names such as `red fox`, whose parts all repeat. */
function spaced(rows: string[][]): ((text: string) => string[]) | undefined {
  const width = commonest(rows.map(({ length }) => length)) ?? 1;
  const columns = Array.from({ length: Math.min(width, 4) }, (_, column) => rows.map((cells) => cells[column]));
  const hasNumbers = columns.map((cells) => share(cells, isNumber) > 0.6);
  if (width < 4 && !hasNumbers.includes(true) && columns.every((cells) => distinctShare(cells) < 0.9)) return undefined;
  const isCounted = width === 2 && hasNumbers[1];
  return (text) => {
    const cells = text.trim().split(SPACES);
    const last = cells.at(-1) ?? '';
    return isCounted && cells.length > 2 && isNumber(last) ? [cells.slice(0, -1).join(' '), last] : cells;
  };
}
