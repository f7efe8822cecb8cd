import browser from 'webextension-polyfill';

type Guarded = { setAccessLevel?(options: { accessLevel: 'TRUSTED_CONTEXTS' }): Promise<void> };

/** Calls back with the keys of whatever changes in storage. It is for the worker and the extension's own pages. */
export function watchSettings(listener: (keys: string[]) => void, signal?: AbortSignal): void {
  const relay = (changes: object): void => listener(Object.keys(changes));
  browser.storage.onChanged.addListener(relay);
  signal?.addEventListener('abort', () => browser.storage.onChanged.removeListener(relay));
}

/** Keeps what is stored out of the processes of web pages. Firefox cannot, and Chrome before 140 refuses. */
export function shutOutContentScripts(): void {
  for (const area of [browser.storage.local, browser.storage.sync] as Guarded[])
    area.setAccessLevel?.({ accessLevel: 'TRUSTED_CONTEXTS' }).catch(() => undefined);
}
