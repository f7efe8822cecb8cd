import { answerInFrame, type Context, type FillResult, isOrphaned, type ToFrame } from '../extension/messages';
import { watchSettings } from '../extension/watch-settings';
import type { Passphrase } from '../generator/passphrase';
import { forgetLists, loadBrief, loadContext, loadPolicy } from './brief';
import { type OpenCard, openCard } from './card';
import { takesPassword } from './describe-field';
import { statementOf } from './field-rules';
import { findNewPassword, groupOf, repeatsEarlier, wantsPhrase } from './fields';
import { isTextField, type TextField } from './fill';
import { focusedElement, watchFocus } from './focus';
import { Offer } from './offer';
import { hasRoomForCard } from './placement';
import { isVisible } from './tree';

/** The last card. Once closed, it is kept for a confirm field that appears later. */
let card: OpenCard | undefined;
/** Counts what the user has asked for, so that an offer that is slow to load cannot overtake it. */
let turn = 0;
let dismissed: Element | undefined;
let lastField: HTMLInputElement | undefined;
/** The field that the popup's phrases were fitted to. */
let described: TextField | undefined;

/** Makes this frame offer phrases, and answer the menu, the shortcut and the popup. */
export function serveFrame(): void {
  const controller = new AbortController();
  const { signal } = controller;
  // These come before every other listener, so that an orphaned script withdraws before it can act.
  for (const type of ['focusin', 'focusout', 'pointerdown', 'keydown']) {
    window.addEventListener(type, () => isOrphaned() && controller.abort(), { capture: true, signal });
  }
  signal.addEventListener('abort', () => card?.close());

  // An offer that cannot be made is simply not made.
  watchFocus((element) => void offerOn(element).catch(() => undefined), signal);
  watchSettings((keys) => void reconfigure(keys).catch(() => undefined), signal);
  answerInFrame({ fillFocused, describe, fillWith });
}

const offersOn = ({ preferences, site }: Context): boolean => preferences.offers && site.settings.offers !== false;
const cardAt = (element: Element | null): OpenCard | undefined =>
  card?.isOpen() && card.covers(element) ? card : undefined;

function show(offer: Offer): OpenCard {
  card?.close();
  card = openCard(offer, () => {
    dismissed = offer.field;
  });
  return card;
}

async function offerOn(element: Element): Promise<void> {
  if (element === dismissed || cardAt(element)) return;
  dismissed = undefined;
  if (!takesPassword(element)) return;
  lastField = element;
  // Asked first, so that the worker answers while the form is being read.
  const loading = loadContext().catch(() => undefined);
  const group = groupOf(element);
  const filled = card?.offer.state.status === 'filled' ? card.offer : undefined;
  if (filled && group.members.includes(filled.field) && filled.filling.check() === 'filled')
    filled.filling.catchUp(filled.field);
  // On a second step that asks to confirm, a fresh phrase would never match.
  const repeats = repeatsEarlier(group);
  const earlier = repeats && filled && !isVisible(filled.field) ? filled.state.phrase : undefined;
  const isEmpty = (): boolean => group.members.every(({ value }) => value === '');
  if (!(repeats ? earlier : wantsPhrase(group)) || !isEmpty()) return;

  const mine = turn;
  const context = await loading;
  if (!context || !offersOn(context)) return;
  const brief = await loadBrief(group, context);
  const stands = mine === turn && focusedElement() === element && isEmpty() && !element.readOnly;
  if (!stands || !hasRoomForCard(element) || cardAt(element)) return;
  const offer = new Offer(element, brief);
  if (earlier) offer.adopt(earlier);
  show(offer);
}

async function reconfigure(keys: string[]): Promise<void> {
  forgetLists(keys);
  const open = card;
  if (!open?.isOpen()) return;
  const brief = await loadBrief(groupOf(open.offer.field), await loadContext());
  if (open.offer.state.status === 'offered' && !offersOn(brief)) open.close();
  else if (open.isOpen()) open.offer.reconfigure(brief);
}

/** The card that is open for this field, with what Undo would restore, or else a new one. */
async function cardFor(field: TextField): Promise<OpenCard> {
  turn++;
  const open = cardAt(field);
  await open?.offer.checkRules();
  return open?.isOpen() ? open : show(new Offer(field, await loadBrief(groupOf(field), await loadContext())));
}

async function fillFocused(): Promise<boolean> {
  const focused = focusedElement();
  const field = cardAt(focused)?.offer.field ?? focused;
  if (!isTextField(field)) return false;
  const { offer, shown } = await cardFor(field);
  // A phrase on offer is the one that is filled. Asking again after a fill gives a fresh one.
  if (offer.state.status === 'filled') offer.another();
  else offer.fill();
  return shown || offer.state.status === 'filled';
}

async function describe(): Promise<ToFrame['describe'][1]> {
  const group = findNewPassword([focusedElement(), lastField]);
  described = group?.field;
  if (!group) return null;
  const [{ site }, policy] = await Promise.all([loadContext(), loadPolicy(statementOf(group))]);
  return { host: site.host, policy };
}

async function fillWith({ phrase }: { phrase: Passphrase }): Promise<FillResult> {
  if (!described || !isVisible(described)) return 'noField';
  described.focus();
  const { offer } = await cardFor(described);
  offer.adopt(phrase);
  offer.fill();
  // Long enough for a framework to take the value back.
  await new Promise((resolve) => setTimeout(resolve, 100));
  offer.checkFill();
  return offer.state.status === 'offered' ? 'lost' : offer.state.status;
}
