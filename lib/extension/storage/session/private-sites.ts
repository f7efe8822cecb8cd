import browser from 'webextension-polyfill';
import type { SiteSettings } from '../schemas';

export const PRIVATE_SITES = 'privateSites';

/** What the user has set for hosts in private windows. A later entry for a host replaces an earlier one. */
export async function loadPrivateSites(): Promise<[string, SiteSettings][]> {
  return ((await browser.storage.session.get(PRIVATE_SITES))[PRIVATE_SITES] ?? []) as [string, SiteSettings][];
}

export function savePrivateSite(host: string, settings: SiteSettings): Promise<void> {
  return navigator.locks.request(PRIVATE_SITES, async () =>
    browser.storage.session.set({ [PRIVATE_SITES]: [...new Map([...(await loadPrivateSites()), [host, settings]])] }),
  );
}

export function forgetPrivateSites(): Promise<void> {
  return browser.storage.session.remove(PRIVATE_SITES);
}
