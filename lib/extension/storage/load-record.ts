import * as v from 'valibot';
import browser from 'webextension-polyfill';
import { asRecord, type Change, FORMAT_VERSION, migrate, type RecordKey } from './format';
import type { Fields, RecordKind } from './migrations';
import { findUndoSteps, type Undo, UndoSchema, undoing } from './undo';

/*
 * Which sites a person uses is theirs to keep, and lists are too large to sync, so only preferences leave the device.
 * Changes to them that `sync` has yet to take are in `local`, under the same key, and are in force from there. One
 * write to `local` thus decides a change to both areas, wherever the worker is stopped.
 */
export const PREFERENCES = 'preferences';

export async function loadSynced(): Promise<Fields> {
  return migrate(PREFERENCES, (await browser.storage.sync.get(PREFERENCES))[PREFERENCES]);
}

/** A record in today's format. An older one is migrated here, and stored so with its next change. */
export async function loadRecord(key: RecordKey): Promise<Fields> {
  // `local` is asked first, since a change leaves it only once `sync` has it.
  const [{ [key]: local }, synced] = await Promise.all([
    browser.storage.local.get(key),
    key === PREFERENCES && loadSynced(),
  ]);
  if (!synced) return migrate(key.split(':')[0] as RecordKind, local);
  const { unsynced } = asRecord(local);
  return (v.is(UndoSchema, unsynced) && undoing(unsynced).preferences?.(synced)) || synced;
}

/** The records that a change would leave, with null for one that it removes, and what would take it back. */
export async function previewChange(change: Change): Promise<{ records: Record<string, Fields | null>; undo: Undo }> {
  const records: Record<string, Fields | null> = {};
  const undo: Undo = [];
  for (const key of Object.keys(change) as RecordKey[]) {
    const present = await loadRecord(key);
    const next = change[key]?.(present);
    const record = next && { version: FORMAT_VERSION, ...next };
    const isStored = Object.keys(present).some((name) => name !== 'version');
    records[key] = record ?? null;
    undo.push(...findUndoSteps(key, isStored ? present : undefined, record));
  }
  return { records, undo };
}
