import { askWorker } from '../../extension/ask-worker';
import { keepStrings } from '../../extension/i18n';
import { answerInFrame, type FillResult, isOrphaned, type ToFrame } from '../../extension/messages';
import { isCopyStale } from '../../extension/offer/offer';
import { takeTabbedPast } from '../card/card-keys';
import { type OpenCard, openCard } from '../card/open-card';
import { openKeep } from '../card/open-keep';
import { hasRoomForCard } from '../card/placement';
import { mayTakePassword } from '../detect/describe-field';
import { gatherStatement } from '../detect/field-rules';
import { findGroup, findNewPassword, passwordCandidates } from '../detect/group';
import { findSection } from '../detect/section';
import { focusedElement, watchFocus } from '../dom/focus';
import { isTextField, isWriting, type TextField } from '../dom/write-field';
import { findOffer, keepOffer, offersOn } from './find-offer';
import { forgetLists, loadContext } from './inputs';
import {
  advance,
  findOpenCard,
  IDLE,
  isDismissed,
  isWanted,
  type Lifecycle,
  type LifeEvent,
  type Load,
} from './lifecycle';
import type { LiveOffer } from './live-offer';

let life: Lifecycle<Element, OpenCard> = IDLE;

function dispatch(event: LifeEvent<Element, OpenCard>): void {
  life = advance(life, event);
}

/** Makes this frame offer phrases, and answer the menu, the shortcut and the popup. */
export function serveFrame(): void {
  const { signal } = new AbortController();
  // These come before every other listener, so that an orphaned script withdraws its offer before that can be filled.
  for (const type of ['focusin', 'focusout', 'pointerdown', 'keydown']) window.addEventListener(type, onTouch, true);

  // An offer that cannot be made is simply not made.
  watchFocus((element) => void offerOn(element).catch(() => undefined), signal);
  // A field that has the focus already gets no event for it: its form was sent with Enter, or its card was closed.
  window.addEventListener('click', onClick, true);
  answerInFrame({ fillFocused, describe, describeBox, fillWith, answered: onAnswered, changed: onChanged });
}

/** A card that has filled stays after an update, since nothing else has its phrase then. */
function onTouch(): void {
  const card = findOpenCard(life);
  if (!card || !isOrphaned()) return;
  if (card.offer.state.stage === 'filled') card.offer.onChange(true);
  else card.close();
}

function cardAt(element: Element | null): OpenCard | undefined {
  const card = findOpenCard(life);
  return card?.covers(element) ? card : undefined;
}

