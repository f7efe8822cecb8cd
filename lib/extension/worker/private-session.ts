import browser from 'webextension-polyfill';
import { forgetPrivateSites } from '../storage/session/private-sites';
import { forgetPrivateVisits } from '../storage/session/visits';
import { clearMemory } from './records/memory';

/** What private windows have left in memory goes with the last of them. */
export async function endPrivateSession(): Promise<void> {
  const windows = await browser.windows.getAll();
  if (windows.some(({ incognito }) => incognito)) return;
  await Promise.all([clearMemory(true), forgetPrivateSites(), forgetPrivateVisits()]);
}
