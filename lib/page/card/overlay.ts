import { type ComponentChild, render } from 'preact';
import { direction, locale } from '../../extension/i18n';
import { isOwnPage } from '../../extension/messages';
import cardStyle from '../../ui/card/card.css?inline';
import { focusedElement } from '../dom/focus';
import { findParent, ownElements } from '../dom/tree';
import { followField } from './follow-field';
import { findDialogOrPage, settleBeside } from './home';
import { placeInCorner } from './placement';
import { guardPresses } from './press-guard';

/** The card's container: in the top layer, inside a closed shadow root. */
export interface Overlay {
  host: Element;
  card: HTMLElement;
  show(content: ComponentChild): void;
  /** The card now offers something else than the user may have aimed at. */
  changed(): void;
}

const GUARDED = [
  'click',
  'keydown',
  'keyup',
  'keypress',
  'input',
  'change',
  'submit',
  'pointerdown',
  'pointerup',
  'mousedown',
  'mouseup',
  'dblclick',
  'touchstart',
  'touchend',
];

/** The welcome page's policy forbids a style element, and Firefox lets no content script adopt a sheet. */
function addStyle(root: ShadowRoot): void {
  if (isOwnPage(location.href)) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(cardStyle);
    root.adoptedStyleSheets = [sheet];
  } else root.append(Object.assign(document.createElement('style'), { textContent: cardStyle }));
}

/** A card without a field stands in the window's corner, and `onMove` is never called. */
export function openOverlay(field: (() => Element) | undefined, onMove: () => unknown, signal: AbortSignal): Overlay {
  // A plain element: the page could define a custom one, and get at its shadow root that way.
  const host = document.createElement('div');
  ownElements.add(host);
  const root = host.attachShadow({ mode: 'closed' });
  const card = Object.assign(document.createElement('div'), {
    className: 'card',
    popover: 'manual',
    lang: locale(),
    dir: direction(),
  });
  card.setAttribute('role', 'dialog');
  card.setAttribute('aria-label', 'Wordroll');
  // A live region of the page's around the card would read the phrase aloud.
  card.setAttribute('aria-live', 'off');
  addStyle(root);
  root.append(card);

  for (const type of GUARDED) {
    root.addEventListener(type, (event) => event.isTrusted || event.stopImmediatePropagation(), {
      capture: true,
      signal,
    });
    // The page's shortcuts and click-outside handlers have no business with the card's events.
    // This outlasts the signal, so that it also stops the click that closes the card.
    root.addEventListener(type, (event) => event.stopPropagation());
  }
  // A press on the card leaves the caret in the field, unless it is on something to type in or choose from.
  card.addEventListener(
    'mousedown',
    (event) => (event.target as Element).closest('input, select, label, textarea') || event.preventDefault(),
    { signal },
  );

  const guard = guardPresses(card, field?.(), signal);
  /** A page that redraws its form takes the host out with it. */
  const attach = (): void => {
    if (!card.matches(':popover-open')) {
      host.remove();
      if (field) settleBeside(field(), host);
      else findDialogOrPage(focusedElement()).append(host);
      if (!host.isConnected) return;
      card.showPopover();
      guard.raised();
    }
    // A page's `zoom` would scale the card's coordinates.
    card.style.zoom = String(1 / (findParent(host)?.currentCSSZoom || 1));
  };
  const close = (): void => {
    render(null, card);
    host.remove();
  };
  const beforePlacing = (): void => {
    onMove();
    if (!signal.aborted) attach();
  };

  if (!signal.aborted) attach();
  signal.addEventListener('abort', close);
  if (!field) placeInCorner(card);
  const update = field ? followField(card, field, { beforePlacing, pushed: guard.pushed }, signal) : attach;
  const show = (content: ComponentChild): void => {
    if (signal.aborted) return;
    render(content, card);
    guard.watchControls();
    update();
  };
  return { host, card, show, changed: guard.changed };
}
