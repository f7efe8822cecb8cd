import browser from 'webextension-polyfill';
import type { Handover } from '../messages';
import type { PhraseEvent } from '../record/advance';
import type { Place } from '../record/record';

const PAGES = { shown: '/large.html', practised: '/practice.html' };

let waiting: { tab: Promise<number | undefined>; handover: Handover } | undefined;

/** Opens large type or practice for a phrase. The worker does it, since the popup closes when a tab opens. */
export function openPageFor(event: PhraseEvent, place: Place, account?: string): void {
  if (event.type !== 'shown' && event.type !== 'practised') return;
  const [phrase] = event.phrases;
  if (!phrase) return;
  const tab = browser.tabs.create({ url: PAGES[event.type] }).then(({ id }) => id);
  waiting = { tab, handover: { phrase, place, account } };
}

/** Hands the phrase over once, to the tab that was opened for it. */
export async function takeHandover(tabId: number | undefined): Promise<Handover | null> {
  const own = waiting;
  if (!own || (await own.tab) !== tabId) return null;
  if (waiting === own) waiting = undefined;
  return own.handover;
}
