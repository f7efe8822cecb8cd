import { askWorker, type Context, type LastFill } from '../../extension/messages';
import type { ShownPhrase } from '../../extension/recent-entries';
import { shapeOf } from '../../rules/refusal/answer';
import { keyOf } from '../answer/read-answer';
import { watchAnswer } from '../answer/watch-answer';
import { type Group, groupOf, repeatsEarlier, wantsPhrase } from '../detect/group';
import { isVisible } from '../dom/tree';
import type { TextField } from '../dom/write-field';
import { loadContext, loadInputs } from './inputs';
import { Offer } from './offer';

/** The offer that was last shown on a field, for the user who comes back to it. */
const offers = new WeakMap<Element, Offer>();

export const offersOn = ({ preferences, site }: Context): boolean =>
  preferences.offers && site.settings.offers !== false;

export function keepOffer(offer: Offer): void {
  for (const field of [offer.field, ...groupOf(offer.field).members]) offers.set(field, offer);
}

/** The offer that a field has, with what Undo would restore, or else a new one. Unasked, a field may get none. `filled` is the frame's last fill. */
export async function findOffer(
  field: TextField,
  asked: boolean,
  filled: Offer | undefined,
): Promise<Offer | undefined> {
  const own = offers.get(field);
  await own?.onReturn();
  const context = await loadAnsweredContext(field, own !== undefined);
  const group = groupOf(field);
  if (filled && group.members.includes(filled.field) && filled.written.check() === 'filled')
    filled.written.catchUp(filled.field);
  const last = context.lastFill?.fields.includes(keyOf(field)) ? context.lastFill : undefined;

  const present = [own, filled].find((offer) => offer?.isIn(field));
  if (present) {
    const inputs = await loadInputs(group, context);
    if (isRefused(present, last)) present.retry(last?.objection, inputs);
    else present.reconfigure(inputs);
    return present;
  }

  const earlier = phraseToRepeat(group, filled);
  const isFree = (): boolean =>
    group.members.every(({ value }) => value === '' || (last?.outcome && shapeOf(value) === last.shape));
  // On a second step that asks to confirm, a fresh phrase would never match.
  if (!asked && (!(repeatsEarlier(group) ? earlier : wantsPhrase(group)) || !isFree() || !offersOn(context)))
    return undefined;
  const offer = new Offer(field, await loadInputs(group, context));
  const again = last?.outcome === 'otherError' ? (last.phrase ?? own?.state.phrase) : undefined;
  if (last?.outcome === 'refused') offer.retry(last.objection);
  else if (again && field.value === again.text) offer.resume(again);
  else if (again ?? earlier) offer.adopt((again ?? earlier) as ShownPhrase, again ? 'again' : 'chosen');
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

/** The phrase of the last fill, where this field may be the one that confirms it. */
function phraseToRepeat(group: Group, filled: Offer | undefined): ShownPhrase | undefined {
  const repeats = filled && (group.twin === filled.field || (repeatsEarlier(group) && !isVisible(filled.field)));
  return repeats ? filled.state.phrase : undefined;
}
