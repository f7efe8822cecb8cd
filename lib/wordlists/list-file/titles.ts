import { isLabel, isNumber, isProse, LETTER, readDigits } from './cell';
import { nameRank } from './column-names';
import type { Column } from './columns';
import { hasUsualName, isLikelyHeading } from './heading';
import type { Row } from './lines';
import { commonest, share } from './sample';

/** Rows that a preface may have, and how many of them in a row may pass for entries. */
const LONGEST_PREFACE = 500;
const LONGEST_LULL = 3;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|totale?|totaal|итого|合計):?$/i;

const namesWords = (cell: string): boolean => nameRank(cell) === 'word' || nameRank(cell) === 'entry';

function isLargest({ cells }: Row, { place, values }: Column): boolean {
  return isNumber(cells[place]) && !values.some((value) => Number(value) > Number(cells[place]));
}

/** The rows that have a roll. */
export function findRolledRows(rows: Row[], { place, dice = 0 }: Column): Row[] {
  const rolled = rows.filter(({ cells }) => readDigits(cells[place])?.length === dice);
  // The title `216 words` passes for a roll and its word.
  return rolled.length > 6 ** dice && rolled[0]?.cells[place] === String(6 ** dice) ? rolled.slice(1) : rolled;
}

/** The rows of a list without rolls, less its preface, its heading, the titles of its sections and its footer. */
export function findEntryRows(rows: Row[], columns: Column[], word: Column, isDelimited: boolean): Row[] {
  const readWord = (row?: Row): string => row?.cells[word.place] ?? '';
  const full = columns.filter(({ filled }) => filled > 0.8);
  const numeric = full.filter(({ isNumeric }) => isNumeric);
  const counts = numeric.filter(({ place }) => place > word.place);
  const hasNumbers = ({ cells }: Row): boolean => share(numeric, ({ place }) => isNumber(cells[place])) === 1;
  const hasLabels = ({ cells }: Row): boolean => share(numeric, ({ place }) => isLabel(cells[place])) > 0.5;
  const gapAbove = (at: number): number => (rows[at]?.line ?? 0) - (rows[at - 1]?.line ?? 0);
  const usualGap = commonest(rows.slice(0, 200).map((_, at) => gapAbove(at))) ?? 1;
  const followsGap = (at: number): boolean => gapAbove(at) > usualGap;
  const isApart = ({ cells }: Row, at: number): boolean => followsGap(at) || full.some(({ place }) => !cells[place]);

  const opensSection = (row: Row, at: number): boolean =>
    /^\[.+\]$/.test(readWord(row)) || (word.looksOdd(row) && !word.looksOdd(rows[at + 1]));
  const titles = rows.filter((row, at) => (at === 0 || isApart(row, at)) && opensSection(row, at));
  const sections = new Set(titles.length > 2 ? titles : []);

  const isFooter = (row: Row, at: number): boolean => {
    const cell = readWord(row);
    if (TOTAL.test(cell)) return word.looksOdd(row) || isApart(row, at) || counts.some((one) => isLargest(row, one));
    if (isNumber(cell)) return row.cells.some(isLabel) && share(word.values, isNumber) < 0.05;
    return !hasNumbers(row) && (cell === '' || isProse(cell) || (word.looksOdd(row) && followsGap(at)));
  };
  const end = rows.findLastIndex((row, at) => !isFooter(row, at)) + 1;

  const isPreface = (row: Row): boolean => {
    const named = columns.filter((column) => hasUsualName(row, column));
    const namesColumns = hasLabels(row) || (named.length > 1 && namesWords(readWord(row)));
    return !hasNumbers(row) && (namesColumns || isProse(readWord(row)) || /^[-=_*]{3,}$/.test(readWord(row)));
  };
  const isTitle = (row: Row, at: number): boolean => {
    const cell = readWord(row);
    const lacksNumber = numeric.some(({ place }) => place < word.place && !row.cells[place]);
    if (cell === '' || lacksNumber || sections.has(row)) return true;
    if (!LETTER.test(cell) || hasNumbers(row)) return false;
    const isSetOff = followsGap(at + 1) || nameRank(cell) || nameRank(readWord(rows[at + 1]));
    if (nameRank(cell) === 'word' || (word.looksOdd(row) && isSetOff)) return true;
    return isLikelyHeading(rows.slice(at, at + 40), end - at - sections.size, columns, word);
  };
  let start = 0;
  for (const [at, row] of rows.slice(0, Math.min(end - 1, LONGEST_PREFACE)).entries()) {
    if (at > start + LONGEST_LULL) break;
    if (!isPreface(row) && !(at === start && isTitle(row, at))) continue;
    start = at + 1;
    // Below the column's name come its entries, however odd the first may look.
    const [cell, next] = [readWord(row), readWord(rows[start])];
    const isName = namesWords(cell) && !/\s/.test(cell);
    if (isName && !followsGap(start) && !nameRank(next) && !isProse(next)) break;
  }

  // Below the last word, another column may go on.
  const body = rows.filter((row, at) => at >= start && (at < end ? !sections.has(row) : readWord(row) === ''));
  return isDelimited ? body : body.filter((row) => !hasLabels(row));
}
