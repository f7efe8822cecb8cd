import browser from 'webextension-polyfill';
import { needsSaving, type PhraseRecord } from '../../record/record';
import { loadMemory } from '../../storage/session/recent';
import { loadWaitingUpdate, noteWaitingUpdate } from '../../storage/session/update';
import { closeOffscreen, openOffscreen } from '../offscreen';

const UPDATE_ALARM = 'install-update';

/**
 * An update empties the memory, so it waits while a phrase there is unsaved. Chromium updates an extension once it is
 * idle, which it is not while it has a page open. Firefox waits for as long as something listens for updates.
 */
export async function holdUpdates(records: PhraseRecord[]): Promise<void> {
  const holds = records.some(needsSaving);
  if (!import.meta.env.FIREFOX) await (holds ? openOffscreen() : closeOffscreen());
  else if (!holds && (await loadWaitingUpdate())) installUpdate();
}

/** An open popup may be about to take back the clearing of Recent, and no event tells when it closes. */
function installUpdate(): void {
  if (browser.extension.getViews().length <= 1) browser.runtime.reload();
  else void browser.alarms.create(UPDATE_ALARM, { delayInMinutes: 0.5 });
}

export function watchUpdates(): void {
  if (!import.meta.env.FIREFOX) return;
  const reconsider = async (): Promise<void> => holdUpdates((await loadMemory()).recent);
  browser.runtime.onUpdateAvailable.addListener(() => void noteWaitingUpdate().then(reconsider));
  browser.alarms.onAlarm.addListener(({ name }) => void (name === UPDATE_ALARM && reconsider()));
}
