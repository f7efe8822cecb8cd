import { DEFAULT_RECIPE } from '../../generator/recipe';
import { GRADES } from '../../generator/strength';
import type { Change } from './format';
import { loadRecord } from './load-record';
import { type Preferences, PreferencesSchema, soundValues, UNTIL_SAVED } from './schemas';

export const DEFAULT_PREFERENCES: Preferences = {
  ...DEFAULT_RECIPE,
  count: 5,
  floor: GRADES.account,
  belowFloor: 'tail',
  addCapitalAndDigit: true,
  offers: true,
  recentMinutes: UNTIL_SAVED,
  clipboardSeconds: 0,
};

export async function loadChosenPreferences(): Promise<Partial<Preferences>> {
  return soundValues(PreferencesSchema, await loadRecord('preferences'));
}

export async function loadPreferences(): Promise<Preferences> {
  return { ...DEFAULT_PREFERENCES, ...(await loadChosenPreferences()) };
}

/**
 * A preset names every part of a recipe, so a default that is already in force is not a choice, and stays unset. Keys
 * that a newer release stored are carried over.
 */
export function changePreferences(changes: Partial<Preferences>): Change {
  return {
    preferences(record) {
      const isChoice = ([key, value]: [string, unknown]): boolean =>
        key in record || String(value) !== String(DEFAULT_PREFERENCES[key as keyof Preferences]);
      return { ...record, ...Object.fromEntries(Object.entries(changes).filter(isChoice)) };
    },
  };
}

/** A preference that is not given goes back to its default, and follows that default from then on. */
export function replacePreferences(preferences: Partial<Preferences>): Change {
  const isForeign = ([key]: [string, unknown]): boolean => !(key in PreferencesSchema.entries);
  return {
    preferences: (record) => ({ ...Object.fromEntries(Object.entries(record).filter(isForeign)), ...preferences }),
  };
}
