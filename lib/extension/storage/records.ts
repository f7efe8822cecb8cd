import browser from 'webextension-polyfill';
import { FORMAT_VERSION, migrate } from './format';
import type { Fields, RecordKind } from './migrations';
import { syncTurn } from './sync-quota';
import { type Undo, undoOf } from './undo';

export type RecordKey = 'preferences' | 'sites' | 'lists' | `list:${string}`;

/** For each key, its next record from its present one. Undefined removes the record. */
export type Change = Partial<Record<RecordKey, (record: Fields) => Fields | undefined>>;

// Which sites a person uses is theirs to keep, and lists are too large to sync, so only preferences leave the device.
const areaOf = (key: string): 'sync' | 'local' => (key === 'preferences' ? 'sync' : 'local');
const kindOf = (key: string): RecordKind => key.split(':')[0] as RecordKind;

/** A record in today's format. An older one is migrated here, and stored so with its next change. */
export async function loadRecord(key: RecordKey): Promise<Fields> {
  return migrate(kindOf(key), (await browser.storage[areaOf(key)].get(key))[key]);
}

/**
 * Stores a change whole or not at all, and returns what takes it back. Only the worker calls this: a page may be closed
 * between two writes, and in Firefox a private window's pages do not share the lock.
 */
export function commit(change: Change): Promise<Undo> {
  return navigator.locks.request('storage', async () => {
    if (change.preferences) await syncTurn();
    const local = await writeArea('local', change);
    try {
      return [...local.undo, ...(await writeArea('sync', change)).undo];
    } catch (failure) {
      await local.rollBack();
      throw failure;
    }
  });
}

/** Writes one area's part of a change. A full store refuses the write whole. */
async function writeArea(name: 'sync' | 'local', change: Change): Promise<{ undo: Undo; rollBack(): Promise<void> }> {
  const area = browser.storage[name];
  const keys = (Object.keys(change) as RecordKey[]).filter((key) => areaOf(key) === name);
  const replaceWith = async (records: Fields): Promise<void> => {
    const gone = keys.filter((key) => !(key in records));
    if (gone.length < keys.length) await area.set(records);
    if (gone.length > 0) await area.remove(gone);
  };
  const before = await area.get(keys);
  const after: Fields = {};
  const undo = keys.flatMap((key) => {
    const present = migrate(kindOf(key), before[key]);
    const record = change[key]?.(present);
    if (record) after[key] = { version: FORMAT_VERSION, ...record };
    return undoOf(key, key in before ? present : undefined, after[key]);
  });
  await replaceWith(after);
  return { undo, rollBack: () => replaceWith(before) };
}
