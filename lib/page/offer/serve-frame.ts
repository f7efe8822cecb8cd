import {
  answerInFrame,
  askWorker,
  type Context,
  type FillResult,
  isOrphaned,
  type LastFill,
  type ToFrame,
} from '../../extension/messages';
import { watchSettings } from '../../extension/storage/watch-settings';
import type { Passphrase } from '../../generator/passphrase';
import { shapeOf } from '../../rules/refusal/answer';
import { keyOf } from '../answer/read-answer';
import { watchAnswer } from '../answer/watch-answer';
import { type OpenCard, openCard } from '../card/open-card';
import { openKeep } from '../card/open-keep';
import { hasRoomForCard } from '../card/placement';
import { mayTakePassword } from '../detect/describe-field';
import { statementOf } from '../detect/field-rules';
import { findNewPassword, type Group, groupOf, passwordCandidates, repeatsEarlier, wantsPhrase } from '../detect/group';
import { focusedElement, watchFocus } from '../dom/focus';
import { isVisible } from '../dom/tree';
import { isTextField, type TextField } from '../dom/write-field';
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
import { Offer } from './offer';

let life: Lifecycle<Element, OpenCard> = IDLE;

/** The offer that was last shown on a field, for the user who comes back to it. */
const offers = new WeakMap<Element, Offer>();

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
  answerInFrame({ fillFocused, describe, fillWith, answered: onAnswered, offerToKeep: () => openKeep(signal) });
}

const offersOn = ({ preferences, site }: Context): boolean => preferences.offers && site.settings.offers !== false;

function cardAt(element: Element | null): OpenCard | undefined {
  const card = openCardOf(life);
  return card?.covers(element) ? card : undefined;
}

function show(offer: Offer): OpenCard {
  openCardOf(life)?.close();
  for (const field of [offer.field, ...groupOf(offer.field).members]) offers.set(field, offer);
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
  if (isDismissed(life, element) || cardAt(element)) return;
  const isPassword = mayTakePassword(element);
  dispatch({ type: 'focused', field: element, isPassword });
  if (!isPassword) return;

  const load = { field: element, asked: false };
  await whileLoading(load, async () => {
    const offer = await offerFor(element, false);
    const stands = isWanted(life, load) && focusedElement() === element && !element.readOnly;
    if (offer && stands && hasRoomForCard(element) && !cardAt(element)) show(offer);
  });
}

/** The offer that a field has, with what Undo would restore, or else a new one. Unasked, a field may get none. */
async function offerFor(field: TextField, asked: boolean): Promise<Offer | undefined> {
  const filled = lastFilled();
  const own = offers.get(field);
  await own?.onReturn();
  const context = await loadAnsweredContext(field, own !== undefined);
  const group = groupOf(field);
  if (filled && group.members.includes(filled.field) && filled.written.check() === 'filled')
    filled.written.catchUp(filled.field);
  const last = context.lastFill?.fields.includes(keyOf(field)) ? context.lastFill : undefined;

  const present = [own, filled].find((offer) => offer?.isIn(field));
  if (present) {
    if (isRefused(present, last)) present.retry(last?.objection, await loadInputs(group, context));
    return present;
  }

  const earlier = phraseToRepeat(group);
  const isFree = (): boolean =>
    group.members.every(({ value }) => value === '' || (last?.outcome && shapeOf(value) === last.shape));
  // On a second step that asks to confirm, a fresh phrase would never match.
  if (!asked && (!(repeatsEarlier(group) ? earlier : wantsPhrase(group)) || !isFree() || !offersOn(context)))
    return undefined;
  const offer = new Offer(field, await loadInputs(group, context));
  const again = last?.outcome === 'otherError' ? (last.phrase ?? own?.state.phrase) : undefined;
  if (last?.outcome === 'refused') offer.retry(last.objection);
  else if (again && field.value === again.text) offer.resume(again);
  else if (again ?? earlier) offer.adopt((again ?? earlier) as Passphrase, again !== undefined);
  return asked || isFree() ? offer : undefined;
}

/** A page that loaded where `after-fill.js` cannot run has not reported on the site's answer, and does so now. */
async function loadAnsweredContext(field: Element, isWatched: boolean): Promise<Context> {
  const context = await loadContext(field);
  if (isWatched || !context.lastFill?.isAwaited) return context;
  await watchAnswer(
    () => field,
    (report) => askWorker('answer', report),
    new AbortController().signal,
  ).report('loaded');
  return loadContext(field);
}

const isRefused = ({ state }: Offer, last: LastFill | undefined): boolean =>
  last?.outcome === 'refused' && state.status === 'filled' && shapeOf(state.phrase?.text ?? '') === last.shape;

/** The site has answered while a card was open, or while the user was still in the field. */
async function onAnswered(): Promise<void> {
  const card = openCardOf(life);
  const field = card?.offer.field ?? focusedElement();
  if (!field || !mayTakePassword(field)) return;
  dispatch({ type: 'answered' });
  const offer = await offerFor(field, false);
  const isNews = offer?.state.objection ?? offer?.state.again;
  if (offer && isNews && offer !== openCardOf(life)?.offer && hasRoomForCard(field)) show(offer);
}

function lastFilled(): Offer | undefined {
  const last = life.phase.card?.offer;
  return last?.state.status === 'filled' ? last : undefined;
}

/** The phrase of the last fill, where this field may be the one that confirms it. */
function phraseToRepeat(group: Group): Passphrase | undefined {
  const filled = lastFilled();
  const repeats = filled && (group.twin === filled.field || (repeatsEarlier(group) && !isVisible(filled.field)));
  return repeats ? filled.state.phrase : undefined;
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
    return show((await offerFor(field, true)) as Offer);
  });
}

async function fillFocused(): Promise<boolean> {
  const focused = focusedElement();
  const field = cardAt(focused)?.offer.field ?? focused;
  if (!isTextField(field)) return false;
  const { offer, shown } = await cardFor(field);
  // A phrase on offer is the one that is filled. Asking again after a fill gives a fresh one.
  await (offer.state.status === 'filled' ? offer.another() : offer.fill());
  return shown || offer.state.status === 'filled';
}

async function describe(): Promise<ToFrame['describe'][1]> {
  const candidates = passwordCandidates([focusedElement(), life.lastPassword]);
  const context = candidates[0] && (await loadContext(candidates[0]));
  const group = findNewPassword(candidates);
  dispatch({ type: 'popupOpened', field: group?.field });
  return context && group ? { host: context.site.host, sources: await askWorker('sources', statementOf(group)) } : null;
}

async function fillWith({ phrase }: { phrase: Passphrase }): Promise<FillResult> {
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
