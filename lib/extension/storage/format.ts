import { type Fields, MIGRATIONS, type RecordKind } from './migrations';

export type RecordKey = 'preferences' | 'sites' | 'lists' | `list:${string}`;

/** For each key, its next record from its present one, applied in the order of the keys. Undefined removes the record. */
export type Change = Partial<Record<RecordKey, (record: Fields) => Fields | undefined>>;

export const FORMAT_VERSION = MIGRATIONS.length + 1;

/** Whatever was stored, as an object of its own. Anything but an object gives an empty one. */
export function asRecord(stored: unknown): Fields {
  return typeof stored === 'object' && !Array.isArray(stored) ? { ...stored } : {};
}

/** A record in this release's format. One from a newer release keeps its version, and all its keys. */
export function migrate(kind: RecordKind, stored: unknown): Fields {
  const record = asRecord(stored);
  if (Object.keys(record).length === 0) return { version: FORMAT_VERSION };
  const version = Number.isInteger(record.version) ? Math.max(1, record.version as number) : 1;
  const migrated = MIGRATIONS.slice(version - 1).reduce((older, step) => step[kind]?.(older) ?? older, record);
  return { ...migrated, version: Math.max(version, FORMAT_VERSION) };
}
