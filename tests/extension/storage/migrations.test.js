import { beforeEach, expect, test, vi } from 'vitest';
import { loadImported } from '../../../lib/extension/storage/imported-lists';
import { changePreferences, loadPreferences } from '../../../lib/extension/storage/preferences';
import { commit } from '../../../lib/extension/storage/records';
import { readSettingsFile } from '../../../lib/extension/storage/settings-file';
import { loadSites } from '../../../lib/extension/storage/sites';
import SETTINGS from '../../fixtures/settings-v1.json';
import STORAGE from '../../fixtures/storage-v1.json';
import { fillStore, store } from '../../support/storage-areas.js';

vi.mock('webextension-polyfill', async () => ({ default: await import('../../support/storage-areas.js') }));

// Two later formats, whose steps give another result if one is skipped, repeated or out of order.
vi.mock('../../../lib/extension/storage/migrations', () => {
  const withWords = (change) => ({
    preferences: (record) => ({ ...record, words: change(record.words) }),
    file: (file) => ({ ...file, preferences: { ...file.preferences, words: change(file.preferences.words) } }),
  });
  const reversed = { list: (record) => ({ ...record, words: record.words.split('\n').reverse().join('\n') }) };
  return { MIGRATIONS: [withWords((words) => words - 4), { ...withWords((words) => words * 2), ...reversed }] };
});

beforeEach(() => {
  fillStore(STORAGE);
  vi.stubGlobal('navigator', { locks: { request: (_, task) => task() } });
});

test('a stored record goes through each later step in order, and keeps the rest', async () => {
  expect(await loadPreferences()).toMatchObject({ ...SETTINGS.preferences, words: 10 });
  expect((await loadImported('own-animals')).words).toEqual(SETTINGS.lists[0].words.toReversed());
  expect(Object.fromEntries(await loadSites())).toEqual(STORAGE.local.sites.hosts);
  expect(store).toMatchObject(STORAGE);
});

test('a record takes only the steps after its own format', async () => {
  store.sync.preferences.version = 2;
  expect((await loadPreferences()).words).toBe(18);
});

test('a change stores the migrated record, which is not migrated again', async () => {
  await commit(changePreferences({ count: 7 }));
  expect(store.sync.preferences).toEqual({ ...STORAGE.sync.preferences, version: 3, words: 10, count: 7 });
  expect((await loadPreferences()).words).toBe(10);
});

test('nothing is made of a record that was never stored', async () => {
  store.sync = {};
  await commit(changePreferences({ count: 7 }));
  expect(store.sync.preferences).toEqual({ version: 3, count: 7 });
});

test('a settings file takes the same steps, and only a later format is refused', () => {
  const read = (version) => readSettingsFile(JSON.stringify({ ...SETTINGS, version }));
  expect([1, 2, 3].map((version) => read(version).settings.preferences.words)).toEqual([10, 18, 9]);
  expect(read(4).kind).toBe('newer');
});
