import { focusedElement } from '../dom/focus';
import { isVisible } from '../dom/tree';

interface Keyed {
  card: HTMLElement;
  field(): HTMLElement;
  /** The other fields that get the same phrase. */
  partners(): Element[];
  isFilled(): boolean;
  close(): void;
}

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

let passed: Element[] = [];

/** Whether the user has just tabbed past this field's offer, at the field before. It is then not made again. */
export function takeTabbedPast(field: Element): boolean {
  const isPassed = passed.includes(field);
  passed = [];
  return isPassed;
}

/**
 * An offer is one stop on the way through the page: Tab leads from the field to Fill, and then on. The arrow keys move
 * within the card. Once the user has used it, Tab visits each of its controls first. Escape closes.
 */
export function handleCardKeys({ card, field, partners, isFilled, close }: Keyed, signal: AbortSignal): void {
  let isUsed = false;

  function onKey(event: KeyboardEvent): void {
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (!event.isTrusted || event.isComposing || isShortcut) return;
    const focused = focusedElement();
    const isInCard = card.contains(focused);
    // Fill comes first, so that Tab and Enter fill whatever links stand above it.
    const controls = ['.actions button', 'button, input, select, textarea'].flatMap((kind) => [
      ...card.querySelectorAll<HTMLElement>(kind),
    ]);
    // The page's own order of Tab stops must not lead back into the card.
    for (const control of [card, ...controls]) control.tabIndex = -1;
    const stops = [...new Set(controls)].filter(isVisible);
    const at = stops.indexOf(focused as HTMLElement);
    const moveTo = (next: HTMLElement | undefined): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
      next?.focus();
    };
    const step = STEPS[event.key];

    if (event.key === 'Escape') {
      moveTo(isInCard ? field() : undefined);
      close();
    } else if (step && isInCard && focused?.localName === 'button') {
      const isMirrored = card.dir === 'rtl' && /Left|Right/.test(event.key);
      moveTo(stops.at((at + (isMirrored ? -step : step)) % stops.length));
    } else if (event.key === 'Tab' && isInCard) {
      const next = isUsed || isFilled() ? stops[at + (event.shiftKey ? -1 : 1)] : undefined;
      if (next || event.shiftKey) moveTo(next ?? field());
      else leave();
    } else if (event.key === 'Tab' && focused === field() && !event.shiftKey) moveTo(stops[0]);
  }

  /** The browser's own Tab carries on from the field. */
  function leave(): void {
    passed = isFilled() ? [] : partners();
    field().focus();
  }

  const use = (): void => {
    isUsed = true;
  };
  card.addEventListener('click', use, { signal });
  window.addEventListener('keydown', onKey, { capture: true, signal });
}
