import { countWords, isLabel, isNumber, isProse, LETTER, readDigits } from './cell';
import { nameRank } from './column-names';
import { type Column, namesColumn } from './columns';
import type { Row } from './lines';
import { commonest, share } from './sample';
import type { Table } from './table';

/** Rows that are looked through at either end, and how many in a preface may pass for entries. */
const LONGEST_MARGIN = 500;
const LONGEST_LULL = 3;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|totale?|totaal|итого|合計):?$/i;

type WordTable = Table & { columns: Column[]; word: Column; key?: Column; needsKey: boolean };
type Trait = (cell: string) => unknown;
type Spacing = 'hasGapAbove' | 'hasGapBelow' | 'standsAlone' | 'opensSection';
type Content = 'hasOddCase' | 'hasOddScript' | 'hasOddSpacing' | 'isNumbered' | 'hasNumbers' | 'hasLabels';
type RowFacts = { row: Row; cell: string; nextCell: string } & Record<Spacing | Content, boolean>;

const letterCase: Trait = (cell) => (!/\p{Lu}/u.test(cell) ? 'lower' : /\p{Ll}/u.test(cell) ? 'mixed' : 'upper');
const isLatin: Trait = (cell) => /\p{Script=Latin}/u.test(cell);
const isSpaced: Trait = (cell) => /[\s_]/.test(cell);
const isLongOrCoded: Trait = (cell) => countWords(cell) > 3 || /\d/.test(cell);
const sortKey = ({ cell }: RowFacts): string => cell.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const countTrue = (...signs: unknown[]): number => signs.filter(Boolean).length;
/** Lists for dice have a power of six of words, and lists for computers a power of two. */
const isRound = (count: number): boolean => [6, 2].some((base) => /^10+$/.test(count.toString(base)));

/** The heading, the place of the first entry, and the titles of sections, totals and closing remarks below it. */
export function findMargins(table: WordTable): { heading?: Row; start: number; asides: Row[] } {
  const all = compareRows(table);
  // Another column may be longer than this one.
  const filled = all.filter(({ cell }) => cell !== '');
  const last = filled.slice(1).slice(-LONGEST_MARGIN);
  const footer = last.slice(last.findLastIndex((one) => !isFooter(one, table)) + 1);
  const titles = table.key ? [] : filled.filter((one) => (one.hasGapAbove || one.standsAlone) && one.opensSection);
  if (titles.length > 1 && all[0]?.opensSection) titles.push(all[0]);
  const asides = new Set([...footer, ...titles]);

  let [start, remaining] = [0, filled.length - asides.size];
  for (const [place, one] of all.slice(0, -1).slice(0, LONGEST_MARGIN).entries()) {
    if (place > start + LONGEST_LULL) break;
    const isFirstOut = place === start && (asides.has(one) || isTitle(all.slice(place, place + 40), remaining, table));
    if (one.cell !== '' && !asides.has(one)) remaining--;
    if (!isFirstOut && !isPreface(one, table)) continue;
    start = place + 1;
    // Below the column's name come its entries, however odd the first may look.
    const isName = nameRank(one.cell) === 'word' && !isSpaced(one.cell) && !one.hasGapBelow;
    if (isName && !nameRank(one.nextCell) && !isProse(one.nextCell)) break;
  }
  const heading = all.slice(Math.max(0, start - 2), start).findLast((one) => canBeHeading(one, table))?.row;
  return { heading, start, asides: all.slice(start).flatMap((one) => (asides.has(one) ? one.row : [])) };
}

/** How each row differs from the rest. */
function compareRows({ rows, columns, word, key, isDelimited }: WordTable): RowFacts[] {
  const gapBelow = (place: number): number => (rows[place + 1]?.line ?? 0) - (rows[place]?.line ?? 0);
  const usualGap = commonest(rows.slice(0, 200).map((_, place) => gapBelow(place))) ?? 1;
  const numeric = columns.filter(({ isNumeric, filled }) => isNumeric && filled > 0.8);
  const hasCompanion = columns.some((column) => column !== word && column.filled > 0.9);
  const [oddCase, oddScript, oddSpacing] = [rareIn(word, letterCase), rareIn(word, isLatin), rareIn(word, isSpaced)];
  return rows.map((row, place) => {
    const [cell = '', nextCell = ''] = [row.cells[word.place], rows[place + 1]?.cells[word.place]];
    const digits = (key && readDigits(row.cells[key.place])?.length) ?? 0;
    // `216 words for three dice` begins with a roll.
    const isSentence = !isDelimited && oddSpacing(cell) && countWords(cell) > 2;
    return {
      row,
      cell,
      nextCell,
      hasGapAbove: place > 0 && gapBelow(place - 1) > usualGap,
      hasGapBelow: gapBelow(place) > usualGap,
      hasOddCase: oddCase(cell),
      hasOddScript: oddScript(cell),
      hasOddSpacing: oddSpacing(cell),
      opensSection: /^\[.+\]$/.test(cell) || (oddCase(cell) && letterCase(cell) !== letterCase(nextCell)),
      standsAlone: hasCompanion && row.cells.filter(Boolean).length === 1,
      isNumbered: digits > 0 && digits === (key?.dice ?? digits) && !isSentence,
      hasNumbers: numeric.length > 0 && numeric.every((column) => isNumber(row.cells[column.place])),
      hasLabels: share(numeric, (column) => isLabel(row.cells[column.place])) > 0.5,
    };
  });
}

