import { DEFAULT_RECIPE } from '../../generator/recipe';
import { GRADES } from '../../generator/strength';
import { type Change, loadRecord } from './records';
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

export async function loadPreferences(): Promise<Preferences> {
  return { ...DEFAULT_PREFERENCES, ...soundValues(PreferencesSchema, await loadRecord('preferences')) };
}

/** Keys that a newer release stored are carried over. */
export function changePreferences(changes: Partial<Preferences>): Change {
  return { preferences: (record) => ({ ...record, ...changes }) };
}

/** A preference that is not given goes back to its default, and follows that default from then on. */
export function replacePreferences(preferences: Partial<Preferences>): Change {
  const isForeign = ([key]: [string, unknown]): boolean => !(key in PreferencesSchema.entries);
  return {
    preferences: (record) => ({ ...Object.fromEntries(Object.entries(record).filter(isForeign)), ...preferences }),
  };
}
