import browser from 'webextension-polyfill';
import { clearRecent } from '../storage/session/recent';
import { forgetPrivateVisits } from '../storage/session/visits';
import { forgetAttempts } from './answers';

/** What private windows have left in memory goes with the last of them. */
export async function endPrivateSession(): Promise<void> {
  const windows = await browser.windows.getAll();
  if (windows.some(({ incognito }) => incognito)) return;
  await Promise.all([clearRecent(true), forgetAttempts(({ incognito }) => incognito), forgetPrivateVisits()]);
}
