import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { mayHoldPassword } from '../lib/page/detect/password-field';
import { watchFocus } from '../lib/page/dom/focus';

declare const chrome: { runtime?: { id?: string; sendMessage(message: object): Promise<unknown> } };

export default defineUnlistedScript(() => {
  const asleep = new AbortController();
  watchFocus((element) => {
    // After an update this script is orphaned, and has no runtime id.
    if (!chrome.runtime?.id || !mayHoldPassword(element)) return;
    chrome.runtime.sendMessage({ type: 'wake' }).then(
      () => asleep.abort(),
      () => undefined,
    );
  }, asleep.signal);
});
