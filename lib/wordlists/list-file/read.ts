import { isDamaged, isUsable, LIST_LIMITS } from '../wordlist';
import { asTyped, isErrorValue, isNumber, isRoll, LETTER, toCell } from './cell';
import { type FileEntry, readEntries } from './entries';
import { share, spreadSample } from './sample';
import { type Selection, type Sheet, toSheet } from './sheet';
import { readTable } from './table';

/** The first line of an exported list that has lost entries, since its words alone no longer show that. */
export const UNFIT_MARK = '# Not fit for dice: entries of the original list are missing.';

export interface Omission {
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
export function openListFile(text: string): ListFile | Refusal {
  const visible = asTyped(text.replaceAll('\x1a', ''));
  const lines = visible.split(/\r\n?|[\n\u2028\u2029]/);
  const garbled = firstGarbledLine(lines);
  if (garbled !== -1) return { kind: 'undecodable', line: garbled + 1 };
  const table = readTable(lines);
  if ('kind' in table) return table;
  return { kind: 'file', sheet: toSheet(table), isMarkedUnfit: table.comments[0]?.text.includes(UNFIT_MARK) ?? false };
}

/** The list that a selection gives. A numbered one comes out in dice order. */
export function listIn({ sheet, isMarkedUnfit }: ListFile, selection: Selection): ReadList | Refusal {
  if (sheet.unclear && selection === sheet.guess) return { kind: 'unclear', line: sheet.unclear.line };
  const { entries, skipped, dice } = readEntries(sheet, selection);
  const [first] = entries;
  if (first && share(spreadSample(entries), ({ word }) => isNumber(word)) > 0.9)
    return { kind: 'numbersOnly', line: first.line };
  if (dice) entries.sort((a, b) => Number(a.roll ?? 0) - Number(b.roll ?? 0));

  const words = new Set<string>();
  const notWords = [...sheet.skipped, ...skipped].sort((a, b) => a.line - b.line);
  const omitted: Record<Omission['reason'], FileEntry[]> = {
    notWords: notWords.map(({ line, text }) => ({ line, word: text })),
    noValue: [],
    duplicate: [],
    unusable: [],
    damaged: entries.filter(({ word }) => isDamaged(word)),
  };
  // A formula that reads an empty cell gives 0. But some lists have numbers and symbols for words, 0 among them.
  const isZeroAWord = entries.some(({ word }) => word !== '0' && !LETTER.test(word));
  for (const entry of entries) {
    const word = entry.word.normalize();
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

function hasEveryRoll(entries: FileEntry[], dice: number): boolean {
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
