import browser from 'webextension-polyfill';
import { copyByCommand } from '../../lib/extension/copy';

/** The write is handed to the browser in the background, and can be lost if the page is closed at once. */
const WRITE_MS = 2000;

browser.runtime.onMessage.addListener((message: unknown, { tab }: browser.Runtime.MessageSender) => {
  if (tab || (message as { type: string }).type !== 'clearClipboard') return undefined;
  copyByCommand('');
  return new Promise((done) => setTimeout(done, WRITE_MS));
});
