import { focusedElement } from '../dom/focus';
import { isVisible } from '../dom/tree';

/** Tab leads from the field through the card and on into the page; Escape closes. The arrow keys are left alone. */
export function handleCardKeys(
  card: HTMLElement,
  field: () => HTMLElement,
  close: () => void,
  signal: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent): void => {
    if (!event.isTrusted || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    const focused = focusedElement();
    const inCard = card.contains(focused);
    const take = (): void => {
      event.preventDefault();
      event.stopImmediatePropagation();
    };

    if (event.key === 'Escape') {
      take();
      if (inCard) field().focus();
      close();
    } else if (event.key === 'Tab' && (inCard || (focused === field() && !event.shiftKey))) {
      // Fill comes first, so that Tab and Enter fill whatever links stand above it.
      const controls = ['.actions button', 'button, input, select, textarea'].flatMap((kind) => [
        ...card.querySelectorAll<HTMLElement>(kind),
      ]);
      const stops = [...new Set(controls)].filter(isVisible);
      const next = stops[stops.indexOf(focused as HTMLElement) + (event.shiftKey ? -1 : 1)];
      // Past the last stop, the browser's own Tab carries on from the field.
      if (next || event.shiftKey) take();
      (next ?? field()).focus();
    }
  };
  window.addEventListener('keydown', onKey, { capture: true, signal });
}
