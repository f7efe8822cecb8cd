import { isNumber, isProse, isRoll, LETTER, readDigits } from './cell';
import { nameRank } from './column-names';
import type { Row } from './lines';
import { commonest, distinctShare, sample, share } from './sample';
import { MOST_COLUMNS } from './split';

/** What one column holds, told from a sample of its cells. */
export interface Column {
  place: number;
  /** The sampled cells that are not empty. */
  values: string[];
  /** The share of rows that have a value here. */
  filled: number;
  isNumeric: boolean;
  /** Dice a word, where the values are rolls. */
  dice?: number;
  /** The share of rows that bring a new word. A code or a phrase counts as half of one, and a sentence as none. */
  newWords: number;
  /** Whether hardly any other value has the case and script that a row has here. */
  looksOdd(row?: Row): boolean;
}

const describeLook = (cell: string): string =>
  [/\p{Lu}/u, /\p{Ll}/u, /\p{sc=Latin}/u].map((kind) => kind.test(cell)).join();

/** The columns that hold anything. */
export function describeColumns(all: Row[]): Column[] {
  const rows = sample(all);
  const width = Math.min(Math.max(0, ...rows.map(({ cells }) => cells.length)), MOST_COLUMNS);
  return Array.from({ length: width }, (_, place): Column => {
    const values = rows.flatMap(({ cells }) => cells[place] || []);
    const filled = values.length / rows.length;
    const isNumeric = share(values, isNumber) > 0.6;
    const entries = isNumeric ? [] : [...new Set(values)].filter((cell) => !isProse(cell));
    const words = entries.filter((cell) => !/[^\p{L}\p{M}'’-]|[ˈˌː]/u.test(cell));
    const dice = isNumeric && filled > 0.5 ? countDice(values) : undefined;
    const newWords = (entries.length + words.length) / 2 / rows.length;
    const looks = values.map(describeLook);
    const usual = [...new Set(looks)].filter((one) => share(looks, (look) => look === one) > 0.04 + 1 / looks.length);
    const looksOdd = (row?: Row): boolean => {
      const cell = row?.cells[place] ?? '';
      return LETTER.test(cell) && !usual.includes(describeLook(cell));
    };
    return { place, values, filled, isNumeric, dice, newWords, looksOdd };
  }).filter(({ values }) => values.length > 0);
}

function countDice(cells: string[]): number | undefined {
  const numbers = cells.flatMap((cell) => readDigits(cell) ?? []);
  const dice = commonest(numbers.map(({ length }) => length)) ?? 0;
  // A score such as 3.45 has the same digits.
  const areScores = share(cells, (cell) => /^\d[.,]\d\d?$/.test(cell)) > 0.5;
  const areRolls = share(numbers, (number) => isRoll(number, dice)) > 0.9 && distinctShare(numbers) > 0.4;
  return dice > 1 && areRolls && !areScores ? dice : undefined;
}

/** The column that is headed "word", or else the first that has about as many words as any. */
export function findWordColumn(columns: Column[], heading?: Row): Column | undefined {
  const rank = ({ place }: Column): string | undefined => nameRank(heading?.cells[place]);
  const most = Math.max(...columns.map(({ newWords }) => newWords));
  const likely = columns.filter(({ newWords }) => newWords >= 0.8 * most);
  return (
    columns.find((column) => rank(column) === 'word' && column.newWords > 0.1 * most) ??
    columns.find((column) => rank(column) === 'entry' && column.newWords > 0.5 * most) ??
    likely.find((column) => rank(column) !== 'other') ??
    likely[0]
  );
}