/** Tests whether hardly any other word of the column is like a cell in some respect. */
function rareIn({ values }: Column, trait: Trait): (cell: string) => boolean {
  const traits = values.filter((cell) => LETTER.test(cell)).map(trait);
  const usual = [...new Set(traits)].filter(
    (one) => share(traits, (other) => other === one) > 0.04 + 1 / traits.length,
  );
  return (cell) => !usual.includes(trait(cell)) && LETTER.test(cell);
}

/** A row that is no entry, even below a few that pass for one. */
function isPreface({ cell, isNumbered, hasLabels }: RowFacts, { needsKey }: WordTable): boolean {
  return !isNumbered && (needsKey || hasLabels || isProse(cell) || /^[-=_*]{3,}$/.test(cell));
}

/** Whether the first of `count` rows is no entry. One sign will do, or two where the size or order speaks for it. */
function isTitle(top: RowFacts[], count: number, { columns, word, key }: WordTable): boolean {
  const { row, cell, nextCell, ...facts } = top[0] as RowFacts;
  // `216 words` passes for a roll and its word.
  if (facts.isNumbered) return isRound(count - 1) && row.cells[key?.place ?? 0] === String(count - 1);
  if (cell === '' || (key && !row.cells[key.place])) return true;
  if (!LETTER.test(cell) || facts.hasNumbers) return false;

  const [first = '', ...run] = top.map(sortKey);
  const isSorted = run.length >= 20 && run.join() === run.toSorted().join();
  const breaksOrder = isSorted && first > (run[2] as string) && LETTER.test(nextCell);
  const fitsOrder = isSorted && !breaksOrder && first[0] === run[0]?.[0];
  const signs = countTrue(
    nameRank(cell),
    columns.some((column) => column !== word && (namesColumn(row, column) || isStranger(row, column))),
    facts.opensSection || (facts.hasOddCase && nameRank(nextCell)),
    facts.hasGapBelow && (facts.hasOddCase || facts.hasOddSpacing),
    facts.hasOddScript,
    facts.standsAlone,
    breaksOrder,
    // A small list may be one too long by chance.
    count > 1000 && isRound(count - 1),
  );
  return nameRank(cell) === 'word' || signs > (isRound(count) || fitsOrder ? 1 : 0);
}

/** A name above a column of sentences, of codes, of another script, or of a few repeated values. */
function isStranger({ cells }: Row, { place, values, distinct, filled, isNumeric }: Column): boolean {
  const cell = cells[place] ?? '';
  if (isNumeric || filled < 0.3 || cell === '' || isLongOrCoded(cell)) return false;
  const traits = [isLongOrCoded, isLatin, ...(distinct <= 0.1 ? [String] : [])];
  return traits.some((trait) => values.filter((other) => trait(other) === trait(cell)).length === 1);
}

function canBeHeading({ row, cell, standsAlone }: RowFacts, { columns, isDelimited }: WordTable): boolean {
  const fits = isDelimited ? !standsAlone || nameRank(cell) : row.cells.length <= Math.max(columns.length, 3);
  return Boolean(fits) && /[\p{L}\d]/u.test(cell) && !isProse(cell);
}

function isFooter({ row, cell, ...facts }: RowFacts, { columns, word, needsKey, isDelimited }: WordTable): boolean {
  if (facts.isNumbered) return false;
  if (needsKey || isProse(cell) || (!isDelimited && facts.hasLabels)) return true;
  if (isNumber(cell) && row.cells.some(isLabel)) return share(word.values, isNumber) < 0.05;
  const signs = countTrue(facts.hasGapAbove, facts.hasOddCase, facts.hasOddScript, facts.hasOddSpacing);
  return TOTAL.test(cell)
    ? signs > 0 || columns.some(({ place, filled }) => filled > 0.9 && !row.cells[place])
    : signs > 1;
}
