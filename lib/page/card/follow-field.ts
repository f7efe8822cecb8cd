import { autoUpdate } from '@floating-ui/dom';
import { watchFocus } from '../dom/focus';
import { isWriting } from '../dom/write-field';
import { findSubmitButtons } from './keep-clear';
import { place } from './placement';

const FOLLOW_MS = 50;

interface Hooks {
  beforePlacing(): void;
  /** The field has moved, and has taken the card away from this box. */
  pushed(from: DOMRect): void;
}

/** Keeps the card by its field, and off the focused field and the submit button. Returns what asks for a new placing. */
export function followField(card: HTMLElement, field: () => Element, hooks: Hooks, signal: AbortSignal): () => void {
  const followed = new Set<Element>();
  let focused: Element[] = [];
  let fieldWas: DOMRect | undefined;
  let isDue = false;

  function follow(element: Element): void {
    if (followed.has(element) || signal.aborted) return;
    followed.add(element);
    signal.addEventListener('abort', autoUpdate(element, card, update));
  }

  function placeNow(): void {
    if (!signal.aborted) hooks.beforePlacing();
    if (signal.aborted) return;
    const buttons = findSubmitButtons(field());
    const from = fieldWas && card.getBoundingClientRect();
    place(card, field(), [...focused, ...buttons]);
    const box = field().getBoundingClientRect();
    if (from && (['x', 'y', 'width', 'height'] as const).some((key) => box[key] !== fieldWas?.[key]))
      hooks.pushed(from);
    fieldWas = box;
    // A message that appears under the field moves the button alone.
    const moving = [field(), ...buttons.slice(0, 2)];
    // Each element that is followed has the card placed once more, which must not hold up its first frame.
    requestIdleCallback(() => moving.forEach(follow), { timeout: FOLLOW_MS });
  }

  function update(): void {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      try {
        placeNow();
      } finally {
        isDue = false;
      }
    });
  }

  // A card that has used up its room keeps its size when more is put into it.
  new MutationObserver(update).observe(card, { childList: true, subtree: true });
  // A filled card stays open while the focus is in the confirm field.
  watchFocus((element) => {
    if (isWriting() || card.contains(element) || !element.matches('input')) return;
    focused = [element];
    update();
  }, signal);
  update();
  return update;
}
