import browser from 'webextension-polyfill';
import { COPY_MS, type RecentEntry } from '../../recent-entries';
import { loadPreferences, recentLifetime } from '../preferences';

export const RECENT_ALARM = 'expire-recent';

/** Newest first. `storage.session` is memory only, and closed to content scripts. */
export async function loadRecent(): Promise<RecentEntry[]> {
  return (await current()).entries;
}

/** Where Recent is off, an entry stays for a while without its phrase, so that a stale copy is still noticed. */
async function current(
  change = (entries: RecentEntry[]) => entries,
): Promise<{ entries: RecentEntry[]; lifetime: number }> {
  const [{ recent = [] }, preferences] = await Promise.all([browser.storage.session.get('recent'), loadPreferences()]);
  const kept = recentLifetime(preferences);
  const lifetime = kept || COPY_MS;
  const entries = change(recent as RecentEntry[]).filter(({ time }) => time + lifetime > Date.now());
  return { entries: kept ? entries : entries.map((entry) => ({ ...entry, text: '', parts: [] })), lifetime };
}

/** Changes Recent, and drops what has expired. Only the worker calls this. */
export function changeRecent(change?: (entries: RecentEntry[]) => RecentEntry[]): Promise<RecentEntry[]> {
  return navigator.locks.request('recent', async () => {
    const { entries, lifetime } = await current(change);
    await browser.storage.session.set({ recent: entries });
    const when = (entries.at(-1)?.time ?? Infinity) + lifetime;
    // Alarms are written to disk, so this one carries no more than a time.
    if (when < Infinity) await browser.alarms.create(RECENT_ALARM, { when });
    return entries;
  });
}

/** Recent once every change that was asked for before has been made. */
export function settledRecent(): Promise<RecentEntry[]> {
  return navigator.locks.request('recent', { mode: 'shared' }, loadRecent);
}

/** Returns what was cleared. Without an argument, that is the entries of both kinds of window. */
export async function clearRecent(incognito?: boolean): Promise<RecentEntry[]> {
  let cleared: RecentEntry[] = [];
  await changeRecent((entries) => {
    cleared = entries.filter((entry) => entry.incognito === (incognito ?? entry.incognito));
    return entries.filter((entry) => !cleared.includes(entry));
  });
  return cleared;
}

export async function restoreRecent(cleared: RecentEntry[]): Promise<void> {
  await changeRecent((entries) => {
    const gone = cleared.filter(
      ({ id, origin }) => !entries.some((entry) => entry.id === id && entry.origin === origin),
    );
    return [...entries, ...gone].sort((one, other) => other.time - one.time);
  });
}
