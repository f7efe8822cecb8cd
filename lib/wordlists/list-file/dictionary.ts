import { toCell } from './cell';
import type { Row } from './lines';
import { share, spreadSample } from './sample';

const FLAGGED = /^[^\s/,;]+\/[^\s/]+(?:\s|$)/;
const COUNT = /^(\d+)\s*(?:$|#|\t\D)/;

/**
 * The entries of a Hunspell or Ispell dictionary, each as its word and its flags, if the file is one. Such a file begins
 * with about the number of its entries.
 */
export function dictionaryRows(rows: Row[]): Row[] | undefined {
  const [count, next] = rows.slice(0, 2).map(({ text }) => COUNT.exec(text.trim())?.[1]);
  const sample = spreadSample(rows).map(({ text }) => toCell(text));
  const flagged = share(sample, (text) => FLAGGED.test(text) && !text.includes('://'));
  const isCounted =
    count !== undefined &&
    share(sample, (text) => /^\d/.test(text)) < 0.5 &&
    (flagged > 0.05 || (next === undefined && Math.abs(Number(count) / (rows.length - 1) - 1) < 0.1));
  if (!isCounted && share(sample, (text) => /^[^\s/,;]+\/[^\s/\p{Ll}]+$/u.test(text)) < 0.3) return undefined;
  // An indented line is a comment, and so is one that begins with a slash.
  const entries = rows.slice(isCounted ? 1 : 0).filter(({ text }) => !/^[\s/]/.test(text));
  return entries.map((row) => {
    const [entry = ''] = toCell(row.text).split(/\t|\s(?:\w\w:|#|\[)/);
    const [word = '', ...flags] = entry.split(/(?<!\\)\//);
    return { ...row, cells: [word.replaceAll('\\/', '/').trim(), flags.join('/').trim()] };
  });
}
