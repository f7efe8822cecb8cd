import * as v from 'valibot';
import { asRecord, type Change, type RecordKey } from './format';
import type { Fields } from './migrations';

/** The values that a change replaced, each with its place in its record. An absent value was not there before. */
export const UndoSchema = v.array(
  v.object({
    key: v.custom<RecordKey>((key) => /^(preferences|sites|lists|list:.+)$/.test(String(key))),
    path: v.array(v.string()),
    value: v.optional(v.unknown()),
  }),
);

export type Undo = v.InferOutput<typeof UndoSchema>;

/** How deep in a record one preference, one host or one list lies. */
const DEPTHS: Partial<Record<RecordKey, number>> = { preferences: 1, sites: 2, lists: 2 };

/** The browser returns a stored object with its keys in another order. */
function toSortedJson(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );
}

/** What takes one record back. It names only what differs, and so leaves later changes to the rest alone. */
export function findUndoSteps(key: RecordKey, before: unknown, after: unknown, path: string[] = []): Undo {
  if (toSortedJson(before) === toSortedJson(after)) return [];
  if (path.length === (DEPTHS[key] ?? 0)) return [{ key, path, value: before }];
  const [old, next] = [asRecord(before), asRecord(after)];
  const names = Object.keys({ ...old, ...next }).filter((name) => path.length > 0 || name !== 'version');
  return names.flatMap((name) => findUndoSteps(key, old[name], next[name], [...path, name]));
}

function withValue(record: unknown, [name, ...rest]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const changed = { ...asRecord(record), [name]: withValue(asRecord(record)[name], rest, value) };
  return Object.fromEntries(Object.entries(changed).filter(([, kept]) => kept !== undefined));
}

export function undoing(undo: Undo): Change {
  const restore = (key: RecordKey) => (record: Fields) =>
    undo
      .filter((step) => step.key === key)
      .reduce<unknown>((restored, { path, value }) => withValue(restored, path, value), record) as Fields | undefined;
  return Object.fromEntries(undo.map(({ key }) => [key, restore(key)]));
}
