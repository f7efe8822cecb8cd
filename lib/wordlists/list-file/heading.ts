import { countWords, isLabel, LETTER } from './cell';
import { nameRank } from './column-names';
import type { Column } from './columns';
import type { Row } from './lines';
import { distinctShare } from './sample';

/** Lists for dice have a power of six of words, and lists for computers a power of two. */
const isRound = (count: number): boolean => [6, 2].some((base) => /^10+$/.test(count.toString(base)));
const sortKey = (cell = ''): string => cell.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const isLongOrCoded = (cell: string): boolean => countWords(cell) > 3 || /\d/.test(cell);
const isLatin = (cell: string): boolean => /\p{sc=Latin}/u.test(cell);

/** Whether the first of a list's `count` rows is a heading, where it might as well be an entry. */
export function isLikelyHeading(top: Row[], count: number, columns: Column[], word: Column): boolean {
  const [first = '', ...next] = top.map(({ cells }) => sortKey(cells[word.place]));
  const isSorted = next.length >= 20 && next.join() === next.toSorted().join();
  const breaksOrder = isSorted && first > (next[2] as string) && LETTER.test(next[0] as string);
  const fitsOrder = isSorted && !breaksOrder && first[0] === next[0]?.[0];
  if (isRound(count) || fitsOrder) return false;
  // A small list may be one too long by chance.
  const isOneTooLong = count > 1000 && isRound(count - 1);
  const [row, below] = top as [Row, Row];
  const isOddOneOut = word.looksOdd(row) && (!word.looksOdd(below) || first.includes(' '));
  const isNamed = columns.some((column) => hasUsualName(row, column) || (column !== word && isStranger(row, column)));
  return breaksOrder || isOneTooLong || isOddOneOut || isNamed;
}

/** A name that columns are given, and not one of this column's usual values, as `noun` may be. */
export function hasUsualName({ cells }: Row, { place, values }: Column): boolean {
  return nameRank(cells[place]) !== undefined && values.filter((value) => value === cells[place]).length < 3;
}

/** A short text above sentences, codes, another script or a few repeated values. */
function isStranger({ cells }: Row, { place, values, filled }: Column): boolean {
  const cell = cells[place] ?? '';
  if (filled < 0.3 || !isLabel(cell) || isLongOrCoded(cell)) return false;
  const traits = [isLongOrCoded, isLatin, ...(distinctShare(values) <= 0.1 ? [String] : [])];
  return traits.some((trait) => values.filter((other) => trait(other) === trait(cell)).length === 1);
}
