import browser from 'webextension-polyfill';
import { FORMAT_VERSION, migrate } from './format';
import type { Fields, RecordKind } from './migrations';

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

/** Runs a read and its write with no other in between. It cannot be nested. */
export function withStorageLock<Result>(task: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request('storage', task);
}

/**
 * Stores a change whole or not at all. Only the worker calls this: a page may be closed between two writes, and in
 * Firefox a private window's pages do not share the lock.
 */
export function commit(change: Change): Promise<void> {
  return withStorageLock(async () => {
    const undo = await writeArea('local', change);
    try {
      await writeArea('sync', change);
    } catch (failure) {
      await undo();
      throw failure;
    }
  });
}

/** Writes one area's part of a change, and returns what takes it back. A full store refuses the write whole. */
async function writeArea(name: 'sync' | 'local', change: Change): Promise<() => Promise<void>> {
  const area = browser.storage[name];
  const keys = (Object.keys(change) as RecordKey[]).filter((key) => areaOf(key) === name);
  const replaceWith = async (records: Fields): Promise<void> => {
    const gone = keys.filter((key) => !(key in records));
    if (gone.length < keys.length) await area.set(records);
    if (gone.length > 0) await area.remove(gone);
  };
  const before = await area.get(keys);
  const after = keys.flatMap((key) => {
    const record = change[key]?.(migrate(kindOf(key), before[key]));
    return record ? [[key, { version: FORMAT_VERSION, ...record }]] : [];
  });
  await replaceWith(Object.fromEntries(after));
  return () => replaceWith(before);
}
