import browser, { type Storage } from 'webextension-polyfill';
import type { ToWorker } from '../../ask-worker';

const PREFIX = 'inbox:';
/** The failure of a message that would have entered a phrase in Recent. */
export const NOT_IN_RECENT = 'Recent did not take the phrase';

/**
 * Asks the worker from a page that may be closed at once. The browser drops a message whose sender has gone before
 * the worker has started, but it keeps what is in session storage, and wakes the worker for it.
 */
export function postToWorker<Type extends 'remember' | 'savePreferences'>(
  type: Type,
  body: ToWorker[Type][0],
): Promise<void> {
  const key = PREFIX + crypto.randomUUID();
  const hasPhrases = type === 'remember' && 'phrases' in (body as ToWorker['remember'][0]).event;
  return new Promise((resolve, reject) => {
    const fail = (cause: Error): void => {
      browser.storage.onChanged.removeListener(onChange);
      reject(hasPhrases ? new Error(NOT_IN_RECENT, { cause }) : cause);
    };
    const onChange = ({ [key]: change }: Record<string, Storage.StorageChange>): void => {
      if (!change?.oldValue) return;
      browser.storage.onChanged.removeListener(onChange);
      if (change.newValue) fail(new Error(String(change.newValue)));
      else resolve();
    };
    browser.storage.onChanged.addListener(onChange);
    browser.storage.session.set({ [key]: JSON.stringify({ ...body, type }) }).catch(fail);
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
