import { isDamaged, isUsable, LIST_LIMITS } from '../wordlist';
import { type FileEntry, findEntries } from './entries';
import { rowsOf, sampleOf, shareOf } from './table';

export interface Omission {
  reason: 'notWords' | 'duplicate' | 'unusable' | 'damaged';
  count: number;
  /** The first such line. */
  line: number;
  text: string;
}

export type ListReading =
  | {
      kind: 'list';
      words: string[];
      unfit?: 'duplicates' | 'gaps';
      dice?: number;
      omissions: Omission[];
      hasMoreColumns: boolean;
    }
  | { kind: 'undecodable' | 'unclear' | 'numbersOnly'; line: number }
  | { kind: 'tooMany' | 'tooFew'; count: number };

/** Reads a word list as people publish and save them. A numbered list comes out in dice order. */
export function readWordList(text: string): ListReading {
  const lines = text.replaceAll('\x1a', '').split(/\r\n?|[\n\u2028\u2029]/);
  const garbled = firstGarbledLine(lines);
  if (garbled !== -1) return { kind: 'undecodable', line: garbled + 1 };
  const filled = lines.filter((line) => line !== '').length;
  // There is room for as many lines of comment as of words.
  if (filled > 2 * LIST_LIMITS.mostWords) return { kind: 'tooMany', count: filled };

  const { entries, skipped, dice, hasMoreColumns, unclear } = findEntries(rowsOf(lines));
  if (unclear) return { kind: 'unclear', line: unclear.line };
  const [sample] = entries;
  if (sample && shareOf(sampleOf(entries), ({ word }) => /^\d+$/.test(word)) > 0.9)
    return { kind: 'numbersOnly', line: sample.line };
  if (dice) entries.sort((a, b) => Number(a.number) - Number(b.number));

  const words = new Set<string>();
  const duplicates: FileEntry[] = [];
  const unusable: FileEntry[] = [];
  for (const entry of entries) {
    const word = entry.word.normalize();
    // A lone quote is half of a broken cell.
    if (!isUsable(word) || /^"\p{L}+$|^\p{L}+"$/u.test(word)) unusable.push(entry);
    else if (words.has(word)) duplicates.push(entry);
    else words.add(word);
  }
  if (words.size > LIST_LIMITS.mostWords) return { kind: 'tooMany', count: words.size };
  if (words.size < LIST_LIMITS.fewestWords) return { kind: 'tooFew', count: words.size };

  const rolls = new Set(
    entries.map(({ number }) => number).filter((number) => number?.length === dice && !/[^1-6]/.test(number ?? '')),
  );
  const complete = !dice || (words.size === 6 ** dice && rolls.size === words.size && entries.length === words.size);
  const omissions = [
    omission(
      'notWords',
      skipped.map(({ line, text: word }) => ({ line, word })),
    ),
    omission('duplicate', duplicates),
    omission('unusable', unusable),
    omission(
      'damaged',
      entries.filter(({ word }) => isDamaged(word)),
    ),
  ].filter(({ count }) => count > 0);
  const unfit = complete ? undefined : duplicates.length > 0 ? 'duplicates' : 'gaps';
  return { kind: 'list', words: [...words], unfit, dice, omissions, hasMoreColumns };
}

/**
 * Bytes that do not decode arrive as U+FFFD, and UTF-16 read a byte at a time is full of NULs. Where most letters
 * beyond ASCII did come through, the encoding is right, and the few damaged words are reported one by one.
 */
function firstGarbledLine(lines: string[]): number {
  const beyondAscii = lines.filter((line) => /[^\p{ASCII}\ufeff]/u.test(line));
  const wrongEncoding = shareOf(beyondAscii, isDamaged) >= 0.1;
  return lines.findIndex((line) => /(?![\t\f])\p{Cc}/u.test(line) || (wrongEncoding && isDamaged(line)));
}

function omission(reason: Omission['reason'], entries: FileEntry[]): Omission {
  return {
    reason,
    count: entries.length,
    line: entries[0]?.line ?? 0,
    text: entries[0]?.word.trim().slice(0, 40) ?? '',
  };
}
