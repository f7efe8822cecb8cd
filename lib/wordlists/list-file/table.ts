import { LIST_LIMITS } from '../wordlist';
import { toCell } from './cell';
import { dictionaryRows } from './dictionary';
import { jsonRows } from './json';
import { type Row, separateComments } from './lines';
import { commonest, share, spreadSample } from './sample';
import { splitterFor } from './split';

export interface Table {
  rows: Row[];
  comments: Row[];
  /** Whether each cell is exactly what its column holds. Otherwise a line of prose may have been cut up too. */
  isDelimited: boolean;
  /** Set where the format itself tells entries from all else. */
  hasHeading?: boolean;
}

/** A line with more cells than this is a run of words, and no row of a table. */
export const MOST_COLUMNS = 200;
/** There is room for as many rows of comment as of words. */
const MOST_ROWS = 2 * LIST_LIMITS.mostWords;

/** A file of any format as rows of cells. */
export function readTable(lines: string[]): Table | { kind: 'brokenJson' } | { kind: 'tooMany'; count: number } {
  const json = jsonRows(lines.join('\n'));
  if (json === 'broken') return { kind: 'brokenJson' };
  const count = json?.rows.length ?? lines.filter((line) => line !== '').length;
  if (count > MOST_ROWS) return { kind: 'tooMany', count };
  if (json) return { ...json, comments: [], isDelimited: true };
  const { rows, comments } = separateComments(lines);
  const dictionary = dictionaryRows(rows);
  if (dictionary) return { rows: dictionary, comments, isDelimited: true, hasHeading: false };

  joinDice(rows);
  partRolls(rows);
  const texts = rows.map(({ text }) => text);
  // A list on a few long lines may have as many lines of title.
  const longest = texts.length < LIST_LIMITS.fewestWords ? Math.max(...texts.map(({ length }) => length)) : 0;
  const { split, isDelimited } = splitterFor(texts.filter(({ length }) => length > longest / 4));
  for (const row of rows) row.cells = split(row.text).map(toCell);
  const filled = rows.filter(({ cells }) => cells.some(Boolean));

  const widest = filled.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const isRun = filled.length < LIST_LIMITS.fewestWords && widest >= LIST_LIMITS.fewestWords;
  const usual = commonest(
    spreadSample(filled).map(({ cells }) => Math.min(cells.findLastIndex(Boolean), MOST_COLUMNS)),
  );
  if (!isRun && usual !== MOST_COLUMNS) return { rows: filled, comments, isDelimited };
  const cells = filled.reduce((sum, row) => sum + row.cells.filter(Boolean).length, 0);
  if (cells > MOST_ROWS) return { kind: 'tooMany', count: cells };
  return { rows: filled.flatMap(oneCellEach), comments, isDelimited: false };
}

function oneCellEach({ line, text, cells }: Row, place: number): Row[] {
  const isTitle = place === 0 && cells.length < LIST_LIMITS.fewestWords / 4;
  return (isTitle ? [toCell(text)] : cells.filter(Boolean)).map((cell) => ({ line, text: cell, cells: [cell] }));
}

/** Where nothing stands between a roll and its word, as in `11112abdomen`, puts a space there. */
function partRolls(rows: Row[]): void {
  if (share(spreadSample(rows), ({ text }) => /^[1-6]{3,6}\p{L}+$/u.test(text.trim())) < 0.8) return;
  for (const row of rows) row.text = row.text.replace(/^\s*[1-6]{3,6}(?=\p{L})/u, '$& ');
}

/** Where each die stands apart, as in `1 1 1 1 2 abdomen`, makes them one number. */
function joinDice(rows: Row[]): void {
  const die = String.raw`"?\d"?`;
  const gap = String.raw`[\s,;|-]{1,20}`;
  const leading = new RegExp(`^\\s*(?:${die}${gap}){0,8}`);
  const dice = commonest(spreadSample(rows).map(({ text }) => leading.exec(text)?.[0].replace(/\D/g, '').length)) ?? 0;
  if (dice < 2) return;
  const roll = new RegExp(`^\\s*(?:${die}${gap}){${dice - 1}}${die}(?!\\d)`);
  for (const row of rows) row.text = row.text.replace(roll, (found) => found.replace(/\D/g, ''));
}
