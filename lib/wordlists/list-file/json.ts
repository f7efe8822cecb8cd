// The package's browser build carries polyfills that call `Function`.
import parseJson5 from 'json5/lib/parse.js';
import { LIST_LIMITS } from '../wordlist';
import { asTyped, toCell } from './cell';
import { nameRank } from './column-names';
import type { Row } from './lines';
import { sample } from './sample';

/** `keys` names the fields, where the entries are objects. */
type Records = { rows: unknown[][]; keys?: string[] };

/** A bracket with a quoted text, a key or a further bracket after it, at the start of a line or of a program's value. */
const OPENING =
  /(?:^|=|\bdefault|\breturn)[ \t]{0,40}(?:\[\]string)?(?=(?:[[{]|(?<== ?)\()\s*(?:["'[{]|\w+\s*:|\/[/*]|# ))/m;
const MOST_FIELDS = 50;
const DEEPEST = 6;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function parse(source: string): unknown {
  // Other languages have `#` before a comment, numbers for keys, and other brackets around an array.
  const program = source.replace(/^[ \t]*#.*|(?<=["'],) +# .*/gm, '').replace(/([{,]\s*)(\d+): /g, '$1"$2": ');
  const jsonLines = `[${source.replaceAll('}\n{', '},{')}]`;
  for (const text of [source, jsonLines, program, `[${program.slice(1, -1)}]`]) {
    try {
      return parseJson5(text);
    } catch {
      // The next reading may fit.
    }
  }
  return undefined;
}

/**
 * The list in JSON, in JSON Lines, or in the array or table of a program's source. A file that begins as JSON and cannot
 * be parsed is broken.
 */
export function readJson(text: string): { rows: Row[]; hasHeading?: boolean } | 'brokenJson' | undefined {
  const opening = OPENING.exec(text.slice(0, 5000));
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const end = Math.max(...[...(text[start] === '(' ? ')' : ']}')].map((closer) => text.lastIndexOf(closer))) + 1;
  const value = parse(text.slice(start, end));
  const { rows, keys } = findRecords(value, 0);
  // Brackets are words in some lists, and a list's preface may hold a line of JSON.
  const isWhole = end - start > text.length / 2;
  if (rows.length === 0 || !isWhole)
    return text.slice(0, start).trim() === '' && (isWhole || end === 0) ? 'brokenJson' : undefined;

  const lines = locateQuoted(text);
  let line = 1;
  const table = [...(keys ? [keys] : []), ...rows].map((values): Row => {
    const known = values === keys ? undefined : values.find((cell) => lines.has(cell as string));
    line = lines.get(known as string)?.pop() ?? line;
    const cells = values.map((cell) => (isNested(cell) ? '' : toCell(asTyped(String(cell ?? '')))));
    return { line, text: cells.join(' '), cells };
  });
  // An array of arrays may begin with the names of its columns, as a spreadsheet does.
  const mayBeHeaded = Array.isArray(value) && Array.isArray(value[0]);
  return { rows: table, hasHeading: mayBeHeaded ? undefined : keys !== undefined };
}

/** For each quoted text, the lines that it stands on, the last first. */
function locateQuoted(text: string): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const [place, line] of [...text.split('\n').entries()].reverse())
    for (const [, , quoted = ''] of line.matchAll(/(["'])(.*?)\1/g)) {
      if (!found.has(quoted)) found.set(quoted, []);
      found.get(quoted)?.push(place + 1);
    }
  return found;
}

function findRecords(value: unknown, depth: number): Records {
  if (!isNested(value) || depth > DEEPEST) return { rows: [] };
  const items = Object.values(value);
  const isKeyed = !Array.isArray(value);
  if (items.length < LIST_LIMITS.fewestWords && (isKeyed || items.some(isNested))) {
    const inner = findInnerList(value, depth);
    if (inner.rows.length >= LIST_LIMITS.fewestWords) return inner;
  }
  const objects = sample(items).filter((item) => isNested(item) && !Array.isArray(item));
  const keys = [...new Set(objects.flatMap((item) => Object.keys(item)))].slice(0, MOST_FIELDS);
  const listFields = (item: unknown): unknown[] => {
    if (!isNested(item)) return [item];
    return Array.isArray(item) ? item : keys.map((key) => (item as Record<string, unknown>)[key]);
  };
  const rows = Object.entries(value).map(([key, item]) => (isKeyed ? [key, ...listFields(item)] : listFields(item)));
  return { rows, keys: keys.length > 0 ? [...(isKeyed ? [''] : []), ...keys] : undefined };
}

/** A list beside its title and tags, or one that is parted into groups. */
function findInnerList(value: object, depth: number): Records {
  const parts = Object.entries(value)
    .filter(([, item]) => isNested(item))
    .map(([key, item]) => ({ key, ...findRecords(item, depth + 1) }));
  const rows = parts.flatMap((part) => part.rows);
  const main =
    parts.find((part) => part.rows.length > 0.9 * rows.length) ??
    parts.find((part) => nameRank(part.key) === 'word' && part.rows.length >= LIST_LIMITS.fewestWords);
  return main ?? { rows, keys: parts[0]?.keys };
}
