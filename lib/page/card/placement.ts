import { computePosition, flip, limitShift, offset, shift, size, type VirtualElement } from '@floating-ui/dom';
import { ancestorsOf } from '../dom/tree';

const GAP = 8;
/** With less room than this the card cannot show a phrase and its buttons together. */
const SMALLEST = { width: 200, height: 110 };

/** The field together with the icons and buttons on its line, such as "show password". */
function anchorOf(field: Element): VirtualElement {
  const getBoundingClientRect = (): DOMRect => {
    const box = field.getBoundingClientRect();
    let { left, right } = box;
    const wrapper = ancestorsOf(field).slice(0, 3).at(-1);
    for (const control of [
      ...(wrapper?.querySelectorAll('button, a, input, label, svg, img, i, [role=button]') ?? []),
    ].slice(0, 100)) {
      const other = control.getBoundingClientRect();
      const middle = (other.top + other.bottom) / 2;
      const adjoins = other.width > 0 && other.width < 200 && other.left < right + 40 && other.right > left - 40;
      if (!adjoins || middle < box.top || middle > box.bottom) continue;
      left = Math.min(left, other.left);
      right = Math.max(right, other.right);
    }
    return new DOMRect(left, box.top, right - left, box.height);
  };
  return { getBoundingClientRect, contextElement: field };
}

export function hasRoomForCard(field: Element): boolean {
  const { left, right, top, bottom, height } = field.getBoundingClientRect();
  const beside = Math.max(left, innerWidth - right) >= 340 && innerHeight >= SMALLEST.height + 2 * GAP;
  const room = bottom < 0 || top > innerHeight ? (innerHeight - height) / 2 : Math.max(top, innerHeight - bottom);
  return beside || (innerWidth >= SMALLEST.width && room >= SMALLEST.height + 2 * GAP);
}

/**
 * Beside the field if it fits, else above. The browser's and password managers' menus open below the field and may be
 * wider than it, so the card rises from the field's lower edge, and goes under it only for want of room.
 */
export async function place(card: HTMLElement, field: Element): Promise<void> {
  const [end, start] =
    getComputedStyle(field).direction === 'rtl' ? (['left', 'right'] as const) : (['right', 'left'] as const);
  const bounds = { padding: GAP, boundary: [] };
  const anchor = anchorOf(field);
  const { left, right } = anchor.getBoundingClientRect();
  const room = { left, right: document.documentElement.clientWidth - right };
  const side = [end, start].find((name) => room[name] >= card.getBoundingClientRect().width + 2 * GAP);

  card.style.maxHeight = '';
  const { x, y } = await computePosition(anchor, card, {
    strategy: 'fixed',
    placement: side ? `${side}-end` : 'top-start',
    middleware: [
      offset(GAP),
      !side && flip({ ...bounds, crossAxis: false, flipAlignment: false }),
      shift({ ...bounds, limiter: limitShift() }),
      size({
        ...bounds,
        apply: ({ availableHeight }) => {
          card.style.maxHeight = `${Math.max(SMALLEST.height, availableHeight)}px`;
        },
      }),
    ],
  });
  card.style.left = `${x}px`;
  card.style.top = `${y}px`;
}

/** At the top of the window, at the end of the line. */
export function placeInCorner(card: HTMLElement): void {
  const isRtl = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
  card.style.inset = isRtl ? `${GAP}px auto auto ${GAP}px` : `${GAP}px ${GAP}px auto auto`;
  card.style.maxHeight = `calc(100% - ${2 * GAP}px)`;
}
