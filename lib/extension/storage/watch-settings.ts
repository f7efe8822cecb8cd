import browser from 'webextension-polyfill';
import { isOrphaned } from '../messages';

/** Calls back when preferences, site settings or imported lists change, and in the extension's own pages Recent too. */
export function watchSettings(listener: (keys: string[]) => void, signal?: AbortSignal): void {
  const relay = (changes: object): void => listener(Object.keys(changes));
  browser.storage.onChanged.addListener(relay);
  signal?.addEventListener('abort', () => isOrphaned() || browser.storage.onChanged.removeListener(relay));
}
