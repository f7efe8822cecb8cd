import { findShadowRoot } from '../dom/focus';
import { listAncestors, ownElements } from '../dom/tree';

const TOP_LAYER = ':popover-open, :modal';
const FAINTEST = 0.5;
const WIDEST_SHADOW = 100;
/** Filters that leave nothing to read, unlike those of a dark or a grey theme. */
const BLOTTING = /url\(|(opacity|brightness|contrast)\(0(\.[0-3]\d*)?\)|(blur|brightness)\(([3-9]|\d\d)/;

export function isInTopLayer(element: Element): boolean {
  return element.matches(TOP_LAYER);
}

/** The page's popovers and modal dialogs, which alone can be drawn over the card. `deep` looks in every shadow root. */
export function topLayerIn(root: ParentNode, deep: boolean): Element[] {
  const found = [...root.querySelectorAll(TOP_LAYER)];
  for (const element of deep ? root.querySelectorAll('*') : []) {
    const shadow = !ownElements.has(element) && findShadowRoot(element);
    if (shadow) found.push(...topLayerIn(shadow, true));
  }
  return found;
}

/** The top layer as far as it is quick to find: in the document, and in the components around an element. */
export function topLayerAround(element: Element): Element[] {
  const roots = listAncestors(element).flatMap((ancestor) => findShadowRoot(ancestor) ?? []);
  return [document, ...roots].flatMap((root) => topLayerIn(root, false));
}

function paints({ backgroundColor, backgroundImage, backdropFilter }: CSSStyleDeclaration): boolean {
  return backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none' || backdropFilter !== 'none';
}

/** The boxes that an element of the top layer draws in. */
export function measureCover(cover: Element): DOMRect[] {
  const { boxShadow, outlineStyle, outlineWidth } = getComputedStyle(cover);
  const lengths = `${boxShadow} ${outlineStyle === 'none' ? '' : outlineWidth}`.match(/[\d.]+(?=px)/g) ?? [];
  const spills = lengths.some((length) => Number(length) > WIDEST_SHADOW);
  if (spills || paints(getComputedStyle(cover, '::backdrop'))) return [new DOMRect(0, 0, innerWidth, innerHeight)];
  const parts = [cover, ...cover.querySelectorAll('*')].slice(0, 500);
  // Pages keep a clear, window-sized popover to hold their toasts.
  const isClear = !paints(getComputedStyle(cover)) && !findShadowRoot(cover) && cover.matches('div, section, ol, ul');
  const hasText = [...cover.childNodes].some((node) => node instanceof Text && node.data.trim() !== '');
  const isDecorated = ['::before', '::after'].some((part) => getComputedStyle(cover, part).content !== 'none');
  return parts.slice(isClear && !hasText && !isDecorated ? 1 : 0).map((part) => part.getBoundingClientRect());
}

/** Whether the card is shrunk or blotted out, or is in a frame that a page of the same origin has faded or shrunk. */
export function isDistorted(card: HTMLElement): boolean {
  if (card.currentCSSZoom < FAINTEST) return true;
  // Of all the page's effects, only Firefox's filter on the root reaches the top layer.
  if (import.meta.env.FIREFOX && BLOTTING.test(getComputedStyle(document.documentElement).filter)) return true;
  for (let frame = frameElement; frame; frame = frame.ownerDocument.defaultView?.frameElement ?? null) {
    if (frame.getBoundingClientRect().width < frame.clientWidth * FAINTEST) return true;
    let opacity = 1;
    for (let element: Element | null = frame; element; element = element.parentElement)
      opacity *= Number(getComputedStyle(element).opacity);
    if (opacity < FAINTEST) return true;
  }
  return false;
}
