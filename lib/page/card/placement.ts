import { isOwnPage } from '../../extension/messages';
import { measureContent, measureLine } from './keep-clear';
import { chooseSpot, hasRoom } from './spot';

const GAP = 8;

export function hasRoomForCard(field: Element): boolean {
  return hasRoom(field.getBoundingClientRect(), innerWidth, innerHeight);
}

/** Moves the card to the best spot that covers neither the field nor one of `others`. If it is too tall, it scrolls. */
export function place(card: HTMLElement, field: Element, others: Element[]): void {
  const scene = {
    width: Math.min(innerWidth, document.documentElement.clientWidth || innerWidth),
    height: innerHeight,
    isRtl: getComputedStyle(field).direction === 'rtl',
    line: measureLine(field),
    hasMenu: (field as HTMLInputElement).value === '' && !isOwnPage(location.href),
    barriers: others.map((other) => other.getBoundingClientRect()).filter(({ width }) => width > 0),
    content: measureContent(field),
  };
  const spot = chooseSpot(scene, (width) => {
    card.style.width = `${width}px`;
    return card.scrollHeight + 2 * card.clientTop;
  });
  card.style.visibility = spot ? '' : 'hidden';
  if (!spot) return;

  card.style.width = `${spot.right - spot.left}px`;
  card.style.maxHeight = `${spot.room}px`;
  // A scroll bar on the left shifts the origin of fixed boxes.
  const shift = Math.round(card.getBoundingClientRect().left - (Number.parseFloat(card.style.left) || 0));
  card.style.left = `${spot.left - shift}px`;
  card.style.top = `${spot.top}px`;
}

/** At the top of the window, at the end of the line. */
export function placeInCorner(card: HTMLElement): void {
  const isRtl = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
  card.style.inset = isRtl ? `${GAP}px auto auto ${GAP}px` : `${GAP}px ${GAP}px auto auto`;
  card.style.maxHeight = `calc(100% - ${2 * GAP}px)`;
}
