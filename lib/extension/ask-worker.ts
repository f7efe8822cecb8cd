import browser from 'webextension-polyfill';
// biome-ignore lint/style/noRestrictedImports: only the type of its table, so that no message is declared twice.
import type { ToWorker } from './worker/requests';

export type { ToWorker };

export async function askWorker<Type extends keyof ToWorker>(
  type: Type,
  body: ToWorker[Type][0],
): Promise<ToWorker[Type][1]> {
  return browser.runtime.sendMessage({ ...body, type });
}
