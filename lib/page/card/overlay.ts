import { autoUpdate } from '@floating-ui/dom';
import { type ComponentChild, render } from 'preact';
import { locale } from '../../extension/i18n';
import cardStyle from '../../ui/card/card.css?inline';
import { focusedElement, shadowOf } from '../dom/focus';
import { ancestorsOf, ownElements } from '../dom/tree';
import { place, placeInCorner } from './placement';

/** The card's container: in the top layer, inside a closed shadow root. */
export interface Overlay {
  host: Element;
  card: HTMLElement;
  show(content: ComponentChild): void;
}

const GUARDED = ['click', 'keydown', 'keyup', 'keypress', 'input', 'change', 'submit', 'pointerdown', 'mousedown'];

/** A card without a field stands in the window's corner, and `onMove` is never called. */
export function openOverlay(field: (() => Element) | undefined, onMove: () => unknown, signal: AbortSignal): Overlay {
  // A plain element: the page could define a custom one, and get at its shadow root that way.
  const host = document.createElement('div');
  ownElements.add(host);
  const root = host.attachShadow({ mode: 'closed' });
  const style = Object.assign(document.createElement('style'), { textContent: cardStyle });
  const card = Object.assign(document.createElement('div'), { className: 'card', popover: 'manual', lang: locale() });
  card.setAttribute('role', 'dialog');
  card.setAttribute('aria-label', 'Wordroll');
  root.append(style, card);

  for (const type of GUARDED) {
    root.addEventListener(type, (event) => event.isTrusted || event.stopImmediatePropagation(), {
      capture: true,
      signal,
    });
    // The page's shortcuts and click-outside handlers have no business with the card's events.
    root.addEventListener(type, (event) => event.stopPropagation(), { signal });
  }
  // A press on the card leaves the caret in the field, unless it is on something to type in or choose from.
  card.addEventListener(
    'mousedown',
    (event) => (event.target as Element).closest('input, select, label') || event.preventDefault(),
    { signal },
  );

  // Outside a modal dialog the card would be inert, or pull the focus out of the page's focus trap.
  const dialog = ancestorsOf(field?.() ?? focusedElement() ?? document.documentElement).find((element) =>
    element.matches('dialog, [popover], [role$=dialog], [aria-modal=true]'),
  );
  (dialog && !shadowOf(dialog) ? dialog : document.documentElement).append(host);
  // A page's `zoom` would scale the card's coordinates.
  card.style.zoom = String(1 / (host.parentElement?.currentCSSZoom || 1));
  card.showPopover();

  if (!field) placeInCorner(card);
  const stopFollowing =
    field &&
    autoUpdate(field(), card, () => {
      onMove();
      if (!signal.aborted) void place(card, field());
    });
  const close = (): void => {
    stopFollowing?.();
    render(null, card);
    host.remove();
  };
  if (signal.aborted) close();
  else signal.addEventListener('abort', close);
  return { host, card, show: (content) => signal.aborted || render(content, card) };
}
