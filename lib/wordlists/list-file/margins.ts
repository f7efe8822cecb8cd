import { digitsOf, isLabel, isNumber, isProse, LETTER, wordsIn } from './cell';
import { nameRank } from './column-names';
import { type Column, namesColumn } from './columns';
import type { Row } from './lines';
import { commonest, sampleOf, shareOf } from './sample';
import type { Table } from './table';

/** The weight of evidence at which a row at the top is no entry, and at which it is none even below a few that pass. */
const LIKELY = 2;
const CERTAIN = 6;
const LONGEST_LULL = 3;
/** Rows of preface that are looked through, and rows whose order tells whether the list is sorted. */
const LONGEST_PREFACE = 500;
const ORDERED_RUN = 40;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|totale?|totaal|итого|合計):?$/i;

export interface Margins {
  heading?: Row;
  /** The place of the first entry. */
  start: number;
  /** Titles of sections, totals and closing remarks. */
  asides: Row[];
}

/** Lists for dice have a power of six of words, and lists for computers a power of two. */
const isRound = (count: number): boolean =>
  count >= 36 && [6, 2].some((base) => base ** Math.round(Math.log(count) / Math.log(base)) === count);

type Trait = (cell: string) => unknown;

const hasDigit = (cell: string): boolean => /\d/.test(cell);
const isLong = (cell: string): boolean => wordsIn(cell) > 3;
const caseOf = (cell: string): string => (!/\p{Lu}/u.test(cell) ? 'lower' : /\p{Ll}/u.test(cell) ? 'mixed' : 'upper');
const isLatin = (cell: string): boolean => /\p{Script=Latin}/u.test(cell);
const isSpaced = (cell: string): boolean => /[\s_]/.test(cell);
const folded = (cell: string): string => cell.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const filledIn = ({ cells }: Row): number => cells.filter(Boolean).length;

