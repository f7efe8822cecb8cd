import { answerInFrame, askWorker, type FillResult, isOrphaned, type ToFrame } from '../../extension/messages';
import { watchSettings } from '../../extension/storage/watch-settings';
import type { Objection } from '../../rules/refusal/answer';
import { isCopyStale } from '../../ui/card/card-state';
import { type OpenCard, openCard } from '../card/open-card';
import { openKeep } from '../card/open-keep';
import { hasRoomForCard } from '../card/placement';
import { mayTakePassword } from '../detect/describe-field';
import { statementOf } from '../detect/field-rules';
import { findNewPassword, groupOf, passwordCandidates } from '../detect/group';
import { focusedElement, watchFocus } from '../dom/focus';
import { isVisible } from '../dom/tree';
import { isTextField, isWriting, type TextField } from '../dom/write-field';
import { same } from './changes';
import { findOffer, keepOffer, offersOn } from './find-offer';
import { forgetLists, loadContext, loadInputs } from './inputs';
import {
  advance,
  IDLE,
  isDismissed,
  isWanted,
  type Lifecycle,
  type LifeEvent,
  type Load,
  openCardOf,
} from './lifecycle';
import type { Offer } from './offer';

let life: Lifecycle<Element, OpenCard> = IDLE;

function dispatch(event: LifeEvent<Element, OpenCard>): void {
  life = advance(life, event);
}

/** Makes this frame offer phrases, and answer the menu, the shortcut and the popup. */
export function serveFrame(): void {
  const controller = new AbortController();
  const { signal } = controller;
  // These come before every other listener, so that an orphaned script withdraws before it can act.
  for (const type of ['focusin', 'focusout', 'pointerdown', 'keydown']) {
    window.addEventListener(type, () => isOrphaned() && controller.abort(), { capture: true, signal });
  }
  signal.addEventListener('abort', () => openCardOf(life)?.close());

  // An offer that cannot be made is simply not made.
  watchFocus((element) => void offerOn(element).catch(() => undefined), signal);
  watchSettings((keys) => void reconfigure(keys).catch(() => undefined), signal);
  // A field that has the focus already gets no event for it: its form was sent with Enter, or its card was closed.
  window.addEventListener('click', onClick, { signal, capture: true });
  answerInFrame({
    fillFocused,
    describe,
    fillWith,
    answered: onAnswered,
    changed: () => reconfigure([]),
    offerToKeep: () => openKeep(signal),
  });
}

function cardAt(element: Element | null): OpenCard | undefined {
  const card = openCardOf(life);
  return card?.covers(element) ? card : undefined;
}

function show(offer: Offer): OpenCard {
  openCardOf(life)?.close();
  keepOffer(offer);
  offer.onLoss = () => openCardOf(life)?.offer === offer || show(offer);
  let card: OpenCard | undefined;
  card = openCard(offer, {
    dismiss: () => card && dispatch({ type: 'dismissed', card, field: offer.field }),
    close: () => card && dispatch({ type: 'closed', card }),
  });
  dispatch({ type: 'opened', card });
  // A field that has just been hidden closes its card as it opens.
  if (card.isClosed()) dispatch({ type: 'closed', card });
  return card;
}

async function whileLoading<Result>(load: Load<Element>, task: () => Promise<Result>): Promise<Result> {
  dispatch({ type: 'loadStarted', load });
  return task().finally(() => dispatch({ type: 'loadEnded', load }));
}

function onClick(event: MouseEvent): void {
  const focused = focusedElement();
  if (!event.isTrusted || !focused || !mayTakePassword(focused) || life.loading) return;
  const { left, right, top, bottom } = focused.getBoundingClientRect();
  const isOnField = event.clientX >= left && event.clientX <= right && event.clientY >= top && event.clientY <= bottom;
  if (isOnField) void offerOn(focused).catch(() => undefined);
}

