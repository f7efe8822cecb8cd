import { isOrphaned } from '../../extension/messages';
import { Card } from '../../ui/card/Card';
import { findGroup } from '../detect/group';
import { focusedElement } from '../dom/focus';
import { isVisible } from '../dom/tree';
import type { LiveOffer } from '../offer/live-offer';
import { handleCardKeys } from './card-keys';
import { openOverlay } from './overlay';
import { hasRoomForCard } from './placement';
import { watchCard } from './watch-card';

export interface OpenCard {
  offer: LiveOffer;
  /** False in a frame that is too small. The fill is still looked after. */
  shown: boolean;
  /** Whether an element is the card, one of its controls, or a field that it has filled. */
  covers(element: Element | null): boolean;
  close(): void;
  isClosed(): boolean;
}

/** Shows an offer beside its field. One signal closes the card and all that it listens to. */
export function openCard(offer: LiveOffer, on: { dismiss(): void; close(): void }): OpenCard {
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

  const onOfferChange = watchCard({ offer, covers, close, card: overlay?.card }, signal);
  let { stage, phrase } = offer.state;
  offer.onChange = (isAsked) => {
    const hadFocus = hasFocus();
    overlay?.show(<Card offer={offer.state} actions={offer} isCutOff={isOrphaned()} onClose={dismiss} />);
    const isNewPhrase = offer.state.phrase?.id !== phrase?.id;
    if (!isAsked && (isNewPhrase || offer.state.stage !== stage)) overlay?.changed();
    const hasFilled = offer.state.stage === 'filled' && stage !== 'filled' && !isNewPhrase;
    ({ stage, phrase } = offer.state);
    // After Fill, Enter sends the form. Any other button that was pressed may be gone too.
    if (hadFocus && hasFilled && !hasFocus()) field().focus();
    else if (hadFocus && !hasFocus()) overlay?.card.querySelector('button')?.focus();
    onOfferChange();
  };
  offer.onChange(true);
  const partners = (): Element[] => findGroup(offer.field).members.filter((member) => member !== offer.field);
  const isFilled = (): boolean => offer.state.stage === 'filled';
  if (overlay) handleCardKeys({ card: overlay.card, field, partners, isFilled, close: dismiss }, signal);
  return { offer, shown: overlay !== undefined, covers, close, isClosed: () => signal.aborted };
}
