import { LIST_LIMITS } from '../wordlist';
import { asTyped, cellOf } from './cell';
import { nameRank } from './column-names';
import type { Row } from './lines';
import { sampleOf } from './sample';

interface Records {
  rows: unknown[][];
  /** The names of the fields, where the entries are objects. */
  keys?: string[];
}

/** A bracket with a quoted text, a key or a further bracket after it, at the start of a line or of a program's value. */
const OPENING =
  /(?:^|=|\bdefault|\breturn)[ \t]{0,40}(?:\[\]string)?(?=(?:[[{]|(?<== ?)\()\s*(?:["'[{]|\w+\s*:|\/[/*]))/m;
/** Quoted texts, comments, keys without quotes, line ends, and a comma with nothing after it. */
const TOKEN =
  /"(?:[^"\\\n]|\\.){0,20000}"?|'(?:[^'\\\n]|\\.){0,20000}'?|(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)|[\w$]+(?: *:)?|\n|,(?=\s*[\]})])/g;
const MOST_FIELDS = 50;
const DEEPEST = 6;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/**
 * The list in JSON, in JSON Lines, or in the array or table of a program's source. A file that begins as JSON and cannot
 * be parsed is `broken`.
 */
export function jsonRows(text: string): { rows: Row[]; hasHeading?: boolean } | 'broken' | undefined {
  const opening = OPENING.exec(text.slice(0, 5000));
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const before = text.slice(0, start);
  const end = Math.max(...[...(text[start] === '(' ? ')' : ']}')].map((closer) => text.lastIndexOf(closer))) + 1;
  const { json, lines } = asJson(text.slice(start, end), before.split('\n').length);
  const value = parsed(json) ?? parsed(`[${json.replaceAll('}\n{', '},{')}]`) ?? parsed(`[${json.slice(1, -1)}]`);
  const { rows, keys } = recordsIn(value, 0);
  // Brackets are words in some lists, and a list's preface may hold a line of JSON.
  const isWhole = end - start > text.length / 2;
  if (rows.length === 0 || !isWhole) return before.trim() === '' && (isWhole || end === 0) ? 'broken' : undefined;

  let line = 1;
  const table = [...(keys ? [keys] : []), ...rows].map((values): Row => {
    const known = values === keys ? undefined : values.find((cell) => lines.has(cell as string));
    line = lines.get(known as string)?.pop() ?? line;
    const cells = values.map((cell) => (isNested(cell) ? '' : cellOf(asTyped(String(cell ?? '')))));
    return { line, text: cells.join(' '), cells };
  });
  // An array of arrays may begin with the names of its columns, as a spreadsheet does.
  const mayBeHeaded = Array.isArray(value) && Array.isArray(value[0]);
  return { rows: table, hasHeading: mayBeHeaded ? undefined : keys !== undefined };
}

/** The source in JSON's own spelling, and for each text in it the lines that it stands on, the last first. */
function asJson(source: string, firstLine: number): { json: string; lines: Map<string, number[]> } {
  const lines = new Map<string, number[]>();
  let line = firstLine;
  const json = source.replace(TOKEN, (token) => {
    if (token === '\n') line++;
    if (/^[,/#]/.test(token)) return '';
    if (!/^["']/.test(token)) return token.endsWith(':') ? `"${token.slice(0, -1).trim()}":` : token;
    const inner = token.slice(1, -1);
    const quoted = `"${inner.replace(/\\.|"/g, (part) => ({ '"': '\\"', "\\'": "'" })[part] ?? part)}"`;
    const value = inner.includes('\\') ? String(parsed(quoted)) : inner;
    if (lines.get(value)?.push(line) === undefined) lines.set(value, [line]);
    return quoted;
  });
  for (const found of lines.values()) found.reverse();
  return { json, lines };
}

function recordsIn(value: unknown, depth: number): Records {
  if (!isNested(value) || depth > DEEPEST) return { rows: [] };
  const items = Object.values(value);
  const isKeyed = !Array.isArray(value);
  if (items.length < LIST_LIMITS.fewestWords && (isKeyed || items.some(isNested))) {
    const inner = listAmong(value, depth);
    if (inner.rows.length >= LIST_LIMITS.fewestWords) return inner;
  }
  const objects = sampleOf(items).filter((item) => isNested(item) && !Array.isArray(item));
  const keys = [...new Set(objects.flatMap((item) => Object.keys(item)))].slice(0, MOST_FIELDS);
  const fieldsOf = (item: unknown): unknown[] => {
    if (!isNested(item)) return [item];
    return Array.isArray(item) ? item : keys.map((key) => (item as Record<string, unknown>)[key]);
  };
  const rows = Object.entries(value).map(([key, item]) => (isKeyed ? [key, ...fieldsOf(item)] : fieldsOf(item)));
  return { rows, keys: keys.length > 0 ? [...(isKeyed ? [''] : []), ...keys] : undefined };
}

/** A list beside its title and tags, or one that is parted into groups. */
function listAmong(value: object, depth: number): Records {
  const parts = Object.entries(value)
    .filter(([, item]) => isNested(item))
    .map(([key, item]) => ({ key, ...recordsIn(item, depth + 1) }));
  const rows = parts.flatMap((part) => part.rows);
  const main =
    parts.find((part) => part.rows.length > 0.9 * rows.length) ??
    parts.find((part) => nameRank(part.key) === 'word' && part.rows.length >= LIST_LIMITS.fewestWords);
  return main ?? { rows, keys: parts[0]?.keys };
}
