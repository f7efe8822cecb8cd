import { answerInFrame, type FillResult } from '../extension/messages';
import { watchSettings } from '../extension/storage';
import type { Passphrase } from '../generator/passphrase';
import { type OpenCard, openCard } from './card';
import { type Context, forgetLists, loadContext, loadLists, policyFor } from './context';
import { takesPassword } from './describe-field';
import { findNewPassword, type Group, groupOf, repeatsEarlier, wantsPhrase } from './fields';
import { isTextField, type TextField } from './fill';
import { focusedElement, watchFocus } from './focus';
import { Offer } from './offer';
import { hasRoomForCard } from './placement';
import { isVisible } from './tree';

let card: OpenCard | undefined;
/** Counts what the user has asked for, so that a slow answer cannot overtake a later one. */
let turn = 0;
let dismissed: Element | undefined;
let lastField: HTMLInputElement | undefined;
let described: Group | undefined;
/** The last offer, kept for a confirm field that appears after its card has gone. */
let lastOffer: Offer | undefined;

/** Makes this frame offer phrases, and answer the menu, the shortcut and the popup. */
export function serveFrame(signal: AbortSignal): void {
  // These reject only in a script that an update has orphaned, which is to fall silent.
  watchFocus((element) => void offerOn(element).catch(() => undefined), signal);
  watchSettings((keys) => void reconfigure(keys).catch(() => undefined), signal);
  answerInFrame({ fillFocused, describe, fillWith });
  signal.addEventListener('abort', () => card?.close());
}

const isOpen = (): boolean => card?.signal.aborted === false;
const offersOn = ({ preferences, site }: Context): boolean => preferences.offers && site.settings.offers !== false;

function show(offer: Offer): OpenCard {
  card?.close();
  lastOffer = offer;
  card = openCard(offer, () => {
    dismissed = offer.field;
  });
  return card;
}

async function offerOn(element: Element): Promise<void> {
  if (element === dismissed || (isOpen() && card?.covers(element))) return;
  dismissed = undefined;
  if (!takesPassword(element)) return;
  lastField = element;
  const group = groupOf(element);
  const filled = lastOffer?.state.status === 'filled' ? lastOffer : undefined;
  if (filled && group.members.includes(filled.field)) filled.review();
  const isEmpty = (): boolean => group.members.every(({ value }) => value === '');
  // On a second step that asks to confirm, a fresh phrase would never match.
  const repeats = repeatsEarlier(group);
  const earlier = repeats && filled && !isVisible(filled.field) ? filled.state.phrase : undefined;
  if (!(repeats ? earlier : wantsPhrase(group)) || !isEmpty()) return;

  const mine = turn;
  const context = await loadContext();
  if (!offersOn(context)) return;
  const lists = await loadLists(context);
  const stands = mine === turn && focusedElement() === element && isEmpty() && !element.readOnly;
  if (!stands || !hasRoomForCard(element) || (isOpen() && card?.covers(element))) return;

  const offer = new Offer(group, context, lists);
  if (earlier) offer.adopt(earlier);
  show(offer);
}

async function reconfigure(keys: string[]): Promise<void> {
  forgetLists(keys);
  if (!isOpen()) return;
  const context = await loadContext();
  const lists = await loadLists(context);
  if (card?.offer.state.status === 'offered' && !offersOn(context)) card.close();
  else if (isOpen()) card?.offer.reconfigure(context, lists);
}

/** The open offer for this field, with what Undo would restore, or else a new one. */
async function offerFor(field: TextField): Promise<{ open: OpenCard; reused: boolean }> {
  turn++;
  if (card && isOpen() && card.covers(field)) return { open: card, reused: true };
  const context = await loadContext();
  return { open: show(new Offer(groupOf(field), context, await loadLists(context))), reused: false };
}

async function fillFocused(): Promise<boolean> {
  const focused = focusedElement();
  const field =
    card && focused && !isTextField(focused) && isOpen() && card.covers(focused) ? card.offer.field : focused;
  if (!isTextField(field)) return false;
  const { open, reused } = await offerFor(field);
  const { offer } = open;
  // A phrase on offer is the one that is filled. Asking again after a fill gives a fresh one.
  if (reused && offer.state.status === 'filled') offer.another();
  else {
    offer.review();
    offer.fill();
  }
  return open.shown || offer.state.status === 'filled';
}

async function describe() {
  described = findNewPassword([focusedElement(), lastField]);
  if (!described) return null;
  const context = await loadContext();
  return { host: context.site.host, policy: policyFor(described, context) };
}

async function fillWith({ phrase }: { phrase: Passphrase }): Promise<FillResult> {
  const field = described?.field;
  if (!field?.isConnected) return 'noField';
  turn++;
  field.focus();
  const { offer } = (await offerFor(field)).open;
  offer.adopt(phrase);
  offer.fill();
  await new Promise((resolve) => setTimeout(resolve, 100));
  offer.review();
  return offer.state.status === 'offered' ? 'lost' : offer.state.status;
}
