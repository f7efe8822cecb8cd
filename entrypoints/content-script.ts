import browser from 'webextension-polyfill';
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { serveFrame } from '../lib/page/frame';

const scope = globalThis as { wordroll?: { controller: AbortController; isCurrent(): boolean } };

export default defineUnlistedScript(() => {
  // The worker injects this whenever it is needed, and keeps no record of where it already is.
  if (scope.wordroll?.isCurrent()) return;
  scope.wordroll?.controller.abort();
  const controller = new AbortController();
  const { runtime } = browser;
  scope.wordroll = { controller, isCurrent: () => runtime.id !== undefined };
  serveFrame(controller.signal);
});
