import { isVisible, listAncestors, neighbourhood, textIn } from '../dom/tree';
import type { TextField } from '../dom/write-field';
import { describe, mayTakePassword } from './describe-field';
import { asWords, type Claim, claimIn, says } from './form-words';
import { ENTRY, findForm } from './section';

/** One secret that is typed a character to a box. */
export interface Row {
  boxes: HTMLInputElement[];
  /** The text that names the row as a whole. */
  caption: string;
}

const FEWEST_BOXES = 3;

const isBox = (node: Node | undefined): node is HTMLInputElement =>
  node instanceof HTMLInputElement && node.maxLength === 1;

/** The rows of one-character boxes that follow one another around a field. None, unless the field is in one. */
export function findRows(field: TextField): Row[] {
  if (!isBox(field)) return [];
  const entries = neighbourhood(field).filter(
    (node) => node instanceof Element && node.matches(ENTRY) && isVisible(node),
  );
  const isInRun = (node: Node): boolean => isBox(node) && findForm(node) === findForm(field);
  const at = entries.indexOf(field);
  const start = entries.findLastIndex((node, place) => place < at && !isInRun(node)) + 1;
  const end = entries.findIndex((node, place) => place > at && !isInRun(node));
  const run = entries.slice(start, end < 0 ? undefined : end).filter(isBox);

  // Boxes may stand in small clusters, so a row is what shares a line.
  const line = (box: Element): number => Math.round(box.getBoundingClientRect().top / 10);
  const rows = [...Map.groupBy(run, line).values()].filter(({ length }) => length >= FEWEST_BOXES);
  if (!rows.some((boxes) => boxes.includes(field))) return [];
  return rows.map((boxes) => ({ boxes, caption: readCaption(boxes) }));
}

/** The text of the largest element that holds this row and no other field. */
function readCaption([first, ...rest]: HTMLInputElement[]): string {
  const isOwn = (entry: Element): boolean => entry === first || rest.includes(entry as HTMLInputElement);
  const holders = listAncestors(first as Element).slice(0, 4);
  const holder = holders.findLast((element) => [...element.querySelectorAll(ENTRY)].every(isOwn));
  const before = holder?.previousElementSibling;
  return (holder && (holder.ariaLabel || textIn(holder, 60))) || (before ? textIn(before, 60) : '');
}

/** What a field's row is for, and the rows that get the same secret. */
export function classifyRows(field: HTMLInputElement, rows: Row[]): { role: Claim | 'other'; rows: Row[] } {
  const own = rows.find(({ boxes }) => boxes.includes(field)) as Row;
  const { autocomplete } = describe(field);
  if (!mayTakePassword(field) || autocomplete.includes('one-time-code')) return { role: 'other', rows: [own] };
  const claims = rows.map(
    ({ caption }, place) => claimIn(asWords(caption)) ?? (rows.length === 3 && place === 0 ? 'current' : undefined),
  );
  const fresh = rows.filter(({ boxes }, place) => claims[place] !== 'current' && boxes.length === own.boxes.length);
  const claim = claims[rows.indexOf(own)];
  const [first, second] = fresh.map((row) => claims[rows.indexOf(row)]);
  // A bare "PIN" above "New PIN" is the current one.
  const isPair = fresh.length === 2 && (second !== 'new' || first === 'new');
  if (fresh.includes(own) && isPair) return { role: own === fresh[0] ? 'new' : 'confirm', rows: fresh };
  const isMarkedNew =
    rows.length === 1 && autocomplete.includes('new-password') && !says(asWords(own.caption), 'signIn');
  return { role: claim ?? (isMarkedNew ? 'new' : 'current'), rows: [own] };
}