async function offerOn(element: Element): Promise<void> {
  if (isWriting() || isDismissed(life, element) || cardAt(element)) return;
  const isPassword = mayTakePassword(element);
  dispatch({ type: 'focused', field: element, isPassword });
  if (!isPassword) return;

  const load = { field: element, asked: false };
  await whileLoading(load, async () => {
    const offer = await findOffer(element, false, lastFilled());
    const stands = isWanted(life, load) && focusedElement() === element && !element.readOnly;
    if (offer && stands && hasRoomForCard(element) && !cardAt(element)) show(offer);
  });
}

/** The site has answered while a card was open, or while the user was still in the field. */
async function onAnswered(): Promise<void> {
  const card = openCardOf(life);
  const field = card?.offer.field ?? focusedElement();
  if (!field || !mayTakePassword(field)) return;
  dispatch({ type: 'answered' });
  const offer = await findOffer(field, false, lastFilled());
  const open = openCardOf(life)?.offer;
  // The user's own click may have brought the answer first, and they may be about to fill that phrase.
  const isNews = answerTo(offer) && offer !== open && !same(answerTo(offer), answerTo(open));
  if (offer && isNews && hasRoomForCard(field)) show(offer);
}

/** The site's answer that a phrase is on offer for, if any. */
function answerTo(offer: Offer | undefined): Objection | boolean {
  return offer?.state.status === 'offered' && (offer.state.objection ?? offer.state.adopted === 'again');
}

function lastFilled(): Offer | undefined {
  const last = life.phase.card?.offer;
  return last?.state.status === 'filled' ? last : undefined;
}

async function reconfigure(keys: string[]): Promise<void> {
  forgetLists(keys);
  const card = openCardOf(life);
  if (!card) return;
  const context = await loadContext(card.offer.field);
  const inputs = await loadInputs(groupOf(card.offer.field), context);
  if (card.offer.state.status === 'offered' && !offersOn(inputs)) card.close();
  else if (!card.isClosed()) card.offer.reconfigure(inputs);
}

/** The card that is open for this field, with what Undo would restore, or else a new one. */
function cardFor(field: TextField): Promise<OpenCard> {
  return whileLoading({ field, asked: true }, async () => {
    const card = cardAt(field);
    await card?.offer.checkRules();
    if (card && !card.isClosed()) return card;
    return show((await findOffer(field, true, lastFilled())) as Offer);
  });
}

async function fillFocused(): Promise<boolean> {
  const focused = focusedElement();
  const field = cardAt(focused)?.offer.field ?? focused;
  if (!isTextField(field)) return false;
  const { offer, shown } = await cardFor(field);
  // A phrase on offer is the one that is filled. Asking again after a fill gives a fresh one.
  await (offer.state.status === 'filled' ? offer.another() : offer.fill());
  return shown || (offer.state.status === 'filled' && !isCopyStale(offer.state));
}

async function describe(): Promise<ToFrame['describe'][1]> {
  const candidates = passwordCandidates([focusedElement(), life.lastPassword]);
  const context = candidates[0] && (await loadContext(candidates[0]));
  const group = findNewPassword(candidates);
  // A phrase from Recent may also go into a login.
  dispatch({ type: 'popupOpened', field: group?.field ?? candidates[0] });
  if (!context) return null;
  return { origin: context.site.origin, sources: group && (await askWorker('sources', statementOf(group))) };
}

async function fillWith({ phrase }: ToFrame['fillWith'][0]): Promise<FillResult> {
  const field = life.popupTarget;
  if (!isTextField(field) || !isVisible(field)) return 'noField';
  field.focus();
  const { offer } = await cardFor(field);
  offer.adopt(phrase);
  await offer.fill();
  // Long enough for a framework to take the value back.
  await new Promise((resolve) => setTimeout(resolve, 100));
  offer.checkFill();
  return offer.state.status === 'offered' ? 'lost' : offer.state.status;
}
