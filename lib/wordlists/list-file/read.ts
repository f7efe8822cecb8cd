import { isDamaged, LIST_LIMITS } from '../wordlist';
import { asTyped, isNumber, isRoll, toCell } from './cell';
import { type Entry, readEntries, siftEntries } from './entries';
import { sample, share } from './sample';
import { type Selection, type Sheet, toSheet } from './sheet';
import { readTable } from './table';

/** The first line of an exported list that has lost entries, since its words alone no longer show that. */
export const UNFIT_MARK = '# Not fit for dice: entries of the original list are missing.';
/** There is room for as many lines of comment as of words. */
const MOST_LINES = 2 * LIST_LIMITS.mostWords;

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
  const garbled = /[^\t\n\f\P{Cc}]|\ufffd/u.test(text) ? findGarbledLine(lines) : -1;
  if (garbled !== -1) return { kind: 'undecodable', line: garbled + 1 };
  const count = lines.filter(Boolean).length;
  if (count > MOST_LINES) return { kind: 'tooMany', count };
  const table = readTable(text, lines);
  if (table === 'brokenJson') return { kind: table };
  return { kind: 'file', sheet: toSheet(table), isMarkedUnfit: table.comments[0]?.text.includes(UNFIT_MARK) ?? false };
}

/** The list that a selection gives. A numbered one comes out in dice order. */
export function selectList({ sheet, isMarkedUnfit }: ListFile, selection: Selection): ReadList | Refusal {
  if (sheet.unclear && selection === sheet.guess) return { kind: 'unclear', line: sheet.unclear.line };
  const { entries, skipped, dice } = readEntries(sheet, selection);
  const [first] = entries;
  if (first && share(sample(entries), ({ word }) => isNumber(word)) > 0.9)
    return { kind: 'numbersOnly', line: first.line };
  if (dice) entries.sort((a, b) => Number(a.roll ?? 0) - Number(b.roll ?? 0));

  const { words, ...faults } = siftEntries(entries);
  if (words.length > LIST_LIMITS.mostWords) return { kind: 'tooMany', count: words.length };
  if (words.length < LIST_LIMITS.fewestWords) return { kind: 'tooFew', count: words.length };

  // With or without numbers, an entry that is left out moves every later word to another roll.
  const isWhole = !isMarkedUnfit && entries.length === words.length && (!dice || hasEveryRoll(entries, dice));
  const notWords = [...sheet.skipped.map(({ line, text }) => ({ line, word: text })), ...skipped];
  notWords.sort((a, b) => a.line - b.line);
  const damaged = entries.filter(({ word }) => isDamaged(word));
  const omissions = Object.entries({ notWords, ...faults, damaged }).flatMap(([reason, [one, ...more]]) =>
    one ? ({ reason, count: more.length + 1, line: one.line, text: toCell(one.word).slice(0, 40) } as Omission) : [],
  );
  const unfit = isWhole ? undefined : faults.duplicate.length > 0 ? 'duplicates' : 'gaps';
  return { kind: 'list', words, unfit, dice, omissions };
}

/** The list by the first guess. */
export function readWordList(text: string): ReadList | Refusal {
  const file = openListFile(text);
  return file.kind === 'file' ? selectList(file, file.sheet.guess) : file;
}

function hasEveryRoll(entries: Entry[], dice: number): boolean {
  const rolls = entries.map(({ roll = '' }) => roll).filter((roll) => isRoll(roll, dice));
  return entries.length === 6 ** dice && new Set(rolls).size === entries.length;
}

/**
 * Bytes that do not decode arrive as U+FFFD, and UTF-16 read a byte at a time is full of NULs. Where most letters
 * beyond ASCII did come through, the encoding is right, and the few damaged words are reported one by one.
 */
function findGarbledLine(lines: string[]): number {
  const beyondAscii = lines.filter((line) => /\P{ASCII}/u.test(line));
  const wrongEncoding = share(beyondAscii, isDamaged) >= 0.1;
  return lines.findIndex((line) => /[^\t\f\P{Cc}]/u.test(line) || (wrongEncoding && isDamaged(line)));
}
