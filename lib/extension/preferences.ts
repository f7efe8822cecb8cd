import browser from 'webextension-polyfill';
import { DEFAULT_RECIPE } from '../generator/recipe';
import { asRecord, type Preferences, PreferencesSchema, soundValues } from './schemas';

export const FORMAT_VERSION = 1;

export const DEFAULT_PREFERENCES: Preferences = {
  ...DEFAULT_RECIPE,
  count: 5,
  floor: 35,
  addCapitalAndDigit: true,
  offers: true,
  recentMinutes: 60,
  clipboardSeconds: 0,
};

export async function loadPreferences(): Promise<Preferences> {
  const { preferences } = await browser.storage.sync.get('preferences');
  return { ...DEFAULT_PREFERENCES, ...soundValues(PreferencesSchema, preferences) };
}

/** For the worker alone. Keys that a newer release stored are carried over. */
export async function savePreferences(changes: Partial<Preferences>): Promise<void> {
  const stored = asRecord((await browser.storage.sync.get('preferences')).preferences);
  await browser.storage.sync.set({ preferences: stamp({ ...stored, ...changes }) });
}

/** Marks a record with this format's version, unless a newer release has marked it already. */
export function stamp(record: Record<string, unknown>): Record<string, unknown> {
  const version = typeof record.version === 'number' ? Math.max(record.version, FORMAT_VERSION) : FORMAT_VERSION;
  return { ...record, version };
}
