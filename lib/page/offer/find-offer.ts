import { askWorker } from '../../extension/ask-worker';
import { type Context, isOrphaned } from '../../extension/messages';
import type { ShownPhrase } from '../../extension/record/record';
import type { LastFill } from '../../extension/record/views';
import { toShape } from '../../rules/refusal/answer';
import { watchAnswer } from '../answer/watch-answer';
import { findGroup, type Group, repeatsEarlier, wantsPhrase } from '../detect/group';
import { isVisible } from '../dom/tree';
import type { TextField } from '../dom/write-field';
import { loadContext, loadInputs } from './inputs';
import { LiveOffer } from './live-offer';

/** The offer that was last shown on a field, for the user who comes back to it. */
const offers = new WeakMap<Element, LiveOffer>();

export const offersOn = ({ preferences, site }: Context): boolean =>
  preferences.offers && site.settings.offers !== false;

export function keepOffer(offer: LiveOffer): void {
  for (const field of [offer.field, ...findGroup(offer.field).members]) offers.set(field, offer);
}

/** The offer that a field has, with what Undo would restore, or else a new one. Unasked, a field may get none. `filled` is the frame's last fill. */
export async function findOffer(
  field: TextField,
  asked: boolean,
  filled: LiveOffer | undefined,
): Promise<LiveOffer | undefined> {
  const own = offers.get(field);
  // An update has emptied Recent, and this card is all that is left of the phrase.
  if (isOrphaned()) return own?.state.stage === 'filled' && own.isIn(field) ? own : undefined;
  await own?.onReturn();
  const context = await loadAnsweredContext(field, own !== undefined);
  const group = findGroup(field);
  if (filled && group.members.includes(filled.field) && filled.written.isStanding) filled.written.catchUp(filled.field);

  const present = [own, filled].find((offer) => offer?.isIn(field));
  if (present) return present.refresh({ context }).then(() => present);

  const earlier = findEarlierStep(group, filled, context.lastFill);
  const isFree = (): boolean => isFreeToFill(group, context.lastFill);
  // On a second step that asks to confirm, a fresh phrase would never match.
  const isWanted = repeatsEarlier(group) ? earlier !== undefined : wantsPhrase(group);
  if (!asked && !(isWanted && isFree() && offersOn(context))) return undefined;
  const inputs = await loadInputs(group, context);
  // Where Recent is off, the frame alone still has the phrase.
  const known = own?.state.phrase;
  if (inputs.lastFill && inputs.lastFill.id === known?.id) inputs.lastFill.phrase ??= known;
  const offer = new LiveOffer(field, inputs);
  if (earlier) offer.adopt(earlier, repeatsEarlier(group) ? 'repeated' : 'chosen');
  return asked || isFree() ? offer : undefined;
}

/** The fields are empty, or the site has sent them back with the last phrase in them. */
function isFreeToFill({ members }: Group, last: LastFill | undefined): boolean {
  return members.every(({ value }) => value === '' || (last?.sentAt !== undefined && toShape(value) === last.shape));
}

/** The user is at the field before any page has settled, or on a page where `after-fill.js` cannot run. */
async function loadAnsweredContext(field: Element, isWatched: boolean): Promise<Context> {
  const context = await loadContext(field);
  const last = context.lastFill;
  if (isWatched || last?.outcome.kind !== 'sent') return context;
  const controller = new AbortController();
  const watch = watchAnswer({ ...last, field: () => field }, (seen) => askWorker('answer', seen), controller.signal);
  await watch.report('returned').finally(() => controller.abort());
  return loadContext(field);
}

/** The phrase of the last fill, where this field may be the one that confirms it: further down, or on the next page. */
function findEarlierStep(
  group: Group,
  filled: LiveOffer | undefined,
  last: LastFill | undefined,
): ShownPhrase | undefined {
  if (filled && group.twin === filled.field) return filled.state.phrase;
  if (!repeatsEarlier(group)) return undefined;
  if (filled) return isVisible(filled.field) ? undefined : filled.state.phrase;
  const isOpen = last && !['undone', 'replaced', 'lost'].includes(last.outcome.kind);
  return isOpen && last.fields.length === group.members.length ? last.phrase : undefined;
}
