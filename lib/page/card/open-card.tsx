import { Card } from '../../ui/card/Card';
import { focusedElement } from '../dom/focus';
import { isVisible } from '../dom/tree';
import type { Offer } from '../offer/offer';
import { watchOffer } from '../offer/watch-offer';
import { handleCardKeys } from './card-keys';
import { openOverlay } from './overlay';
import { hasRoomForCard } from './placement';

export interface OpenCard {
  offer: Offer;
  /** False in a frame that is too small. The fill is still looked after. */
  shown: boolean;
  /** Whether an element is the card, one of its controls, or a field that it has filled. */
  covers(element: Element | null): boolean;
  close(): void;
  isClosed(): boolean;
}

/** Shows an offer beside its field. One signal closes the card and all that it listens to. */
export function openCard(offer: Offer, on: { dismiss(): void; close(): void }): OpenCard {
  const controller = new AbortController();
  const { signal } = controller;
  const close = (): void => controller.abort();
  signal.addEventListener('abort', on.close);
  const field = (): HTMLElement => offer.field;
  const overlay = hasRoomForCard(field()) ? openOverlay(field, () => isVisible(field()) || close(), signal) : undefined;
  const hasFocus = (): boolean => overlay?.card.contains(focusedElement()) ?? false;
  const dismiss = (): void => {
    on.dismiss();
    if (hasFocus()) field().focus();
    close();
  };
  const covers = (element: Element | null): boolean =>
    !!overlay?.card.contains(element) ||
    [overlay?.host, field(), ...offer.written.fields].some((own) => own === element);

  const onOfferChange = watchOffer({ offer, covers, close, card: overlay?.card }, signal);
  let { status, phrase } = offer.state;
  offer.onChange = () => {
    const hadFocus = hasFocus();
    overlay?.show(<Card state={offer.state} actions={offer} onClose={dismiss} />);
    const hasFilled = offer.state.status === 'filled' && status !== 'filled' && offer.state.phrase === phrase;
    ({ status, phrase } = offer.state);
    // After Fill, Enter sends the form. Any other button that was pressed may be gone too.
    if (hadFocus && hasFilled && !hasFocus()) field().focus();
    else if (hadFocus && !hasFocus()) overlay?.card.querySelector('button')?.focus();
    onOfferChange();
  };
  offer.onChange();
  if (overlay) handleCardKeys(overlay.card, field, dismiss, signal);
  return { offer, shown: overlay !== undefined, covers, close, isClosed: () => signal.aborted };
}
