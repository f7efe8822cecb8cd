import { countWords, isLabel, isNumber, isProse, isRoll, LETTER, readDigits } from './cell';
import { nameRank } from './column-names';
import type { Row } from './lines';
import { commonest, distinctShare, middleSample, share, spreadSample } from './sample';
import { MOST_COLUMNS } from './table';

/** What one column holds, told from a sample of its cells. */
export interface Column {
  place: number;
  /** The sampled cells that are not empty. */
  values: string[];
  /** The share of rows that have a value here. */
  filled: number;
  distinct: number;
  isNumeric: boolean;
  /** Dice a word, where the values are rolls. */
  dice?: number;
  /** From 0 to 1: a list's words stand on every row, differ from each other, and are one run of letters each. */
  wordiness: number;
}

/** Rows in which the names of the columns are looked for. */
const TOP = 12;

/** The columns that hold anything. */
export function describeColumns(rows: Row[]): Column[] {
  const [sample, block] = [[...new Set([...rows.slice(0, TOP), ...spreadSample(rows)])], middleSample(rows)];
  const width = Math.min(Math.max(0, ...sample.map(({ cells }) => cells.length)), MOST_COLUMNS);
  return Array.from({ length: width }, (_, place): Column => {
    const valuesIn = (some: Row[]): string[] => some.map(({ cells }) => cells[place] ?? '').filter(Boolean);
    const values = valuesIn(sample);
    const filled = values.length / sample.length;
    const distinct = Math.max(distinctShare(valuesIn(block)), distinctShare(values) / 2);
    const isNumeric = share(values, isNumber) > 0.6;
    const likeness = values.reduce((sum, cell) => sum + rateAsWord(cell), 0) / values.length;
    const dice = isNumeric && filled > 0.5 && distinct > 0.4 ? diceIn(values) : undefined;
    const wordiness = isNumeric ? 0 : filled * distinct * likeness;
    return { place, values, filled, distinct, isNumeric, dice, wordiness };
  }).filter(({ values }) => values.length > 0);
}

function rateAsWord(cell: string): number {
  if (isProse(cell)) return 0.05;
  if (!LETTER.test(cell)) return 0.3;
  // Digits mark a code or a key, and slashes or brackets a pronunciation.
  const plainness = /^[\p{L}\p{M}\s'’-]+$/u.test(cell) && !/[ˈˌː]/.test(cell) ? 1 : 0.7;
  return plainness / (1 + (countWords(cell) - 1) / 2);
}

function diceIn(cells: string[]): number | undefined {
  const numbers = cells.flatMap((cell) => readDigits(cell) ?? []);
  const dice = commonest(numbers.map(({ length }) => length)) ?? 0;
  // A score such as 3.45 has the same digits.
  const areScores = share(cells, (cell) => /^\d[.,]\d\d?$/.test(cell)) > 0.5;
  const areRolls = share(numbers, (number) => isRoll(number, dice)) > 0.9;
  return dice > 1 && areRolls && !areScores ? dice : undefined;
}

/** Whether a cell is a name that columns are given, and not one of this column's usual values, as `noun` may be. */
export function namesColumn({ cells }: Row, { place, values }: Column): boolean {
  const cell = cells[place];
  if (!nameRank(cell)) return false;
  const names = values.filter((value) => nameRank(value));
  return names.filter((name) => name === cell).length < 3 && names.length < 3 + values.length / 10;
}

/** The column that is headed "word", or else the first that looks about as much like words as any. */
export function findWordColumn(rows: Row[], columns: Column[]): Column | undefined {
  const namesColumns = (row: Row, index: number): boolean => {
    const names = columns.filter((column) =>
      column.isNumeric ? isLabel(row.cells[column.place]) : namesColumn(row, column),
    );
    return (
      !columns.some(({ isNumeric, place }) => isNumeric && isNumber(row.cells[place])) &&
      names.length > (index === 0 ? 0 : 1)
    );
  };
  const heading = rows.slice(0, TOP).findLast(namesColumns);
  const scores = columns.map(({ place, wordiness }, index) => {
    const rank = nameRank(heading?.cells[place]);
    const followsRoll = columns[index - 1]?.dice !== undefined;
    return wordiness * (rank ? { word: 10, entry: 1.5, other: 0.5 }[rank] : 1) * (followsRoll ? 1.3 : 1);
  });
  const best = Math.max(...scores);
  return columns[scores.findIndex((score) => score >= 0.8 * best)];
}
