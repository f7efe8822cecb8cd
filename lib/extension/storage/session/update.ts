import browser from 'webextension-polyfill';

export function noteWaitingUpdate(): Promise<void> {
  return browser.storage.session.set({ isUpdateWaiting: true });
}

export async function loadWaitingUpdate(): Promise<boolean> {
  return (await browser.storage.session.get('isUpdateWaiting')).isUpdateWaiting === true;
}
