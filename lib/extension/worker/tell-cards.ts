import browser from 'webextension-polyfill';
import { tellTab } from '../messages';
import { LIST_PREFIX } from '../storage/imported-lists';
import { PRIVATE_SITES } from '../storage/session/private-sites';

const SETTINGS = ['preferences', 'sites', 'lists', PRIVATE_SITES];

/** Says only that settings have changed. An open card then asks for those of its own host. */
export async function tellCards(keys: string[]): Promise<void> {
  const hasNewLists = keys.some((key) => key.startsWith(LIST_PREFIX));
  if (!hasNewLists && !keys.some((key) => SETTINGS.includes(key))) return;
  for (const { id = -1 } of await browser.tabs.query({ discarded: false })) tellTab(id, { hasNewLists });
}
