import browser, { type Storage } from 'webextension-polyfill';
import type { ToWorker } from '../../messages';

const PREFIX = 'inbox:';

/**
 * Asks the worker from a page that may be closed at once. The browser drops a message whose sender has gone before
 * the worker has started, but it keeps what is in session storage, and wakes the worker for it.
 */
export function postToWorker<Type extends 'remember' | 'savePreferences'>(
  type: Type,
  body: ToWorker[Type][0],
): Promise<void> {
  const key = PREFIX + crypto.randomUUID();
  return new Promise((resolve, reject) => {
    const onChange = ({ [key]: change }: Record<string, Storage.StorageChange>): void => {
      if (!change?.oldValue) return;
      browser.storage.onChanged.removeListener(onChange);
      if (change.newValue) reject(new Error(String(change.newValue)));
      else resolve();
    };
    browser.storage.onChanged.addListener(onChange);
    browser.storage.session.set({ [key]: JSON.stringify({ ...body, type }) }).catch(reject);
  });
}

/** Answers each posted message by removing it. A failure's text takes the message's place first. */
export function serveInbox(answer: (message: unknown) => Promise<unknown>): void {
  browser.storage.onChanged.addListener((changes, area) => {
    for (const [key, { oldValue, newValue }] of Object.entries(changes)) {
      if (area !== 'session' || !key.startsWith(PREFIX) || oldValue) continue;
      void answer(JSON.parse(newValue as string))
        .catch((failure: Error) => browser.storage.session.set({ [key]: failure.message }))
        .finally(() => browser.storage.session.remove(key));
    }
  });
}
