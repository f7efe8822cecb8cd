/** `storage.sync` takes 120 writes a minute. So many may come at once, and then one a second. */
const BURST = 20;
const INTERVAL_MS = 1000;

let paidUntil = 0;

/** Waits until a write to `storage.sync` is within its quota. */
export async function syncTurn(): Promise<void> {
  paidUntil = Math.max(paidUntil, Date.now()) + INTERVAL_MS;
  const wait = Math.min(paidUntil - Date.now() - BURST * INTERVAL_MS, INTERVAL_MS);
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
}
