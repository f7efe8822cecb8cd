import browser from 'webextension-polyfill';
import { shapeOf } from '../../rules/refusal/answer';
import { loadPreferences } from './preferences';

export const RECENT_ALARM = 'expire-recent';
const MOST_PER_ORIGIN = 25;
const MOST_IN_ALL = 500;

export interface RecentEntry {
  text: string;
  /** Empty for a phrase that was copied with no site in view. */
  origin: string;
  action: 'filled' | 'copied' | 'refused';
  time: number;
  /** Private windows see only their own entries, and other windows never do. */
  incognito: boolean;
}

/** Newest first, with the expired entries gone. `storage.session` is memory only, and closed to content scripts. */
function rewrite(change: (entries: RecentEntry[]) => RecentEntry[]): Promise<RecentEntry[]> {
  return navigator.locks.request('recent', async () => {
    const [{ recent = [] }, { recentMinutes }] = await Promise.all([
      browser.storage.session.get('recent'),
      loadPreferences(),
    ]);
    const lifetime = recentMinutes * 60_000;
    const entries = change(recent as RecentEntry[]).filter(({ time }) => time + lifetime > Date.now());
    await browser.storage.session.set({ recent: entries });
    const oldest = entries.at(-1);
    // Alarms are written to disk, so this one carries no more than a time.
    if (oldest) await browser.alarms.create(RECENT_ALARM, { when: oldest.time + lifetime });
    return entries;
  });
}

export async function remember(entry: Omit<RecentEntry, 'time'>): Promise<void> {
  await rewrite((entries) => {
    const ofOrigin = entries.filter(
      ({ origin, incognito }) => origin === entry.origin && incognito === entry.incognito,
    );
    const twin = ofOrigin.find(({ text }) => text === entry.text);
    const dropped = twin ?? ofOrigin[MOST_PER_ORIGIN - 1];
    const action = twin && entry.action === 'copied' ? twin.action : entry.action;
    return [{ ...entry, action, time: Date.now() }, ...entries.filter((other) => other !== dropped)].slice(
      0,
      MOST_IN_ALL,
    );
  });
}

/** Marks the newest entry of an origin that has this shape. */
export async function markRefused(last: Pick<RecentEntry, 'origin' | 'incognito'> & { shape: string }): Promise<void> {
  await rewrite((entries) => {
    const refused = entries.find(
      ({ origin, incognito, text }) =>
        origin === last.origin && incognito === last.incognito && shapeOf(text) === last.shape,
    );
    return entries.map((entry) => (entry === refused ? { ...entry, action: 'refused' } : entry));
  });
}

export async function expireRecent(): Promise<RecentEntry[]> {
  return rewrite((entries) => entries);
}

export async function listRecent(incognito: boolean): Promise<RecentEntry[]> {
  return (await expireRecent()).filter((entry) => entry.incognito === incognito);
}

/** Without an argument, clears the entries of both kinds of window. */
export async function clearRecent(incognito?: boolean): Promise<void> {
  await rewrite((entries) => entries.filter((entry) => incognito !== undefined && entry.incognito !== incognito));
}
