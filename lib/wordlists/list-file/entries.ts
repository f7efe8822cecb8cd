import { isErrorValue, isProse, readDigits } from './cell';
import type { Row } from './lines';
import type { Selection, Sheet } from './sheet';

export interface FileEntry {
  line: number;
  word: string;
  /** Its digits, where the list has rolls. */
  roll?: string;
}

export interface Found {
  entries: FileEntry[];
  /** Rows of the table that hold no word. */
  skipped: Row[];
  /** Dice a word, where each word has its roll. */
  dice?: number;
}

/** `hoof # a favourite`, `hoof (of a horse)`. */
const REMARK = /\s(?:#.*|\(.*\))$/;

/** The words in the selected column, in the order of the file. */
export function readEntries(
  { rows, columns, key, needsKey, isLoose }: Sheet,
  { column, hasHeading }: Selection,
): Found {
  const rolled = new Set(columns.filter(({ dice }) => dice).map(({ place }) => place));
  const numeric = new Set(columns.filter(({ isNumeric }) => isNumeric).map(({ place }) => place));
  // A printed list has several rolls and words side by side.
  const isPaired = rolled.size > 1;
  const dice = column === 'all' && !isPaired ? undefined : key?.dice;
  const placesIn = ({ cells }: Row): number[] =>
    column !== 'all'
      ? [column]
      : [...cells.keys()].filter((place) => (isPaired ? rolled.has(place - 1) : !numeric.has(place)));
  const heading = hasHeading ? rows[0] : undefined;

  const found: Found = { entries: [], skipped: [], dice };
  for (const row of rows) {
    if (row === heading) continue;
    const { line, cells, text } = row;
    const count = found.entries.length;
    // A long table may repeat its heading on each page. A lone `word` further down is a word.
    const isHeading = text === heading?.text && cells.filter(Boolean).length > 1;
    const number = needsKey ? readDigits(cells[key?.place ?? 0]) : undefined;
    if (!isHeading && (!needsKey || number || row === rows[0]))
      for (const place of placesIn(row)) {
        const cell = cells[place] ?? '';
        const word = isLoose ? cell.replace(REMARK, '').trimEnd() : cell;
        if (word && !(isLoose && isProse(word)))
          found.entries.push({ line, word, roll: isPaired ? readDigits(cells[place - 1]) : number });
      }
    if (found.entries.length === count) found.skipped.push(row);
  }
  restoreBooleans(found.entries);
  return found;
}

/** A spreadsheet saves the words `true` and `false` in capitals. */
function restoreBooleans(entries: FileEntry[]): void {
  const booleans = entries.filter(({ word }) => word === 'TRUE' || word === 'FALSE');
  const capitalised = entries.filter(({ word }) => /\p{Lu}/u.test(word) && !isErrorValue(word));
  if (capitalised.length > booleans.length) return;
  for (const entry of booleans) entry.word = entry.word.toLowerCase();
}
