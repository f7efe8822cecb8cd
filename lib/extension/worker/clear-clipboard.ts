import browser from 'webextension-polyfill';
import { loadPreferences } from '../storage/preferences';
import { openOffscreen } from './offscreen';

export const CLIPBOARD_ALARM = 'clear-clipboard';

export async function scheduleClipboardClearing(): Promise<void> {
  const { clipboardSeconds } = await loadPreferences();
  if (clipboardSeconds > 0)
    await browser.alarms.create(CLIPBOARD_ALARM, { when: Date.now() + clipboardSeconds * 1000 });
}

export async function clearClipboard(): Promise<void> {
  if ((await loadPreferences()).clipboardSeconds === 0) return;
  if (import.meta.env.FIREFOX) return navigator.clipboard.writeText('');
  // Chromium's worker has no clipboard.
  await navigator.locks.request('follow', async () => {
    await openOffscreen();
    await browser.runtime.sendMessage({ type: 'clearClipboard' });
  });
}
