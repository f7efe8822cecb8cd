import browser from 'webextension-polyfill';

/** `storage.sync` takes 120 writes a minute and 1,800 an hour. This pace makes at most 89 and 1,775. */
const BURST = 60;
export const SYNC_INTERVAL_MS = 2100;

/** Counts a write to `storage.sync`, if one may be made now. The count is in session storage, to outlive the worker. */
export async function takeSyncTurn(): Promise<boolean> {
  const { syncPaidUntil = 0 } = await browser.storage.session.get('syncPaidUntil');
  const now = Date.now();
  const most = BURST * SYNC_INTERVAL_MS;
  // The upper bound is for a clock that has been put back.
  const owed = Math.min(Math.max(Number(syncPaidUntil) - now, 0), most);
  const isFree = owed + SYNC_INTERVAL_MS <= most;
  await browser.storage.session.set({ syncPaidUntil: now + owed + (isFree ? SYNC_INTERVAL_MS : 0) });
  return isFree;
}
