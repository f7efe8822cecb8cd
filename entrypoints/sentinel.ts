import { mayHoldPassword } from '../lib/page/detect/password-field';
import { watchFocus } from '../lib/page/dom/focus';

declare const chrome: { runtime?: { id?: string; sendMessage(message: object): Promise<unknown> } };

// A plain object, since `defineUnlistedScript` would add its own code to every page.
export default {
  main(): void {
    const asleep = new AbortController();
    watchFocus((element) => {
      // After an update this script is orphaned, and has no runtime id.
      if (!chrome.runtime?.id || !mayHoldPassword(element)) return;
      chrome.runtime.sendMessage({ type: 'wake' }).then(
        () => asleep.abort(),
        () => undefined,
      );
    }, asleep.signal);
  },
};
