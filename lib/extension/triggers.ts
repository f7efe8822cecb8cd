import browser from 'webextension-polyfill';
import { callFrame, survey } from './frames';
import { t } from './i18n';

/** The id of both the menu item and the keyboard command. */
export const FILL = 'fill-passphrase';

export async function createMenu(): Promise<void> {
  await browser.contextMenus.removeAll();
  browser.contextMenus.create({ id: FILL, title: t('menuFill'), contexts: ['editable'] });
}

/** Fills the focused field of a frame or, with no frame named, of the frame that has the keyboard. */
export async function fillFocused(tabId: number, frameId?: number): Promise<void> {
  const attempt = async (): Promise<boolean> => {
    const frame = { tabId, frameId: frameId ?? (await survey(tabId))[0]?.frameId ?? 0 };
    return callFrame(frame, 'fillFocused');
  };
  // Where the page cannot show what happened, the popup says why and still offers Copy.
  if (!(await attempt().catch(() => false))) await browser.action.openPopup().catch(() => undefined);
}
