export type Fields = Record<string, unknown>;

/** Each kind of stored record, and the settings file. `list` is the words of one imported list. */
export type RecordKind = 'preferences' | 'sites' | 'lists' | 'list' | 'file';

/** What one format changed. A kind that it left alone has no entry. */
type Migration = Partial<Record<RecordKind, (older: Fields) => Fields>>;

/** Release 1.0 wrote all of these on a reset, on an import and into each settings file, as if the user had chosen them. */
const DEFAULTS_OF_1_0: Fields = {
  list: 'eff-long',
  words: 6,
  separator: 'hyphen',
  customSeparator: '',
  capitals: 'none',
  digit: 'off',
  symbol: false,
  count: 5,
  floor: 35,
  addCapitalAndDigit: true,
  offers: true,
  recentMinutes: 60,
  clipboardSeconds: 0,
};

function withoutOldDefaults(preferences: object): Fields {
  return Object.fromEntries(Object.entries(preferences).filter(([key, value]) => value !== DEFAULTS_OF_1_0[key]));
}

const ONLY_CHOICES: Migration = {
  preferences: withoutOldDefaults,
  // Damaged preferences are left for the schema to refuse.
  file: ({ preferences, ...file }) => ({
    ...file,
    preferences: preferences instanceof Object ? withoutOldDefaults(preferences) : preferences,
  }),
};

/** The first leads from format 1 to format 2, and so on. Adding one raises the format's version. */
export const MIGRATIONS: Migration[] = [ONLY_CHOICES];
