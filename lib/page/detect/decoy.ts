import { holds, listAncestors } from '../dom/tree';

const CLIPPED = /^(rect\((0|1)px,? (0|1)px|inset\((50|100)%|circle\(0|polygon\(0px 0px, 0px 0px)/;

/**
 * A field that is put out of sight to catch autofill, or robots. What also holds the `seen` field hides nothing: a
 * dialog may still be fading in.
 */
export function isDecoy(input: HTMLElement, seen?: Element): boolean {
  const box = input.getBoundingClientRect();
  const isAway = Math.min(box.right + scrollX, box.bottom + scrollY) < -500 || box.left + scrollX > 5000 + innerWidth;
  const wrappers = [input, ...listAncestors(input)].filter((element) => !seen || !holds(element, seen));
  const isDisowned = input.tabIndex < 0 && wrappers.some(({ ariaHidden }) => ariaHidden === 'true');
  return Math.min(box.width, box.height) <= 1 || isAway || isDisowned || wrappers.some(hidesContent);
}

function hidesContent(element: Element): boolean {
  const { opacity, overflowX, overflowY, clip, clipPath } = getComputedStyle(element);
  const { width, height } = element.getBoundingClientRect();
  const isShut = (width <= 1 && overflowX !== 'visible') || (height <= 1 && overflowY !== 'visible');
  const isClipped = CLIPPED.test(clip) || CLIPPED.test(clipPath);
  return opacity === '0' || isClipped || (isShut && !element.matches('html, body'));
}
