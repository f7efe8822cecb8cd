import { isErrorValue, toCell } from './cell';
import { sample, share } from './sample';

export interface Row {
  /** Its line in the file, from 1. */
  line: number;
  text: string;
  cells: string[];
}

/** An underline, the fence of a Markdown block, or the rule under the heading of a Markdown table. */
const RULED = /^(?:([-=_*#~])\1{4}[-=_*#~ ]*|```\w*|(?=.{5})[|+:]*\s?:?-{2}[-:\s]*[|+][-:|+\s]*)$/;
/** `#,Word` is a heading. */
const COMMENT = /^"?(?:#(?!"?[,;\t]|\s?\|)|\/\/|\/\*|;;;+\s|%\s)\P{L}*\p{L}/u;
const BULLET = /^[-*•+]\s+(?=\S)/;
/** The most lines that one cell of a spreadsheet is taken to span. */
const TALLEST_CELL = 30;

/** The lines with something on them, outside any PGP armour, and apart from them the comments. None has cells yet. */
export function separateComments(lines: string[]): { rows: Row[]; comments: Row[] } {
  const all = joinTallCells(unwrap(lines.map((text, place) => ({ line: place + 1, text, cells: [] }))));
  const filled = all.filter(({ text }) => text.trim() !== '' && !/^(?:"?sep=."?|"")$/.test(text));
  const most = (pattern: RegExp): boolean => share(sample(filled), ({ text }) => pattern.test(text.trim())) > 0.6;
  const [areTags, isBulleted] = [most(/^#\S+$/), most(BULLET)];
  const isComment = (row: Row | undefined): boolean => !areTags && row !== undefined && beginsComment(row.text.trim());

  const isAside = (row: Row, place: number): boolean => {
    if (isBulleted && !BULLET.test(row.text.trim())) return true;
    if (/^[a-z\d]/i.test(row.text)) return false;
    // `#` is a word in some lists. Next to a comment, it is a blank line of that comment.
    if (/^\s*(?:#{1,4}|\/\/|;;;+)\s*$/.test(row.text)) return [filled[place - 1], filled[place + 1]].some(isComment);
    return isComment(row) || RULED.test(row.text.trim().slice(0, 400));
  };
  const [rows, comments]: [Row[], Row[]] = [[], []];
  for (const [place, row] of filled.entries()) (isAside(row, place) ? comments : rows).push(row);
  if (isBulleted) for (const row of rows) row.text = row.text.trim().replace(BULLET, '');
  return { rows, comments };
}

function beginsComment(text: string): boolean {
  return COMMENT.test(text) && !isErrorValue(toCell(text).split(/[,;\t]/)[0]);
}

function unwrap(rows: Row[]): Row[] {
  const begin = rows.findIndex(({ text }) => text.includes('-----BEGIN PGP SIGNED MESSAGE-----'));
  if (begin === -1) return rows;
  const start = rows.findIndex(({ text }, place) => place > begin && !/^\w+: /.test(text));
  const end = rows.findIndex(({ text }) => /^\s*-----BEGIN PGP SIGNATURE-----/.test(text));
  return rows.slice(start, end === -1 ? undefined : end).map((row) => ({ ...row, text: row.text.replace(/^- /, '') }));
}

/** A quoted cell may hold line breaks. But a lone `"` is a word in some lists, and must not swallow the lines after it. */
function joinTallCells(rows: Row[]): Row[] {
  const isOdd = rows.map(({ text }) => text.includes('"') && text.split('"').length % 2 === 0);
  const joined: Row[] = [];
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place] as Row;
    const opens = isOdd[place] && /(?:^|[,;\t] ?)"[^"\s]/.test(row.text) && /[\p{L}\d]/u.test(row.text);
    const more = opens ? isOdd.slice(place + 1, place + TALLEST_CELL).indexOf(true) + 1 : 0;
    if (more > 0 && /" ?(?:$|[,;\t])/.test(rows[place + more]?.text ?? '')) {
      const texts = rows.slice(place, place + more + 1).map(({ text }) => text);
      joined.push({ ...row, text: texts.join('\n') });
      place += more;
    } else joined.push(row);
  }
  return joined;
}
