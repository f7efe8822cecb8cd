import Papa from 'papaparse';

export interface Row {
  /** Its line in the file, from 1. */
  line: number;
  text: string;
  cells: string[];
}

/** Lines looked at to tell a file's layout, spread over its length. */
const SAMPLE = 400;
const SPACES = /\s+/;
/** A number and its word with no space between: `11111-abacus`, `1.abacus`. */
const GLUED = /^(\d+)\s*[-–:=.)]\s*(.+)$/;

export function sampleOf<Item>(items: Item[]): Item[] {
  const step = Math.max(1, Math.floor(items.length / SAMPLE));
  return items.filter((_, place) => place % step === 0);
}

export function shareOf<Item>(items: Item[], test: (item: Item) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function commonest<Value>(values: Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The file's lines with something on them, outside any PGP armour, cut into cells. */
export function rowsOf(lines: string[]): Row[] {
  const rows = unwrap(
    lines.map((text, place) => ({ line: place + 1, text: text.replace(/[\u200b\ufeff]/g, ''), cells: [] })),
  );
  const filled = rows.filter(({ text }) => text.trim() !== '' && !/^(?:sep=.|"")$/.test(text));
  joinDice(filled);
  const split = splitterFor(sampleOf(filled).map(({ text }) => text));
  for (const row of filled) row.cells = split(row.text).map((cell) => cell.trim());
  return filled.filter(({ cells }) => cells.some(Boolean));
}

function unwrap(rows: Row[]): Row[] {
  const begin = rows.findIndex(({ text }) => text.includes('-----BEGIN PGP SIGNED MESSAGE-----'));
  if (begin === -1) return rows;
  const start = rows.findIndex(({ text }, place) => place > begin && !/^\w+: /.test(text));
  const end = rows.findIndex(({ text }) => /^\s*-----BEGIN PGP SIGNATURE-----/.test(text));
  return rows.slice(start, end === -1 ? undefined : end).map((row) => ({ ...row, text: row.text.replace(/^- /, '') }));
}

function splitterFor(sample: string[]): (text: string) => string[] {
  const most = (test: (text: string) => unknown): boolean => shareOf(sample, test) > 0.5;
  const delimiter = ['\t', ';', ',', '|'].find((mark) => most((text) => text.includes(mark)));
  if (delimiter || most((text) => /^\s*".+"\s*$/.test(text))) {
    const parser = new Papa.Parser({ delimiter: delimiter ?? ',' });
    return (text) => {
      // A line at a time, because a lone `"` is a word in some lists, and must not swallow the lines after it.
      const quoted = text.includes('"')
        ? parser.parse(text.trim().replace(/(?<=[;,|]) +(?=")/g, ''), 0, false)
        : undefined;
      if (quoted?.errors.length === 0) return quoted.data[0];
      // A hand-edited line may have spaces where the rest have tabs.
      return delimiter && text.includes(delimiter)
        ? text.split(delimiter)
        : (/^\s*(\d+)\s+(\S+)\s*$/.exec(text)?.slice(1) ?? [text]);
    };
  }
  if (most((text) => GLUED.test(text.trim()) && !/^[-\d]+\s+[^-–:=\s]/.test(text.trim()))) {
    return (text) => GLUED.exec(text.trim())?.slice(1) ?? [text];
  }
  return most((text) => SPACES.test(text.trim())) ? (text) => text.trim().split(SPACES) : (text) => [text];
}

/** Where each die stands apart, as in `1 1 1 1 2 abdomen`, makes them one number. */
function joinDice(rows: Row[]): void {
  const die = String.raw`"?\d"?`;
  const gap = String.raw`[\s,;|-]+`;
  const leading = new RegExp(`^\\s*(?:${die}${gap})*`);
  const dice = commonest(sampleOf(rows).map(({ text }) => leading.exec(text)?.[0].replace(/\D/g, '').length)) ?? 0;
  if (dice < 2) return;
  const roll = new RegExp(`^\\s*(?:${die}${gap}){${dice - 1}}${die}(?!\\d)`);
  for (const row of rows) row.text = row.text.replace(roll, (found) => found.replace(/\D/g, ''));
}
