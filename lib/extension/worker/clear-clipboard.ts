import browser from 'webextension-polyfill';
import { browser as chromium } from 'wxt/browser';
import { loadPreferences } from '../storage/preferences';

export const CLIPBOARD_ALARM = 'clear-clipboard';

export async function scheduleClipboardClearing(): Promise<void> {
  const { clipboardSeconds } = await loadPreferences();
  if (clipboardSeconds > 0)
    await browser.alarms.create(CLIPBOARD_ALARM, { when: Date.now() + clipboardSeconds * 1000 });
}

export async function clearClipboard(): Promise<void> {
  if ((await loadPreferences()).clipboardSeconds === 0) return;
  if (import.meta.env.FIREFOX) return navigator.clipboard.writeText('');
  // Chromium's worker has no clipboard. This page clears it as it loads, and then closes itself.
  await chromium.offscreen.createDocument({
    url: 'offscreen.html',
    reasons: ['CLIPBOARD'],
    justification: 'Clear a copied passphrase, as the user has asked.',
  });
}
