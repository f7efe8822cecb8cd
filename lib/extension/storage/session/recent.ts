import browser from 'webextension-polyfill';
import type { Lessons } from '../../../rules/refusal/lessons';
import { dropExpired, findNextExpiry } from '../../record/expiry';
import type { PhraseRecord, Place } from '../../record/record';
import { loadPreferences } from '../preferences';

export const RECENT_ALARM = 'expire-recent';
const MOST_ORIGINS = 200;

/** Private windows learn apart from the others. */
export type Learner = Pick<Place, 'origin' | 'incognito'>;

/** All of this lives in `storage.session`, which is memory only, and closed to content scripts. */
export interface Memory {
  /** Newest first. */
  recent: PhraseRecord[];
  lessons: (Learner & Lessons)[];
}

/** As objects, the parts of long passwords take six times the room that their text does. */
type Stored = Partial<
  Omit<Memory, 'recent'> & { recent: (Omit<PhraseRecord, 'parts'> & { parts: string })[]; stamp: string }
>;

/** The memory as it was last read or written here. Each write has a new `stamp`, so one small read shows whether this holds. */
let known: { stamp: unknown; memory: Memory } | undefined;

async function read(): Promise<Memory> {
  if (known?.stamp && known.stamp === (await browser.storage.session.get('stamp')).stamp) return known.memory;
  const stored: Stored = await browser.storage.session.get(['recent', 'lessons', 'stamp']);
  const recent = (stored.recent ?? []).map((record) => ({ ...record, parts: JSON.parse(record.parts) }));
  known = { stamp: stored.stamp, memory: { recent, lessons: stored.lessons ?? [] } };
  return known.memory;
}

async function load(): Promise<{ memory: Memory; minutes: number }> {
  const [{ recent, lessons }, { recentMinutes }] = await Promise.all([read(), loadPreferences()]);
  return { memory: { recent: dropExpired(recent, recentMinutes, Date.now()), lessons }, minutes: recentMinutes };
}

export async function loadMemory(): Promise<Memory> {
  return (await load()).memory;
}

/** The lessons without the records, which may be megabytes. */
export async function settledLessons(): Promise<Pick<Memory, 'lessons'>> {
  return { lessons: [], ...(await whenSettled(() => browser.storage.session.get('lessons'))) };
}

export function settledMemory(): Promise<Memory> {
  return whenSettled(loadMemory);
}

/** Reads once every change that was asked for before has been made. */
function whenSettled<Value>(reading: () => Promise<Value>): Promise<Value> {
  return navigator.locks.request('recent', { mode: 'shared' }, reading);
}

/** Changes the memory, with no other change or reading in between, and drops what has expired. Only the worker calls this. */
export function storeMemory(change: (memory: Memory) => Memory | Promise<Memory>): Promise<Memory> {
  return navigator.locks.request('recent', async () => {
    const { memory, minutes } = await load();
    const changed = await change(memory);
    const recent = dropExpired(changed.recent, minutes, Date.now());
    const lessons = changed.lessons.slice(0, MOST_ORIGINS);
    const packed = recent.map((record) => ({ ...record, parts: JSON.stringify(record.parts) }));
    const stamp = crypto.randomUUID();
    await browser.storage.session.set({ recent: packed, lessons, stamp });
    known = { stamp, memory: { recent, lessons } };
    const when = findNextExpiry(recent, minutes, Date.now());
    // Alarms are written to disk, so this one carries no more than a time.
    if (when < Infinity) void browser.alarms.create(RECENT_ALARM, { when });
    return { recent, lessons };
  });
}

export const isAt = (place: Learner) => (other: Learner) =>
  other.origin === place.origin && other.incognito === place.incognito;

export function lessonsAt({ lessons }: Pick<Memory, 'lessons'>, place: Learner): Lessons {
  return lessons.find(isAt(place)) ?? { setbacks: [] };
}

export function withLessons(memory: Memory, { origin, incognito }: Learner, lessons: Lessons): Memory {
  const others = memory.lessons.filter((other) => !isAt({ origin, incognito })(other));
  const isEmpty = lessons.setbacks.length === 0 && !lessons.keepable;
  return { ...memory, lessons: isEmpty ? others : [{ ...lessons, origin, incognito }, ...others] };
}
