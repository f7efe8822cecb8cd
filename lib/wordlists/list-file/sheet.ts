import { LIST_LIMITS } from '../wordlist';
import { isProse, readDigits } from './cell';
import { type Column, describeColumns, findWordColumn } from './columns';
import type { Row } from './lines';
import { findMargins } from './margins';
import { distinctShare, middleSample, share } from './sample';
import type { Table } from './table';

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
  /** The column of rolls, or of other numbers before the words. */
  key?: Column;
  /** Whether a row without such a number is no entry. */
  needsKey: boolean;
  /** Whether a cell may be a sentence, or a word with a remark typed after it. */
  isLoose: boolean;
  guess: Selection;
  /** A line of several words, in a file that is prose and no list. */
  unclear?: Row;
}

export function toSheet(table: Table): Sheet {
  const { rows, comments, isDelimited } = table;
  const isExact = table.hasHeading !== undefined;
  const columns = describeColumns(rows);
  const word = findWordColumn(table.hasHeading === false ? [] : rows, columns);
  const before = columns.filter(
    ({ place, values, filled }) => place < (word?.place ?? 0) && filled > 0.6 && share(values, readDigits) > 0.8,
  );
  const key = word?.isNumeric ? undefined : (columns.find(({ dice }) => dice) ?? before[0]);
  const needsKey = key !== undefined && (key.dice !== undefined || !isDelimited);
  const { heading, start, asides } =
    isExact || !word
      ? { heading: table.hasHeading ? rows[0] : undefined, start: table.hasHeading ? 1 : 0, asides: [] }
      : findMargins({ ...table, columns, word, key, needsKey });

  const apart = new Set(asides);
  const body = rows.slice(start).filter((row) => !apart.has(row));
  const bodyColumns = describeColumns(body);
  const isGrid = isGridOfWords(body, bodyColumns, isDelimited && heading !== undefined);
  const isEssay =
    word !== undefined &&
    !(isExact || key || isGrid) &&
    (share(word.values, isProse) > 0.5 || (!isDelimited && isRunningText(bodyColumns, word)));
  return {
    rows: heading ? [heading, ...body] : body,
    skipped: [...comments, ...rows.slice(0, start).filter((row) => row !== heading), ...asides],
    columns: bodyColumns,
    key,
    needsKey,
    isLoose: !isExact && !key,
    guess: { column: isGrid ? 'all' : (word?.place ?? 0), hasHeading: heading !== undefined },
    unclear: isEssay ? rows.find(({ text }) => /\S\s/.test(text)) : undefined,
  };
}

/** Sentences cut at their spaces: many columns, and even in the best of them the same words again and again. */
function isRunningText(columns: Column[], word: Column): boolean {
  const full = columns.filter(({ filled }) => filled > 0.5);
  return full.length > 4 && !full.some(({ isNumeric }) => isNumeric) && (word.distinct < 0.9 || word.place > 0);
}

/** Words set side by side to save paper, where other tables have a word and things said of it. */
function isGridOfWords(rows: Row[], columns: Column[], isHeaded: boolean): boolean {
  if (columns.filter(({ dice }) => dice).length > 1) return true;
  const texts = columns.filter(({ isNumeric, filled }) => !isNumeric && filled > 0.5);
  if (texts.length < 2 || texts.some(({ wordiness, filled }) => wordiness < 0.6 * filled)) return false;
  const cells = middleSample(rows).flatMap((row) => texts.map(({ place }) => row.cells[place] ?? '').filter(Boolean));
  if (distinctShare(cells) < 0.9) return false;
  if (rows.length < LIST_LIMITS.fewestWords) return texts.length > 2;
  const isSorted = cells.filter((cell, place) => cell < (cells[place - 1] ?? '')).length < cells.length / 20;
  // A word with its translations has few columns, or names for them. A word with its forms shares their beginning.
  const [first = 0, second = 0] = texts.map(({ place }) => place);
  const areForms = share(middleSample(rows), (row) => row.cells[second]?.startsWith(row.cells[first] ?? '')) > 0.5;
  return (
    !isHeaded && !areForms && !columns.some(({ dice }) => dice && texts.length !== 6) && (isSorted || texts.length > 3)
  );
}
