import { browser as chromium } from 'wxt/browser';

/** Opens Chromium's one hidden page, unless it is open. Callers hold the lock `follow`. */
export async function openOffscreen(): Promise<void> {
  if (await chromium.offscreen.hasDocument()) return;
  await chromium.offscreen.createDocument({
    url: 'offscreen.html',
    reasons: ['CLIPBOARD'],
    justification: 'Clear a copied passphrase, and keep an update from emptying the memory while one is unsaved.',
  });
}

export async function closeOffscreen(): Promise<void> {
  if (await chromium.offscreen.hasDocument()) await chromium.offscreen.closeDocument();
}
