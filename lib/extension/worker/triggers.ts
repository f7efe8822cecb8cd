import browser from 'webextension-polyfill';
import { FILL } from '../fill-command';
import { callFrame, survey } from '../frames';
import { t } from '../i18n';

export function createMenu(): Promise<void> {
  // An update at start-up asks twice at once, and a second item with the same id is an error.
  return navigator.locks.request('menu', async () => {
    await browser.contextMenus.removeAll();
    browser.contextMenus.create({ id: FILL, title: t('menuFill'), contexts: ['editable'] });
  });
}

/** Fills the focused field of a frame or, with no frame named, of the frame that has the keyboard. */
export async function fillFocused(tabId: number, frameId?: number): Promise<void> {
  const attempt = async (): Promise<boolean> => {
    const frame = { tabId, frameId: frameId ?? (await survey(tabId).catch(() => []))[0]?.frameId ?? 0 };
    return callFrame(frame, 'fillFocused', {});
  };
  // Where the page cannot show what happened, the popup says why and still offers Copy.
  if (!(await attempt().catch(() => false))) await openPopup(tabId);
}

/** Firefox before 149 opens the popup only within a user's gesture, which is over by now. A window needs none. */
async function openPopup(tabId: number): Promise<void> {
  try {
    await browser.action.openPopup();
  } catch {
    await browser.windows.create({ url: `/popup.html?tab=${tabId}`, type: 'popup', width: 500, height: 640 });
  }
}
