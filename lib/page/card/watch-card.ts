import { focusedElement } from '../dom/focus';
import { isVisible } from '../dom/tree';
import { isWriting } from '../dom/write-field';
import type { LiveOffer } from '../offer/live-offer';

/** When, after an offer or a fill, the page is looked at again. Unlike an observer, this costs a busy page nothing. */
const REVIEWS_MS = [50, 200, 500, 1000, 2000, 4000];
/** Long enough for the focus to arrive where it is going. */
const SETTLE_MS = 50;

interface Watched {
  offer: LiveOffer;
  card?: Element;
  covers(element: Element | null): boolean;
  close(): void;
}

/** Keeps an offer in step with the page, and closes it when the user types, leaves or sends. Returns what to call when it changes. */
export function watchCard({ offer, card, covers, close }: Watched, signal: AbortSignal): () => void {
  const on = (target: EventTarget, type: string, listener: (event: Event) => void): void =>
    target.addEventListener(type, listener, { capture: true, signal });
  const isFilled = (): boolean => offer.state.stage === 'filled';

  let timers: ReturnType<typeof setTimeout>[] = [];
  const scheduleReviews = (delays: number[]): void => {
    timers.forEach(clearTimeout);
    timers = delays.map((delay) => setTimeout(review, delay));
  };
  signal.addEventListener('abort', () => scheduleReviews([]));

  function review(): void {
    if (!isVisible(offer.field)) {
      close();
      return;
    }
    void offer.checkFill();
    // An orphaned script cannot ask the worker, and has nothing more to offer than what it has filled.
    offer.checkRules().catch(() => isFilled() || close());
  }

  /** The card stays if it has a loss to report. */
  function closeIfKept(): void {
    void offer.checkFill();
    if (isFilled()) close();
  }

  function onInput({ isTrusted }: Event): void {
    // A page that rewrites a fill is caught by the next review, and reported.
    const filledByOther = offer.state.stage === 'offered' && offer.field.value !== '' && !offer.isIn(offer.field);
    if (!isWriting() && (isTrusted || filledByOther)) close();
  }

  function afterBlur(target: EventTarget | null, wasFilled: boolean): void {
    // A field that the page has redrawn loses the focus through no act of the user's.
    const redrawn = target instanceof Element && !target.isConnected && focusedElement() === document.body;
    // A filled card outlasts a switch to another window, where the phrase may be going into a password manager.
    const left = !covers(focusedElement()) || (offer.state.stage === 'offered' && !document.hasFocus());
    if (redrawn || !left || signal.aborted) return;
    if (wasFilled || isFilled()) closeIfKept();
    else close();
  }

  function onBlur({ isTrusted, target }: Event): void {
    if (!isTrusted || isWriting()) return;
    if (isFilled()) scheduleReviews(REVIEWS_MS);
    setTimeout(afterBlur, SETTLE_MS, target, isFilled());
  }

  /** From here on the page may clear or hash the value as it sends it, and that is no loss to report or undo. */
  function onSend(event: Event): void {
    const sends =
      event instanceof KeyboardEvent
        ? event.key === 'Enter' && focusedElement() instanceof HTMLInputElement && !card?.contains(focusedElement())
        : !covers(event.composedPath()[0] as Element);
    if (event.isTrusted && sends && isFilled()) closeIfKept();
  }

  for (const type of ['click', 'keydown', 'submit']) on(window, type, onSend);
  if (card) on(card, 'focusout', onBlur);

  let reviewed = '';
  return () => {
    if (signal.aborted) return;
    for (const field of [offer.field, ...offer.written.fields]) {
      on(field, 'input', onInput);
      on(field, 'blur', onBlur);
    }
    const current = `${offer.state.stage} ${offer.state.phrase?.text}`;
    if (current !== reviewed) scheduleReviews(REVIEWS_MS);
    reviewed = current;
  };
}
