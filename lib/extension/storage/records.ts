import browser from 'webextension-polyfill';
import { type Change, FORMAT_VERSION } from './format';
import { loadSynced, PREFERENCES, previewChange } from './load-record';
import type { Fields } from './migrations';
import { SYNC_INTERVAL_MS, takeSyncTurn } from './sync-quota';
import { findUndoSteps, type Undo } from './undo';

let nextSync: ReturnType<typeof setTimeout> | undefined;

/**
 * Stores a change whole or not at all, and returns what takes it back. Only the worker calls this: a page may be closed
 * between two writes, and in Firefox a private window's pages do not share the lock.
 */
export function commit(change: Change): Promise<Undo> {
  return navigator.locks.request('storage', async () => {
    const { records, undo } = await previewChange(change);
    const { [PREFERENCES]: preferences, ...local } = records;
    await (preferences ? writeBothAreas(preferences, local) : writeLocal(local));
    return undo;
  });
}

/** Hands `sync` the changes that wait for it. Where it refuses them, they stay in force on this device. */
export async function resumeSync(): Promise<void> {
  const { [PREFERENCES]: waiting } = await browser.storage.local.get(PREFERENCES);
  if (waiting) await commit({ preferences: (record) => record });
}

async function writeBothAreas(preferences: Fields, others: Fields): Promise<void> {
  const keys = [...Object.keys(others), PREFERENCES];
  const before = await browser.storage.local.get(keys);
  const hasTurn = await takeSyncTurn();
  const needsLocal = !hasTurn || keys.length > 1 || PREFERENCES in before;
  if (needsLocal) {
    // Only what differs is kept, so that another device's change to the rest still arrives.
    const unsynced = findUndoSteps(PREFERENCES, preferences, await loadSynced());
    await writeLocal({ ...others, [PREFERENCES]: { version: FORMAT_VERSION, unsynced } });
  }
  if (!hasTurn) return scheduleSync();
  try {
    await browser.storage.sync.set({ preferences });
  } catch (cause) {
    if (needsLocal) await writeLocal(Object.fromEntries(keys.map((key) => [key, before[key] ?? null])));
    throw new Error('Synced storage refused the change', { cause });
  }
  if (needsLocal) await browser.storage.local.remove(PREFERENCES);
}

function scheduleSync(): void {
  clearTimeout(nextSync);
  nextSync = setTimeout(resumeSync, SYNC_INTERVAL_MS);
}

/** A record that goes is first stored as null, so that one write makes the whole change. A full store refuses it whole. */
async function writeLocal(records: Fields): Promise<void> {
  await browser.storage.local.set(records);
  await browser.storage.local.remove(Object.keys(records).filter((key) => records[key] === null));
}
