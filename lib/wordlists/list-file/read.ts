import { isDamaged, isUsable, LIST_LIMITS } from '../wordlist';
import { asTyped, isErrorValue, isNumber, isProse, isRoll, LETTER, readDigits, toCell } from './cell';
import { sample, share } from './sample';
import { type Selection, type Sheet, toSheet } from './sheet';
import { readTable } from './table';

/** The first line of an exported list that has lost entries, since its words alone no longer show that. */
export const UNFIT_MARK = '# Not fit for dice: entries of the original list are missing.';
/** There is room for as many lines of comment as of words. */
const MOST_LINES = 2 * LIST_LIMITS.mostWords;
/** `hoof # a favourite`, `hoof (of a horse)`. */
const REMARK = /\s(?:#.*|\(.*\))$/;
const BOOLEAN = /^(?:TRUE|FALSE)$/;

type Entry = { line: number; word: string; roll?: string };
type Entries = { entries: Entry[]; skipped: Entry[]; dice?: number };

interface Omission {
  reason: 'notWords' | 'noValue' | 'duplicate' | 'unusable' | 'damaged';
  count: number;
  /** The first such line. */
  line: number;
  text: string;
}

export interface ReadList {
  kind: 'list';
  words: string[];
  /** Why a roll would not give the word that it gives in the file. */
  unfit?: 'duplicates' | 'gaps';
  dice?: number;
  omissions: Omission[];
}

export type Refusal =
  | { kind: 'undecodable' | 'unclear' | 'numbersOnly'; line: number }
  | { kind: 'tooMany' | 'tooFew'; count: number }
  | { kind: 'brokenJson' };

export interface ListFile {
  kind: 'file';
  sheet: Sheet;
  isMarkedUnfit: boolean;
}

/** Reads a word list as people publish and save them, as far as the table that its words are in. */
export function openListFile(saved: string): ListFile | Refusal {
  const text = asTyped(saved.replaceAll('\x1a', '')).replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const lines = text.split('\n');
  const garbled = /[^\t\n\f\P{Cc}]|\ufffd/u.test(text) ? firstGarbledLine(lines) : -1;
  if (garbled !== -1) return { kind: 'undecodable', line: garbled + 1 };
  const count = lines.filter(Boolean).length;
  if (count > MOST_LINES) return { kind: 'tooMany', count };
  const table = readTable(text, lines);
  if (table === 'brokenJson') return { kind: table };
  return { kind: 'file', sheet: toSheet(table), isMarkedUnfit: table.comments[0]?.text.includes(UNFIT_MARK) ?? false };
}

/** The words in the selected column in the order of the file, and the rows that hold none. */
function readEntries({ rows, columns, isLoose }: Sheet, { column, hasHeading }: Selection): Entries {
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

/** The list that a selection gives. A numbered one comes out in dice order. */
export function listIn({ sheet, isMarkedUnfit }: ListFile, selection: Selection): ReadList | Refusal {
  if (sheet.unclear && selection === sheet.guess) return { kind: 'unclear', line: sheet.unclear.line };
  const { entries, skipped, dice } = readEntries(sheet, selection);
  const [first] = entries;
  if (first && share(sample(entries), ({ word }) => isNumber(word)) > 0.9)
    return { kind: 'numbersOnly', line: first.line };
  if (dice) entries.sort((a, b) => Number(a.roll ?? 0) - Number(b.roll ?? 0));

  const words = new Set<string>();
  const notWords = [...sheet.skipped.map(({ line, text }) => ({ line, word: text })), ...skipped];
  const omitted: Record<Omission['reason'], Entry[]> = {
    notWords: notWords.sort((a, b) => a.line - b.line),
    noValue: [],
    duplicate: [],
    unusable: [],
    damaged: entries.filter(({ word }) => isDamaged(word)),
  };
  // A formula that reads an empty cell gives 0. But some lists have numbers and symbols for words, 0 among them.
  const isZeroAWord = entries.some(({ word }) => word !== '0' && !LETTER.test(word));
  // A spreadsheet saves the words `true` and `false` in capitals.
  const hasCapitals = entries.some(({ word }) => /\p{Lu}/u.test(word) && !BOOLEAN.test(word) && !isErrorValue(word));
  for (const entry of entries) {
    const word = !hasCapitals && BOOLEAN.test(entry.word) ? entry.word.toLowerCase() : entry.word.normalize();
    if (isErrorValue(word) || (word === '0' && !isZeroAWord)) omitted.noValue.push(entry);
    // A lone quote is half of a broken cell.
    else if (!isUsable(word) || /^"\p{L}+$|^\p{L}+"$/u.test(word)) omitted.unusable.push(entry);
    else if (words.size === words.add(word).size) omitted.duplicate.push(entry);
  }
  if (words.size > LIST_LIMITS.mostWords) return { kind: 'tooMany', count: words.size };
  if (words.size < LIST_LIMITS.fewestWords) return { kind: 'tooFew', count: words.size };

  // With or without numbers, an entry that is left out moves every later word to another roll.
  const isWhole = !isMarkedUnfit && entries.length === words.size && (!dice || hasEveryRoll(entries, dice));
  const omissions = Object.entries(omitted).flatMap(([reason, [one, ...more]]) =>
    one ? ({ reason, count: more.length + 1, line: one.line, text: toCell(one.word).slice(0, 40) } as Omission) : [],
  );
  const unfit = isWhole ? undefined : omitted.duplicate.length > 0 ? 'duplicates' : 'gaps';
  return { kind: 'list', words: [...words], unfit, dice, omissions };
}

/** The list by the first guess. */
export function readWordList(text: string): ReadList | Refusal {
  const file = openListFile(text);
  return file.kind === 'file' ? listIn(file, file.sheet.guess) : file;
}

function hasEveryRoll(entries: Entry[], dice: number): boolean {
  const rolls = entries.map(({ roll = '' }) => roll).filter((roll) => isRoll(roll, dice));
  return entries.length === 6 ** dice && new Set(rolls).size === entries.length;
}

/**
 * Bytes that do not decode arrive as U+FFFD, and UTF-16 read a byte at a time is full of NULs. Where most letters
 * beyond ASCII did come through, the encoding is right, and the few damaged words are reported one by one.
 */
function firstGarbledLine(lines: string[]): number {
  const beyondAscii = lines.filter((line) => /\P{ASCII}/u.test(line));
  const wrongEncoding = share(beyondAscii, isDamaged) >= 0.1;
  return lines.findIndex((line) => /[^\t\f\P{Cc}]/u.test(line) || (wrongEncoding && isDamaged(line)));
}
