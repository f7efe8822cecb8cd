import browser from 'webextension-polyfill';
import { needsSaving, type PhraseRecord } from '../../record/record';
import { loadMemory } from '../../storage/session/recent';
import { loadWaitingUpdate, noteWaitingUpdate } from '../../storage/session/update';
import { closeOffscreen, openOffscreen } from '../offscreen';

/**
 * An update empties the memory, so it waits while a phrase there is unsaved. Chromium updates an extension once it is
 * idle, which it is not while it has a page open. Firefox waits for as long as something listens for updates.
 */
export async function holdUpdates(records: PhraseRecord[]): Promise<void> {
  const holds = records.some(needsSaving);
  if (!import.meta.env.FIREFOX) await (holds ? openOffscreen() : closeOffscreen());
  // The popup may be about to take back the clearing of Recent.
  else if (!holds && (await loadWaitingUpdate()) && browser.extension.getViews().length <= 1) browser.runtime.reload();
}

export function watchUpdates(): void {
  if (!import.meta.env.FIREFOX) return;
  browser.runtime.onUpdateAvailable.addListener(async () => {
    await noteWaitingUpdate();
    await holdUpdates((await loadMemory()).recent);
  });
}
