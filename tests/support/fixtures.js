import { readFileSync } from 'node:fs';

export const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

/** The same storage, with each record marked as format 2. */
export const inFormat2 = (storage) =>
  JSON.parse(JSON.stringify(storage), (key, value) => (key === 'version' ? 2 : value));

const whole = (name) => ({ ...fixture(name), version: 2 });
const only = (preferences) => ({ format: 'wordroll-settings', version: 2, preferences, sites: [], lists: [] });

/** The defaults of 1.1.0 that 1.0 did not have. */
const NEW_IN_1_1 = {
  mode: 'passphrase',
  leastBits: 0,
  onlyAToZ: false,
  sameKeys: false,
  nothingEmbarrassing: false,
  length: 20,
  classes: ['lower', 'upper', 'digit', 'symbol'],
  omittedSymbols: '',
  noLookAlikes: false,
  pinLength: 6,
  floor: 64,
  belowFloor: 'tail',
};

/**
 * Each fixture, and what an export gives once it is opened. Release 1.1.0 itself wrote those named "everything",
 * "untouched" (an export of its defaults, and the import of that) and "changed-by-1.1.0". A fixture never changes.
 */
export const OPENINGS = [
  ['storage-v1', whole('settings-v1')],
  ['settings-v1', whole('settings-v1')],
  ['storage-v1-reset-by-1.0', only({})],
  ['settings-v1-exported-by-1.0', only({ words: 7 })],
  ['storage-v1-untouched', only(NEW_IN_1_1)],
  ['settings-v1-untouched', only(NEW_IN_1_1)],
  ['storage-v1-everything', whole('settings-v1-everything')],
  ['settings-v1-everything', whole('settings-v1-everything')],
  ['storage-v2', whole('settings-v2')],
  ['settings-v2', whole('settings-v2')],
  ['storage-v2-changed-by-1.1.0', only({ floor: 35, recentMinutes: 60, words: 7 })],
];
