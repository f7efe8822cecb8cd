import { lineOf } from './keep-clear';

const GAP = 8;
const WIDTH = 340;
/** With less room than this the card cannot show a phrase and its buttons together. */
const SMALLEST = { width: 200, height: 110 };
/** With this much height, a taller card scrolls where it is rather than move away from the field. */
const AMPLE_HEIGHT = 320;

interface Span {
  top: number;
  bottom: number;
}

interface Column {
  left: number;
  width: number;
}

export function hasRoomForCard(field: Element): boolean {
  const { left, right, top, bottom, height } = field.getBoundingClientRect();
  const beside = Math.max(left, innerWidth - right) >= 340 && innerHeight >= SMALLEST.height + 2 * GAP;
  const room = bottom < 0 || top > innerHeight ? (innerHeight - height) / 2 : Math.max(top, innerHeight - bottom);
  return beside || (innerWidth >= SMALLEST.width && room >= SMALLEST.height + 2 * GAP);
}

/** Where the card may stand, best first: beside the field, in line with it, and squeezed beside it. */
function columnsAround(line: DOMRect, isRtl: boolean): Column[] {
  const edge = Math.min(innerWidth, document.documentElement.clientWidth || innerWidth) - GAP;
  const width = Math.min(WIDTH, edge - GAP);
  const clamped = (left: number): Column => ({ left: Math.max(GAP, Math.min(left, edge - width)), width });
  const before = Math.min(WIDTH, line.left - 2 * GAP);
  const sides = [
    { left: line.right + GAP, width: Math.min(WIDTH, edge - line.right - GAP) },
    { left: line.left - GAP - before, width: before },
  ];
  if (isRtl) sides.reverse();
  return [
    ...sides.filter((side) => side.width === WIDTH),
    clamped(isRtl ? line.right - width : line.left),
    clamped(isRtl ? 0 : edge),
    ...sides.filter((side) => side.width < WIDTH && side.width >= SMALLEST.width),
  ];
}

/** The stretches of a column that no obstacle reaches into, nearest to the field first, and above before below. */
function freeSpans({ left, width }: Column, line: DOMRect, obstacles: DOMRect[]): Span[] {
  // The card leaves the window with its field.
  let top = line.bottom < 0 ? line.top - innerHeight : GAP;
  const end = line.top > innerHeight ? line.bottom + innerHeight : innerHeight - GAP;
  const spans: Span[] = [];
  const inColumn = obstacles.filter((box) => box.width > 0 && box.left < left + width && box.right > left);
  for (const box of inColumn.sort((a, b) => a.top - b.top)) {
    spans.push({ top, bottom: Math.min(end, box.top - GAP) });
    top = Math.max(top, box.bottom + GAP);
  }
  spans.push({ top, bottom: end });
  return spans.filter((span) => span.bottom > span.top).sort((a, b) => distance(a, line) - distance(b, line));
}

function distance(span: Span, line: DOMRect): number {
  return Math.round(Math.max(0, span.top - line.bottom, line.top - span.bottom));
}

/**
 * Beside the field if it fits, else above, and never over it or over one of `others`. The browser's and password
 * managers' menus open below the field and may be wider than it, so the card rises from the field's lower edge, and
 * goes under it only for want of room. Where it fits nowhere, it takes the tallest space and scrolls.
 */
export function place(card: HTMLElement, field: Element, others: Element[]): void {
  const line = lineOf(field);
  const obstacles = [line, ...others.map((other) => other.getBoundingClientRect())];
  const spaces = columnsAround(line, getComputedStyle(field).direction === 'rtl').flatMap((column) =>
    freeSpans(column, line, obstacles).map((span) => ({ ...column, ...span, height: span.bottom - span.top })),
  );
  const heightAt = (width: number): number => {
    card.style.width = `${width}px`;
    return card.scrollHeight + 2 * card.clientTop;
  };
  const isAway = (span: Span): number => Number(distance(span, line) > 2 * GAP);
  const space =
    spaces
      .sort((a, b) => isAway(a) - isAway(b))
      .find(({ width, height }) => height >= Math.min(AMPLE_HEIGHT, heightAt(width))) ??
    spaces.sort((a, b) => b.height - a.height)[0];
  card.style.visibility = space ? '' : 'hidden';
  if (!space) return;

  card.style.width = `${space.width}px`;
  card.style.maxHeight = `${space.height}px`;
  const box = card.getBoundingClientRect();
  const top = Math.max(space.top, Math.min(line.bottom, space.bottom) - box.height);
  // A scroll bar on the left shifts the origin of fixed boxes.
  card.style.left = `${space.left - Math.round(box.left - (Number.parseFloat(card.style.left) || 0))}px`;
  card.style.top = `${top}px`;
}

/** At the top of the window, at the end of the line. */
export function placeInCorner(card: HTMLElement): void {
  const isRtl = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
  card.style.inset = isRtl ? `${GAP}px auto auto ${GAP}px` : `${GAP}px ${GAP}px auto auto`;
  card.style.maxHeight = `calc(100% - ${2 * GAP}px)`;
}
