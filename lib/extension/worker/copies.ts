import { type LastCopy, tellTab } from '../messages';
import { COPY_MS, lastCopy, type PhraseEvent, type Whereabouts, withEvent } from '../recent-entries';
import { changeRecent, settledRecent } from '../storage/session/recent';
import { scheduleClipboardClearing } from './clear-clipboard';

/** Enters an event in Recent. A copy concerns the card of its own tab, and every card that has filled something. */
export async function remember(event: PhraseEvent, where: Whereabouts): Promise<void> {
  const entries = await changeRecent((before) => withEvent(before, event, where, Date.now()));
  if (event.action !== 'copied') return;
  const filled = entries.filter(({ action, incognito }) => action === 'filled' && incognito === where.incognito);
  for (const tabId of new Set([where, ...filled].map((entry) => entry.tabId))) tellTab(tabId, 'changed');
  await scheduleClipboardClearing();
}

/** What a frame may know of the last copy: of another site's, only that there is one. */
export async function lastCopyOf(asker: Whereabouts): Promise<LastCopy | undefined> {
  const entry = lastCopy(await settledRecent(), asker, Date.now());
  if (!entry) return undefined;
  const { id, text, parts, bits, origin, action, copy } = entry;
  if (origin !== asker.origin || copy.inBatch) return { time: copy.time };
  // A phrase that has been used must not become a second account's too.
  const isUnused = action !== 'filled' && action !== 'refused';
  const isOffered = isUnused && text !== '' && copy.tabId === asker.tabId && copy.time + COPY_MS > Date.now();
  return { time: copy.time, id, phrase: isOffered ? { id, text, parts, bits } : undefined };
}
