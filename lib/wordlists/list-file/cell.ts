/** Longer than any word. Cells are cut here, so that no pattern meets a text of unbounded length. */
const LONGEST_CELL = 200;
/** What spreadsheets and programs write for a number that they do not have. */
const NO_VALUE = /^(?:n\/?a|nan|null|none|-?inf(?:inity)?)$/i;

/** A formula's error in any language: `#N/A`, `#DIV/0!`, `#¿NOMBRE?`, `#NV`, and LibreOffice's `Err:502`. */
const ERROR_VALUE = /^(?:#[¡¿]?\p{Lu}[\p{Lu}\d/_. ]+[!?]?|\p{Lu}\p{Ll}+ ?: ?5\d\d)$/u;
/** Soft hyphens, and marks of width and direction. Nobody sees them, so nobody would type them. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

export const LETTER = /\p{L}/u;

/** The text as someone who reads it would type it: a no-break space, for one, looks like any other. */
export function asTyped(text: string): string {
  return text.replace(INVISIBLE, '').replace(/[^ \P{Zs}]/gu, ' ');
}

export function toCell(text: string): string {
  return text.trim().slice(0, LONGEST_CELL);
}

export function isErrorValue(cell = ''): boolean {
  return ERROR_VALUE.test(cell);
}

/** `11111`, `1-1-1-1-1`, `17.`, and what spreadsheets make of them: `11,111`, `11111.0`, `1.1111E+04`, `'11111`. */
export function readDigits(cell = ''): string | undefined {
  if (/^\d+$/.test(cell)) return cell;
  const plain = cell
    .normalize('NFKC')
    .replace(/^\d(?:[.,]\d+)?E\+\d+$/i, (power) => String(Number(power.replace(',', '.'))));
  return /^'?\d[\d\s,.'-]*[.):]?$/.test(plain) ? plain.replace(/(?<=\d\d)[.,]00?$/, '').replace(/\D/g, '') : undefined;
}

export function isRoll(digits: string, dice: number): boolean {
  return digits.length === dice && !/[^1-6]/.test(digits);
}

/** A count, a rank, a share, a score or a date. */
export function isNumber(cell = ''): boolean {
  return /^[-−+'#.]?\p{Nd}[\p{Nd}\s,.'’:/-]*(?:e[-+]?\d+)?[%)]?$/iu.test(cell);
}

/** Text in the place of a number, as a column's name is. */
export function isLabel(cell = ''): boolean {
  return /\p{L}|^#$/u.test(cell) && !isNumber(cell) && !NO_VALUE.test(cell) && !isErrorValue(cell);
}

export function countWords(cell: string): number {
  return cell.split(/\s+/).length;
}

/** A sentence, a caption or an address, where `ice cream`, `St. Louis` and `cc:` are entries. */
export function isProse(cell: string): boolean {
  if (!/\s|:\/|^\p{Lu}.*:$/u.test(cell)) return false;
  const words = countWords(cell);
  return (
    words > 4 || /:\/\/|©|\p{L}[\s\d]*:(?:\s|$)|\s=\s/u.test(cell) || (words > 1 && /\p{Ll}{3}[.!?]$|\d\.$/u.test(cell))
  );
}
