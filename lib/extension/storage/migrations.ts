export type Fields = Record<string, unknown>;

/** Each kind of stored record, and the settings file. `list` is the words of one imported list. */
export type RecordKind = 'preferences' | 'sites' | 'lists' | 'list' | 'file';

/** What one format changed. A kind that it left alone has no entry. */
export type Migration = Partial<Record<RecordKind, (older: Fields) => Fields>>;

/** The first leads from format 1 to format 2, and so on. Adding one raises the format's version. */
export const MIGRATIONS: Migration[] = [];
