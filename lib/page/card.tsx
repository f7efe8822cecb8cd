import { Card } from '../ui/card/Card';
import { handleCardKeys } from './card-keys';
import { focusedElement } from './focus';
import type { Offer } from './offer';
import { type Overlay, openOverlay } from './overlay';
import { hasRoomForCard } from './placement';
import { isVisible } from './tree';

/** When, after an offer or a fill, the page is looked at again. Polling a few times costs a busy page nothing. */
const REVIEWS_MS = [50, 200, 500, 1000, 2000, 4000];

export interface OpenCard {
  offer: Offer;
  /** False in a frame that is too small. The fill is still looked after. */
  shown: boolean;
  /** Whether an element is one of the card's controls or of the fields that it has filled. */
  covers(element: Element | null): boolean;
  close(): void;
  isOpen(): boolean;
}

/** Shows an offer beside its field until the user types, leaves or closes it. */
export function openCard(offer: Offer, onDismiss: () => void): OpenCard {
  const controller = new AbortController();
  const { signal } = controller;
  const close = (): void => controller.abort();
  const dismiss = (): void => {
    onDismiss();
    if (overlay?.card.contains(focusedElement())) offer.field.focus();
    close();
  };
  const on = (target: EventTarget, type: string, listener: (event: Event) => unknown): void =>
    target.addEventListener(type, listener, { capture: true, signal });

  const closeIfGone = (): unknown => isVisible(offer.field) || close();
  const overlay: Overlay | undefined = hasRoomForCard(offer.field)
    ? openOverlay(() => offer.field, closeIfGone, signal)
    : undefined;
  const covers = (element: Element | null): boolean =>
    element === offer.field ||
    !!overlay?.card.contains(element) ||
    offer.filling.fields.some((filled) => filled === element);

  let timers: ReturnType<typeof setTimeout>[] = [];
  const review = (): void => {
    if (!isVisible(offer.field)) close();
    else {
      offer.checkFill();
      // An orphaned script cannot ask the worker, and has nothing more to offer.
      offer.checkRules().catch(close);
    }
  };
  const scheduleReviews = (delays: number[]): void => {
    timers.forEach(clearTimeout);
    timers = delays.map((delay) => setTimeout(review, delay));
  };
  signal.addEventListener('abort', () => scheduleReviews([]));

  const onInput = (event: Event): void => {
    // A page that rewrites the value is caught by the next review, and reported.
    if (!offer.filling.writing && (event.isTrusted || (offer.state.status === 'offered' && offer.field.value !== '')))
      close();
  };
  const onBlur = ({ isTrusted, target }: Event): void => {
    if (!isTrusted) return;
    if (offer.state.status === 'filled') scheduleReviews(REVIEWS_MS);
    // A filled card outlasts a switch to another window, where the phrase may be going into a password manager.
    setTimeout(() => {
      // A field that the page has redrawn loses the focus through no act of the user's.
      if (target instanceof Element && !target.isConnected && focusedElement() === document.body) return;
      const left = !covers(focusedElement()) || (offer.state.status === 'offered' && !document.hasFocus());
      if (!left || signal.aborted) return;
      if (offer.state.status !== 'filled') return close();
      offer.checkFill();
      if (offer.state.status === 'filled') close();
    }, 50);
  };

  // From here on the page may clear or hash the value as it sends it, and that is no loss to report or undo.
  const onSend = (event: Event): void => {
    const [target] = event.composedPath();
    const inCard = target === overlay?.host || (event.type === 'click' && covers(target as Element));
    if (!event.isTrusted || inCard || (event instanceof KeyboardEvent && event.key !== 'Enter')) return;
    const wasFilled = offer.state.status === 'filled';
    offer.checkFill();
    if (wasFilled && offer.state.status === 'filled') close();
  };
  for (const type of ['click', 'keydown', 'submit']) on(window, type, onSend);

  let shownStatus = '';
  offer.onChange = () => {
    const { status, phrase } = offer.state;
    const hadFocus = overlay?.card.contains(focusedElement());
    overlay?.show(<Card state={offer.state} actions={offer} onClose={dismiss} />);
    if (hadFocus && !overlay?.card.contains(focusedElement())) overlay?.card.querySelector('button')?.focus();
    if (signal.aborted) return;
    for (const target of [offer.field, ...offer.filling.fields]) {
      on(target, 'input', onInput);
      on(target, 'blur', onBlur);
    }
    if (shownStatus !== status + phrase?.text) scheduleReviews(REVIEWS_MS);
    shownStatus = status + phrase?.text;
  };
  offer.onChange();

  if (overlay) {
    on(overlay.card, 'focusout', onBlur);
    handleCardKeys(overlay.card, () => offer.field, dismiss, signal);
  }
  return { offer, shown: overlay !== undefined, covers, close, isOpen: () => !signal.aborted };
}