function show(offer: LiveOffer): OpenCard {
  findOpenCard(life)?.close();
  keepOffer(offer);
  keepStrings('cardCutOff', 'copiedNews', 'copyFailed');
  offer.onLoss = () => findOpenCard(life)?.offer === offer || show(offer);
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

async function offerOn(element: Element, isWorthShowing = (_: LiveOffer): boolean => true): Promise<void> {
  if (isWriting() || isDismissed(life, element) || cardAt(element)) return;
  const isPassword = mayTakePassword(element);
  dispatch({ type: 'focused', field: element, isPassword });
  if (!isPassword || takeTabbedPast(element)) return;

  const load = { field: element, asked: false };
  await whileLoading(load, async () => {
    const offer = await findOffer(element, false, lastFilled());
    const isStillWanted = isWanted(life, load) && focusedElement() === element && !element.readOnly && !cardAt(element);
    if (offer && isStillWanted && isWorthShowing(offer) && hasRoomForCard(element)) show(offer);
  });
}

/** The site has answered while a card was open, or while the user was still in the field. */
async function onAnswered({ offersToKeep }: ToFrame['answered'][0]): Promise<void> {
  if (offersToKeep) openKeep();
  const card = findOpenCard(life);
  if (card) return card.offer.refresh();
  const field = focusedElement();
  if (!field || !mayTakePassword(field) || life.loading) return;
  dispatch({ type: 'answered' });
  await offerOn(field, ({ state }) => {
    const last = state.stage === 'offered' && state.cause?.kind === 'answer' ? state.cause.last : undefined;
    // A user who has got in, or may have, is not interrupted.
    return last !== undefined && !['accepted', 'unknown'].includes(last.outcome.kind);
  });
}

function lastFilled(): LiveOffer | undefined {
  const last = life.phase.card?.offer;
  return last?.state.stage === 'filled' && last.written.isInFirstField ? last : undefined;
}

async function onChanged({ hasNewLists }: ToFrame['changed'][0]): Promise<void> {
  if (hasNewLists) forgetLists();
  const card = findOpenCard(life);
  await card?.offer.refresh();
  if (card?.offer.state.stage === 'offered' && !offersOn(card.offer.state.inputs)) card.close();
}

/** The card that is open for this field, with what Undo would restore, or else a new one. */
function cardFor(field: TextField): Promise<OpenCard> {
  return whileLoading({ field, asked: true }, async () => {
    const card = cardAt(field);
    await card?.offer.checkRules();
    if (card && !card.isClosed()) return card;
    return show((await findOffer(field, true, lastFilled())) as LiveOffer);
  });
}

async function fillFocused(): Promise<boolean> {
  const focused = focusedElement();
  const field = cardAt(focused)?.offer.field ?? focused;
  if (!isTextField(field)) return false;
  const { offer, shown } = await cardFor(field);
  // A phrase on offer is the one that is filled. Asking again after a fill gives a fresh one.
  await (offer.state.stage === 'filled' ? offer.another() : offer.fill());
  return shown || (offer.state.stage === 'filled' && !isCopyStale(offer.state));
}

async function describe(): Promise<ToFrame['describe'][1]> {
  const candidates = passwordCandidates([focusedElement(), life.lastPassword]);
  if (!candidates[0]) return null;
  const { origin } = (await loadContext(candidates[0])).site;
  const group = findNewPassword(candidates);
  return { origin, purpose: group?.purpose, sources: group && (await askWorker('sources', gatherStatement(group))) };
}

function findBox(): HTMLInputElement | undefined {
  const focused = focusedElement();
  return focused instanceof HTMLInputElement && isTextField(focused) ? focused : undefined;
}

async function describeBox({ purpose }: ToFrame['describeBox'][0]): Promise<ToFrame['describeBox'][1]> {
  const box = findBox();
  if (!box) return null;
  const { origin } = (await loadContext(box)).site;
  const group = findGroup(box);
  return group.role === 'other'
    ? { origin, sources: await askWorker('sources', gatherStatement({ ...group, purpose })) }
    : null;
}

/** With the cursor in a box such as the user name, the password belongs into the field of that box's form. */
function findCursorField(candidates: HTMLInputElement[]): HTMLInputElement | undefined {
  const focused = focusedElement();
  const isInBox = focused instanceof HTMLInputElement && !candidates.includes(focused);
  return (isInBox && candidates.find((field) => findSection(field).entries.includes(focused))) || candidates[0];
}

async function fillWith({ phrase, into, origin }: ToFrame['fillWith'][0]): Promise<FillResult> {
  const candidates =
    into === 'box' ? [findBox() ?? []].flat() : passwordCandidates([focusedElement(), life.lastPassword]);
  // The frame may have gone on to another site since the popup opened.
  const isThere = candidates[0] && (await loadContext(candidates[0])).site.origin === origin;
  const field = isThere && (into === 'form' ? findNewPassword(candidates)?.field : findCursorField(candidates));
  if (!field) return { kind: 'noField' };
  field.focus();
  const { offer } = await cardFor(field);
  offer.adopt(phrase, 'chosen');
  const result = await offer.fill();
  if (offer.state.stage !== 'filled') return result;
  // Long enough for a framework to take the value back.
  await new Promise((resolve) => setTimeout(resolve, 100));
  return (await offer.checkFill()) ?? result;
}
