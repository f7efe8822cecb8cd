import browser, { type Tabs } from 'webextension-polyfill';
import { compareSites, parseOrigin } from '../../addresses';
import { t } from '../../i18n';
import { needsSaving, type PhraseRecord, wasSent } from '../../record/record';
import { loadMemory } from '../../storage/session/recent';
import { nameSites } from '../site-names';

const COLOUR = '#3b49c7';

const findUnsaved = (records: PhraseRecord[]): PhraseRecord[] =>
  records.filter((record) => wasSent(record) && needsSaving(record));

/** Marks the toolbar button of each tab that is on a site with an unsaved phrase. */
export async function markTabs(records: PhraseRecord[]): Promise<void> {
  const unsaved = findUnsaved(records);
  if (unsaved.length === 0 && !browser.tabs.onUpdated.hasListener(onTabUpdated)) return;
  // While nothing is unsaved, no page that loads wakes the worker.
  browser.tabs.onUpdated[unsaved.length > 0 ? 'addListener' : 'removeListener'](onTabUpdated);
  await Promise.allSettled((await browser.tabs.query({})).map((tab) => mark(tab, unsaved)));
}

/** A worker that a tab has woken must listen at once. It stops if there turns out to be nothing to mark. */
export function watchTabs(): void {
  browser.tabs.onUpdated.addListener(onTabUpdated);
  void navigator.locks.request('follow', async () => {
    if (findUnsaved((await loadMemory()).recent).length === 0) browser.tabs.onUpdated.removeListener(onTabUpdated);
  });
}

/** The browser drops a tab's mark with each page. */
function onTabUpdated(_: number, { status }: Tabs.OnUpdatedChangeInfoType, tab: Tabs.Tab): void {
  if (!status) return;
  navigator.locks
    .request('follow', async () => mark(tab, findUnsaved((await loadMemory()).recent)))
    .catch(() => undefined);
}

async function mark({ id: tabId, url, incognito }: Tabs.Tab, unsaved: PhraseRecord[]): Promise<void> {
  const own = unsaved.filter((record) => record.incognito === incognito);
  const [here, origins] = [parseOrigin(url), own.flatMap(({ origin, pageOrigin }) => [origin, pageOrigin])];
  const isSameSite = compareSites(own.length > 0 ? await nameSites([here, ...origins]) : {});
  const isMarked = origins.some((origin) => isSameSite(origin, here));
  await Promise.all([
    browser.action.setBadgeText({ tabId, text: isMarked ? '•' : '' }),
    browser.action.setTitle({ tabId, title: isMarked ? t('unsavedTitle') : 'Wordroll' }),
    isMarked && browser.action.setBadgeBackgroundColor({ tabId, color: COLOUR }),
  ]);
}