/** Finds what stands above and below the entries, by how each row there differs from the rest. */
export function marginsOf({ rows, isDelimited }: Table, columns: Column[], word: Column, key?: Column): Margins {
  const wordAt = (place: number): string => rows[place]?.cells[word.place] ?? '';
  const lettered = word.values.filter((cell) => LETTER.test(cell));
  const numeric = columns.filter(({ isNumeric, filled }) => isNumeric && filled > 0.8);
  const usualWidth = commonest(sampleOf(rows).map(filledIn)) ?? 1;
  const gapAfter = (place: number): number => (rows[place + 1]?.line ?? 0) - (rows[place]?.line ?? 0);
  const usualGap = commonest(rows.slice(0, 200).map((_, place) => gapAfter(place))) ?? 1;
  /** How many other entries are like this one in some respect, as a share. */
  const traits = new Map(
    [caseOf, isLatin, isSpaced, hasDigit].map((trait): [Trait, unknown[]] => [trait, lettered.map<unknown>(trait)]),
  );
  const likeIt = (cell: string, trait: Trait): number => {
    const own = trait(cell);
    const unlike = shareOf(traits.get(trait) ?? [], (other) => other !== own);
    return 1 - unlike - (lettered.includes(cell) ? 1 / lettered.length : 0);
  };
  const isOdd = (cell: string, trait: Trait): boolean => LETTER.test(cell) && likeIt(cell, trait) < 0.04;

  const isNumbered = (place: number): boolean => {
    const number = digitsOf(rows[place]?.cells[key?.place ?? 0]);
    if (!number || (key?.dice && number.length !== key.dice)) return false;
    // `216 words for three dice` begins with a roll.
    return isDelimited || !(wordsIn(wordAt(place)) > 2 && isOdd(wordAt(place), isSpaced));
  };
  const hasLabels = ({ cells }: Row): boolean => shareOf(numeric, ({ place }) => isLabel(cells[place])) > 0.5;

  const isFooter = (place: number): boolean => {
    const [row, cell] = [rows[place] as Row, wordAt(place)];
    if (isNumber(cell) && row.cells.some(isLabel) && shareOf(word.values, isNumber) < 0.05 && !key?.dice) return true;
    if (key && (key.dice || !isDelimited || isNumbered(place))) return !isNumbered(place);
    const isApart = gapAfter(place - 1) > usualGap;
    const oddities = [isApart, isOdd(cell, caseOf), isOdd(cell, isSpaced), isOdd(cell, isLatin)].filter(Boolean).length;
    const isTotal = TOTAL.test(cell) && (oddities > 0 || filledIn(row) < usualWidth);
    return isProse(cell) || isTotal || oddities > 1 || (!isDelimited && hasLabels(row));
  };
  const footer: Row[] = [];
  for (let place = rows.length - 1; place > Math.max(0, rows.length - LONGEST_PREFACE); place--) {
    // Another column may be longer than this one.
    if (wordAt(place) === '') continue;
    if (!isFooter(place)) break;
    footer.push(rows[place] as Row);
  }
  const hasCompanion = columns.some((column) => column !== word && column.filled > 0.9);
  const isSectionTitle = (row: Row, place: number): boolean => {
    const standsOut = gapAfter(place - 1) > usualGap || (hasCompanion && filledIn(row) === 1);
    if (!standsOut || place === 0) return false;
    const cell = wordAt(place);
    return /^\[.+\]$/.test(cell) || (caseOf(cell) !== caseOf(wordAt(place + 1)) && isOdd(cell, caseOf));
  };
  const titles = key ? [] : rows.filter(isSectionTitle);
  const asides = new Set([...footer, ...titles]);
  const isCounted = (row: Row): boolean => Boolean(row.cells[word.place]) && !asides.has(row);

  /** Against the row, if the list is sorted from the next row on and this one is out of place. */
  const orderEvidence = (place: number): number => {
    const [cell = '', ...next] = Array.from({ length: ORDERED_RUN }, (_, step) => folded(wordAt(place + step)));
    const run = next.filter(Boolean);
    if (run.length < 20 || run.some((other, step) => step > 0 && other < (run[step - 1] as string))) return 0;
    if (cell > (run[2] as string)) return LETTER.test(run[0] as string) ? 2 : 1;
    return cell[0] === run[0]?.[0] ? -1 : 0;
  };
  /** A cell of a kind that its column has nowhere else: no sentence among sentences, or none of a few repeated values. */
  const isStranger = (row: Row, { place, values, distinct, filled, isNumeric }: Column): boolean => {
    const cell = row.cells[place] ?? '';
    if (isNumeric || filled < 0.3 || cell === '' || isLong(cell) || hasDigit(cell)) return false;
    const isAlone = (trait: Trait): boolean => values.filter((other) => trait(other) === trait(cell)).length === 1;
    return (
      [isLong, hasDigit, isLatin].some(isAlone) ||
      (distinct <= 0.1 && !rows.some((other) => other !== row && other.cells[place] === cell))
    );
  };
  const evidence = (place: number, remaining: number, isFirst: boolean): number => {
    const [row, cell] = [rows[place] as Row, wordAt(place)];
    if (key && isNumbered(place)) {
      const isExtra = key.dice && remaining === 6 ** key.dice + 1 && isNumbered(place + 1);
      const roll = (at: number): number => Number(digitsOf(rows[at]?.cells[key.place]));
      return isExtra && roll(place) > roll(place + 1) ? LIKELY : 0;
    }
    if (hasLabels(row) || isProse(cell) || (key && (key.dice || !isDelimited))) return CERTAIN;
    if (cell === '' || (key && !row.cells[key.place])) return LIKELY;
    if (!LETTER.test(cell)) return place > 0 && /^[-=_*]{3,}$/.test(cell) ? CERTAIN : 0;
    const others = columns.filter((column) => column !== word);
    const startsRun = caseOf(wordAt(place + 1)) === caseOf(cell) && nameRank(wordAt(place + 1)) === undefined;
    const weights: [unknown, number][] = [
      [nameRank(cell), nameRank(cell) === 'word' ? 4 : 2],
      [others.some((column) => namesColumn(row, column)), 2],
      [others.some((column) => isStranger(row, column)), 2],
      [likeIt(cell, caseOf) < 0.25, 1],
      [isOdd(cell, caseOf) && !startsRun, titles.length > 1 ? 2 : 1],
      [isOdd(cell, isLatin), 2],
      [cell.endsWith(':'), 2],
      [isOdd(cell, isSpaced), 1],
      [hasDigit(cell) && isOdd(cell, hasDigit), 1],
      [filledIn(row) === 1 && hasCompanion, 2],
      [!isDelimited && usualWidth > 1 && row.cells.length !== usualWidth, 1],
      [gapAfter(place) > usualGap, 1],
      [isFirst, orderEvidence(place)],
      // The larger the list, the less likely that it is one too long by chance.
      [isRound(remaining - 1), remaining > 1000 ? 2 : 1],
      [isRound(remaining), -2],
      [numeric.length > 0 && numeric.every((column) => isNumber(row.cells[column.place])), -4],
    ];
    return weights.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
  };

  const isHeading = (row: Row): boolean => {
    const cell = row.cells[word.place] ?? '';
    const fits = isDelimited
      ? filledIn(row) > 1 || usualWidth === 1 || nameRank(cell) !== undefined
      : row.cells.length <= Math.max(usualWidth, 3);
    return cell !== '' && !isProse(cell) && fits && /[\p{L}\d]/u.test(cell);
  };
  let [start, remaining] = [0, rows.filter(isCounted).length];
  for (let place = 0; place < Math.min(rows.length - 1, LONGEST_PREFACE, start + LONGEST_LULL + 1); place++) {
    const row = rows[place] as Row;
    const weight = evidence(place, remaining + Number(asides.has(row)), place === start);
    if (isCounted(row)) remaining--;
    if (weight < (place === start ? LIKELY : CERTAIN)) continue;
    start = place + 1;
    // Below the column's name come its entries, however odd the first may look.
    const rank = isHeading(row) && !isSpaced(wordAt(place)) && nameRank(wordAt(place));
    const isName = rank === 'word' || (rank === 'entry' && !rows.slice(start, start + LONGEST_LULL).some(hasLabels));
    if (isName && gapAfter(place) <= usualGap && !nameRank(wordAt(start)) && !isProse(wordAt(start))) break;
  }
  const heading = rows.slice(Math.max(0, start - 2), start).findLast(isHeading);
  return { start, heading, asides: rows.slice(start).filter((row) => asides.has(row)) };
}
