import { commonest, type Row, sampleOf, shareOf } from './table';

export interface FileEntry {
  line: number;
  word: string;
  /** The digits of its number, where the list has numbers. */
  number?: string;
}

export interface Found {
  entries: FileEntry[];
  /** Titles, headers, comments and prose. */
  skipped: Row[];
  /** Dice a word, where the numbers are rolls. */
  dice?: number;
  hasMoreColumns: boolean;
  /** A line of several words, in a file where that cannot be told from a word with its notes. */
  unclear?: Row;
}

const HEADER =
  /^(?:(?:dice)?words?|word ?list|w[oö]rt(?:er)?|mots?|palabras?|palavras?|parol[ae]|woord(?:en)?|terms?|entry|name|слов[оа]|単語):?$/i;
/** A row with more cells than this is no word with its notes. */
const MOST_COLUMNS = 6;
/** An underline, or the fence of a Markdown block. */
const RULED = /^\s*(?:([-=_*#])\1{4,}|```\w*)\s*$/;
const LETTER = /\p{L}/u;

/** `11111`, `1-1-1-1-1`, `17.`, and what spreadsheets make of them: `11,111`, `11111.0`, `1.1111E+04`, `'11111`. */
function digitsOf(cell: string | undefined): string | undefined {
  const plain = cell
    ?.normalize('NFKC')
    .replace(/^\d(?:[.,]\d+)?E\+\d+$/i, (power) => String(Number(power.replace(',', '.'))));
  return plain && /^'?\d[\d\s,.'-]*[.):]?$/.test(plain)
    ? plain.replace(/(?<=\d\d)[.,]00?$/, '').replace(/\D/g, '')
    : undefined;
}

/** Finds the column of words, and the numbers beside it if there are any. */
export function findEntries(rows: Row[]): Found {
  const sample = sampleOf(rows);
  const width = commonest(sample.map(({ cells }) => cells.length)) ?? 1;
  const columns = Array.from({ length: Math.min(width, 64) }, (_, column) => sample.map(({ cells }) => cells[column]));
  const having = (test: (cells: (string | undefined)[]) => boolean): number[] =>
    columns.flatMap((cells, column) => (test(cells) ? column : []));
  const numeric = width > 1 ? having((cells) => shareOf(cells, digitsOf) > 0.6) : [];
  const worded = having((cells) => shareOf(cells, (cell) => cell && LETTER.test(cell) && !digitsOf(cell)) > 0.3);
  const rolled = numeric.filter((column) => diceIn(columns[column] ?? []));

  const header = rows
    .slice(0, 10)
    .find(
      ({ cells }, place) =>
        cells.filter(Boolean).length <= MOST_COLUMNS &&
        cells.some((cell) => HEADER.test(cell)) &&
        isHeading(cells, rows.slice(0, place), numeric),
    );
  const named = header?.cells.findIndex((cell) => HEADER.test(cell)) ?? -1;
  const wordColumn = worded.includes(named) ? named : (worded[0] ?? 0);
  const body = header ? rows.slice(rows.indexOf(header) + 1) : rows;
  const above = rows.slice(0, rows.length - body.length);

  // A column of numbers after the words, unless it holds rolls, is something else, such as frequencies.
  const numberColumn = rolled[0] ?? numeric.find((column) => column < wordColumn);
  if (numberColumn === undefined) {
    const found = unnumbered(body, wordColumn, worded.length, sample);
    return { ...found, skipped: [...above, ...found.skipped] };
  }
  const dice = diceIn(columns[numberColumn] ?? []);
  // A printed list has several rolls and words side by side.
  const pairs = rolled.length > 1 ? rolled.map((column) => [column, column + 1]) : [[numberColumn, wordColumn]];
  const isEntry = ({ cells }: Row): boolean => {
    const number = digitsOf(cells[numberColumn]);
    return number !== undefined && (!dice || number.length === dice) && cells.filter(Boolean).length <= width + 1;
  };
  const [first, last] = [body.findIndex(isEntry), body.findLastIndex(isEntry)];
  const found: Found = { entries: [], skipped: above, dice, hasMoreColumns: worded.length > pairs.length };
  for (const [place, row] of body.entries()) {
    const { line, cells, text } = row;
    if (place < first || place > last || !digitsOf(cells[numberColumn])) {
      found.skipped.push(row);
      continue;
    }
    for (const [numberAt = 0, wordAt = 0] of pairs) {
      // In a two-column list, what spills over is the rest of the word: `ice cream`, or an unquoted comma.
      const spills = width === 2 && wordAt === 1 && cells.length > 2 && !text.includes('\t');
      const word = spills ? text.trim().replace(/^[\d\s-]*\d[\s,;|]\s*|\s+#.*$/g, '') : cells[wordAt];
      if (word) found.entries.push({ line, word, number: digitsOf(cells[numberAt]) });
    }
  }
  return found;
}

function diceIn(cells: (string | undefined)[]): number | undefined {
  const numbers = cells.flatMap((cell) => digitsOf(cell) ?? []);
  const dice = commonest(numbers.map(({ length }) => length)) ?? 0;
  return dice > 1 && shareOf(numbers, (number) => number.length === dice && !/[^1-6]/.test(number)) > 0.9
    ? dice
    : undefined;
}

/** "word" is also a word, so it is a header only with nothing but titles above it. */
function isHeading(cells: string[], above: Row[], numeric: number[]): boolean {
  if (numeric.length > 0) return !numeric.some((column) => digitsOf(cells[column]));
  return above.every(({ text }) => /\s\S|^\W*\p{Lu}|^[#`=-]/u.test(text.trim()));
}

function unnumbered(rows: Row[], column: number, wordColumns: number, sample: Row[]): Found {
  const widths = sample.map(({ cells }) => cells.filter(Boolean).length);
  const width = commonest(widths) ?? 1;
  const found: Found = { entries: [], skipped: [], hasMoreColumns: wordColumns > 1 };
  if (width > MOST_COLUMNS || (width > 1 && shareOf(widths, (other) => other === width) < 0.6)) {
    const unclear = rows.length > 1 ? rows.find(({ cells }) => cells.length > 1) : undefined;
    const entries = rows.flatMap(({ line, cells }) => cells.filter(Boolean).map((word) => ({ line, word })));
    return { ...found, entries, unclear, hasMoreColumns: false };
  }

  const isComment = (row: Row | undefined): boolean => row !== undefined && /^\s*(?:#|\/\/).*\p{L}/u.test(row.text);
  const lowerCase = shareOf(sample, ({ cells }) => !/^\p{Lu}/u.test(cells[column] ?? '')) > 0.9;
  rows.forEach((row, place) => {
    const word = row.cells[column]?.replace(/\s+#.*$/, '') ?? '';
    // `#` is a word in some lists. Next to a comment, it is a blank line of that comment.
    const inComment =
      isComment(row) || (/^#+$/.test(word) && (isComment(rows[place - 1]) || isComment(rows[place + 1])));
    const next = rows[place + 1];
    const standsApart = next !== undefined && (next.line > row.line + 1 || RULED.test(next.text) || word.endsWith(':'));
    const isTitle = found.entries.length === 0 && lowerCase && standsApart && /^\p{Lu}/u.test(word);
    const isProse = word === '' || /\s/.test(word) || RULED.test(word) || row.cells.filter(Boolean).length > width + 1;
    if (inComment || isTitle || isProse) found.skipped.push(row);
    else found.entries.push({ line: row.line, word });
  });
  return found;
}
