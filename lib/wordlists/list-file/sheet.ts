import { LIST_LIMITS } from '../wordlist';
import { isProse } from './cell';
import { nameRank } from './column-names';
import { type Column, describeColumns, findWordColumn } from './columns';
import type { Row } from './lines';
import { distinctShare, sample, share } from './sample';
import type { Table } from './table';
import { findEntryRows, findRolledRows } from './titles';

/** What the user can decide about a table. */
export interface Selection {
  /** `all` reads every column that holds words, row by row. */
  column: number | 'all';
  hasHeading: boolean;
}

/** A table without its preface and footer, and the first guess at where its words are. */
export interface Sheet {
  rows: Row[];
  /** Titles, comments and prose. */
  skipped: Row[];
  columns: Column[];
  /** Whether a cell may be a sentence, or a word with a remark typed after it. */
  isLoose: boolean;
  guess: Selection;
  /** A line of several words, in a file that is prose and no list. */
  unclear?: Row;
}

export function toSheet(table: Table): Sheet {
  const { heading, body } = findBody(table);
  const rows = heading ? [heading, ...body] : body;
  const columns = describeColumns(body);
  const word = findWordColumn(columns, heading);
  const isNumbered = columns.some(
    ({ dice, isNumeric, filled, place }) => dice || (isNumeric && filled > 0.6 && place < (word?.place ?? 0)),
  );
  const isLoose = table.hasHeading === undefined && !isNumbered;
  const isGrid = isGridOfWords(body, columns, table.isDelimited && heading !== undefined);
  // Both are in the order of the file.
  const others: Row[] = [];
  for (const [place, row] of table.rows.entries()) if (row !== rows[place - others.length]) others.push(row);
  return {
    rows,
    skipped: [...table.comments, ...others],
    columns,
    isLoose,
    guess: { column: isGrid ? 'all' : (word?.place ?? 0), hasHeading: heading !== undefined },
    unclear: isLoose && !isGrid && isEssay(table) ? table.rows.find(({ text }) => /\S\s/.test(text)) : undefined,
  };
}

function findBody({ rows, isDelimited, hasHeading }: Table): { heading?: Row; body: Row[] } {
  if (hasHeading) return { heading: rows[0], body: rows.slice(1) };
  const columns = describeColumns(rows);
  const word = findWordColumn(columns, rows[0]);
  const rolls = columns.find(({ dice }) => dice);
  if (hasHeading === false || !word) return { body: rolls ? findRolledRows(rows, rolls) : rows };
  const body = rolls ? findRolledRows(rows, rolls) : findEntryRows(rows, columns, word, isDelimited);

  const above = rows.slice(0, Math.max(0, rows.indexOf(body[0] as Row))).slice(-2);
  const heading = above.findLast(({ cells }) => {
    const cell = cells[word.place] ?? '';
    const isOfWidth = isDelimited
      ? cells.filter(Boolean).length > 1 || columns.length === 1 || nameRank(cell) || word.place > 0
      : cells.length <= Math.max(columns.length, 3);
    return isOfWidth && /[\p{L}\d]/u.test(cell) && !isProse(cell);
  });
  // A long table may repeat its heading on each page. A lone `word` further down is a word.
  const isRepeated = heading && heading.cells.filter(Boolean).length > 1;
  return { heading, body: isRepeated ? body.filter(({ text }) => text !== heading.text) : body };
}

/** Sentences, whole or cut at their spaces. The first cell of a list's row is a new word or a number. */
function isEssay({ rows, isDelimited }: Table): boolean {
  const columns = describeColumns(rows).filter(({ filled }) => filled > 0.5);
  if (columns.some(({ isNumeric }) => isNumeric)) return false;
  const isCutUp = !isDelimited && columns.length > 4 && distinctShare(columns[0]?.values ?? []) < 0.9;
  return isCutUp || (columns.length > 0 && columns.every(({ values }) => share(values, isProse) > 0.5));
}

/** Words set side by side to save paper, where other tables have a word and things said of it. */
function isGridOfWords(all: Row[], columns: Column[], isHeaded: boolean): boolean {
  const rolls = columns.filter(({ dice }) => dice).length;
  if (rolls > 1) return true;
  const texts = columns.filter(({ isNumeric, filled }) => !isNumeric && filled > 0.5);
  if (texts.length < 2 || texts.some(({ newWords, filled }) => newWords < 0.6 * filled)) return false;
  const rows = sample(all).map(({ cells }) => texts.flatMap(({ place }) => cells[place] || []));
  const words = rows.flat();
  if (distinctShare(words) < 0.9) return false;
  if (all.length < LIST_LIMITS.fewestWords) return texts.length > 2;
  // A word with its translations has few columns, or names for them. A word with its forms shares their beginning.
  const areForms = share(rows, ([first = '', second]) => second?.startsWith(first)) > 0.5;
  if (isHeaded || areForms || (rolls === 1 && texts.length !== 6)) return false;
  return texts.length > 3 || words.filter((word, at) => word < (words[at - 1] ?? '')).length < words.length / 20;
}
