import { isUsable } from '../wordlist';
import { isErrorValue, isProse, LETTER, readDigits } from './cell';
import type { Selection, Sheet } from './sheet';

export type Entry = { line: number; word: string; roll?: string };
type Entries = { entries: Entry[]; skipped: Entry[]; dice?: number };
type Fault = 'noValue' | 'duplicate' | 'unusable';

/** `hoof # a favourite`, `hoof (of a horse)`. */
const REMARK = /\s(?:#.*|\(.*\))$/;
/** Most words are of this kind, and need no further test. */
const ORDINARY = /^[a-z][a-z\d]{0,30}$/;
/** A spreadsheet saves the words `true` and `false` in capitals. */
const BOOLEAN = /^(?:TRUE|FALSE)$/;
const HALF_QUOTED = /^"\p{L}+$|^\p{L}+"$/u;

/** The words in the selected column in the order of the file, and the rows that hold none. */
export function readEntries({ rows, columns, isLoose }: Sheet, { column, hasHeading }: Selection): Entries {
  const rolls = columns.filter(({ dice }) => dice);
  // A printed list has several rolls and words side by side.
  const isPaired = rolls.length > 1;
  const all = isPaired
    ? rolls.map(({ place }) => place + 1)
    : columns.flatMap((one) => (one.isNumeric ? [] : one.place));
  const places = column === 'all' ? all : [column];
  const [key] = column === 'all' && !isPaired ? [] : rolls;
  const found: Entries = { entries: [], skipped: [], dice: key?.dice };
  for (const { line, cells, text } of rows.slice(Number(hasHeading))) {
    const count = found.entries.length;
    for (const place of places) {
      const cell = cells[place] ?? '';
      const word = isLoose ? cell.replace(REMARK, '').trimEnd() : cell;
      const roll = key && readDigits(cells[isPaired ? place - 1 : key.place]);
      if (word && !(isLoose && isProse(word))) found.entries.push({ line, word, roll });
    }
    if (found.entries.length === count) found.skipped.push({ line, word: text });
  }
  return found;
}

/** The distinct words, and the entries that are left out. */
export function siftEntries(entries: Entry[]): { words: string[] } & Record<Fault, Entry[]> {
  const others = entries.map(({ word }) => word).filter((word) => !ORDINARY.test(word));
  // A formula that reads an empty cell gives 0. But some lists have numbers and symbols for words, 0 among them.
  const isZeroAWord = others.some((word) => word !== '0' && !LETTER.test(word));
  const hasCapitals = others.some((word) => /\p{Lu}/u.test(word) && !BOOLEAN.test(word) && !isErrorValue(word));
  const words = new Set<string>();
  const faults: Record<Fault, Entry[]> = { noValue: [], duplicate: [], unusable: [] };
  const add = (word: string): Fault | undefined => (words.size === words.add(word).size ? 'duplicate' : undefined);
  const take = (cell: string): Fault | undefined => {
    if (ORDINARY.test(cell)) return add(cell);
    const word = BOOLEAN.test(cell) && !hasCapitals ? cell.toLowerCase() : cell.normalize();
    if (isErrorValue(word) || (word === '0' && !isZeroAWord)) return 'noValue';
    return isUsable(word) && !HALF_QUOTED.test(word) ? add(word) : 'unusable';
  };
  for (const entry of entries) {
    const fault = take(entry.word);
    if (fault) faults[fault].push(entry);
  }
  return { words: [...words], ...faults };
}
