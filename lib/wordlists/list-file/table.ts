import { LIST_LIMITS } from '../wordlist';
import { toCell } from './cell';
import { readJson } from './json';
import { type Row, separateComments } from './lines';
import { commonest, sample, share } from './sample';
import { chooseSplitter, MOST_COLUMNS } from './split';

export interface Table {
  rows: Row[];
  comments: Row[];
  /** Whether each cell is exactly what its column holds. Otherwise a line of prose may have been cut up too. */
  isDelimited: boolean;
  /** Set where the format itself tells entries from all else. */
  hasHeading?: boolean;
}

/** A file of any format as rows of cells. */
export function readTable(text: string, lines: string[]): Table | 'brokenJson' {
  const json = readJson(text);
  if (json) return json === 'brokenJson' ? json : { ...json, comments: [], isDelimited: true };
  const { rows, comments } = separateComments(lines);
  const stems = readDictionary(rows);
  if (stems) return { rows: stems, comments, isDelimited: true, hasHeading: false };

  tidyRolls(rows);
  const texts = rows.map(({ text }) => text);
  // A list on a few long lines may have as many lines of title.
  const isShort = rows.length < LIST_LIMITS.fewestWords;
  const longest = isShort ? Math.max(...texts.map(({ length }) => length)) : 0;
  const { split, isDelimited } = chooseSplitter(texts.filter(({ length }) => length > longest / 4));
  for (const row of rows) row.cells = split(row.text).map(toCell);
  const filled = rows.filter(({ cells }) => cells.some(Boolean));

  const widths = sample(filled).map(({ cells }) => cells.findLastIndex(Boolean) + 1);
  const areRuns = isShort
    ? Math.max(...widths) >= LIST_LIMITS.fewestWords
    : share(widths, (width) => width > MOST_COLUMNS) > 0.5;
  return { rows: areRuns ? filled.flatMap(toOneCellEach) : filled, comments, isDelimited: isDelimited && !areRuns };
}

function toOneCellEach({ line, text, cells }: Row, place: number): Row[] {
  const isTitle = place === 0 && cells.length < LIST_LIMITS.fewestWords / 4;
  return (isTitle ? [toCell(text)] : cells.filter(Boolean)).map((cell) => ({ line, text: cell, cells: [cell] }));
}

/** Makes `1 1 1 1 2 abdomen` and `11112abdomen` into `11112 abdomen`. */
function tidyRolls(rows: Row[]): void {
  const some = sample(rows).map(({ text }) => text);
  if (share(some, (text) => /^[1-6]{3,6}\p{L}+$/u.test(text.trim())) > 0.8)
    for (const row of rows) row.text = row.text.replace(/^\s*[1-6]{3,6}(?=\p{L})/u, '$& ');

  const die = String.raw`"?\d"?[\s,;|-]{1,20}`;
  const leading = new RegExp(`^\\s*(?:${die}){0,8}`);
  const dice = commonest(some.map((text) => leading.exec(text)?.[0].replace(/\D/g, '').length)) ?? 0;
  if (dice < 2) return;
  const roll = new RegExp(`^\\s*(?:${die}){${dice - 1}}"?\\d"?(?!\\d)`);
  for (const row of rows) row.text = row.text.replace(roll, (found) => found.replace(/\D/g, ''));
}

/** The stems of a Hunspell or Ispell dictionary, which has flags after slashes, or begins with about its size. */
function readDictionary(rows: Row[]): Row[] | undefined {
  const shareLike = (pattern: RegExp): number => share(sample(rows), ({ text }) => pattern.test(toCell(text)));
  const [count, next] = rows.slice(0, 2).map(({ text }) => /^(\d+)\s*(?:$|#|\t\D)/.exec(text.trim())?.[1]);
  const isSize = !next && Math.abs(Number(count) / (rows.length - 1) - 1) < 0.1;
  const isCounted = count && shareLike(/^\d/) < 0.5 && (isSize || shareLike(/^[^\s/,;]+\/[^\s/]+(?:\s|$)/) > 0.05);
  if (!isCounted && shareLike(/^[^\s/,;]+\/[^\s/\p{Ll}]+$/u) < 0.3) return undefined;
  // An indented line is a comment, and so is one that begins with a slash.
  const entries = rows.slice(isCounted ? 1 : 0).filter(({ text }) => !/^[\s/]/.test(text));
  return entries.map((row) => {
    const [stem = ''] = toCell(row.text).split(/\t|\s(?:\w\w:|#|\[)|(?<!\\)\//);
    return { ...row, cells: [stem.replaceAll('\\/', '/').trim()] };
  });
}
