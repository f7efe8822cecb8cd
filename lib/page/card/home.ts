import { findShadowRoot } from '../dom/focus';
import { listAncestors } from '../dom/tree';

const DIALOG = 'dialog, [popover], [role$=dialog], [aria-modal=true]';
/** A click within one of these is a click on it. */
const CONTROL = 'label, a, button, summary';
/** What pages change on a child that is no longer the last. */
const EDGES = ['display', 'margin', 'padding', 'border-width', 'border-radius', 'width'];
const MOST_TRIES = 3;

function readEdges(element: Element | null): string {
  const style = element && getComputedStyle(element);
  return EDGES.map((name) => style?.getPropertyValue(name)).join();
}

/** Whether a new child is drawn, and is seen as the target of its events from the window. */
function canHold(parent: Element, child: Element): boolean {
  const root = parent.getRootNode();
  const isSlotted = child.parentNode === parent && child.slot === '';
  return (isSlotted || !findShadowRoot(parent)) && !(root instanceof ShadowRoot && root.mode === 'closed');
}

/** The dialog around an element, outside which the card would be inert, or else the page. */
export function findDialogOrPage(element: Element | null): Element {
  const dialog = element && listAncestors(element).find((ancestor) => ancestor.matches(DIALOG));
  return dialog && !findShadowRoot(dialog) ? dialog : document.documentElement;
}

/**
 * Puts the card's host as near to the field as the page's styles allow. Nothing marks a panel that closes on a press
 * or a focus outside it, and its listener may come before ours. But whatever holds the field then holds the card too.
 */
export function settleBeside(field: Element, host: Element): void {
  const ancestors = listAncestors(field);
  const limit = ancestors.findIndex((ancestor) => ancestor.matches(`${DIALOG}, html`));
  const within = ancestors.slice(0, limit + 1);
  const control = within.findLastIndex((ancestor) => ancestor.matches(CONTROL));
  const homes = within.filter((parent, index) => index > control && canHold(parent, within[index - 1] ?? field));

  for (const home of homes.slice(0, MOST_TRIES)) {
    const last = home.lastElementChild;
    const before = readEdges(last);
    home.append(host);
    if (readEdges(last) === before) return;
    host.remove();
    // Any further up may be outside the panel.
    if (home.matches('form') || /fixed|absolute/.test(getComputedStyle(home).position)) break;
  }
  (homes[0] ?? findDialogOrPage(field)).append(host);
}
