import { readdirSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { changePreferences, DEFAULT_PREFERENCES, loadPreferences } from '../../../lib/extension/storage/preferences';
import { commit, resumeSync } from '../../../lib/extension/storage/records';
import { postToWorker } from '../../../lib/extension/storage/session/inbox';
import { importSettings, readSettingsFile, writeSettingsFile } from '../../../lib/extension/storage/settings-file';
import { confirmChange } from '../../../lib/ui/options/undoable';
import { failureText } from '../../../lib/ui/text/failure';
import { fixture, OPENINGS } from '../../support/fixtures.js';
import { fillStore, store } from '../../support/storage-areas.js';

vi.mock('webextension-polyfill', async () => {
  const { storage } = await import('../../support/storage-areas.js');
  const { default: strings } = await import('../../../public/_locales/en/messages.json');
  return {
    default: { storage, runtime: { id: 'own', getURL: String }, i18n: { getMessage: (key) => strings[key].message } },
  };
});

const exported = async () => JSON.parse(await writeSettingsFile());
const changeFrom = (file) => importSettings(readSettingsFile(JSON.stringify(file)).settings);
const refuse = (message) => () => Promise.reject(new Error(message));

/** As when the worker is stopped. Clearing the timers would also put the clock back. */
function dropTimers() {
  const now = Date.now();
  vi.clearAllTimers();
  vi.setSystemTime(now);
}

beforeEach(() => {
  fillStore();
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { locks: { request: (_, task) => task() } });
});
afterEach(() => vi.useRealTimers());

test.each(OPENINGS)('%s opens whole, and only choices are exported', async (name, expected) => {
  if (name.startsWith('settings')) await commit(changeFrom(fixture(name)));
  else fillStore(fixture(name));
  expect(await exported()).toEqual(expected);
  expect(await loadPreferences()).toEqual({ ...DEFAULT_PREFERENCES, ...expected.preferences });
});

test('every fixture is opened', () => {
  const names = OPENINGS.map(([name]) => `${name}.json`);
  const files = readdirSync(new URL('../../fixtures', import.meta.url));
  expect(files.filter((name) => /^(settings|storage)-/.test(name)).sort()).toEqual(names.sort());
});

test('an old default stays once the user chooses it', async () => {
  fillStore(fixture('storage-v1-reset-by-1.0'));
  await commit(changePreferences({ floor: 35, recentMinutes: 60 }));
  await commit(changeFrom(await exported()));
  expect(store.sync.preferences).toEqual({ version: 2, floor: 35, recentMinutes: 60 });
});

test.each([undefined, null, 'text', 7])('a file of format 1 with %s for its preferences is refused', (preferences) => {
  expect(readSettingsFile(JSON.stringify({ ...fixture('settings-v1'), preferences })).kind).toBe('damaged');
});

test('changes for over an hour stay within both limits of sync, across restarts, and each is in force at once', async () => {
  const times = [];
  store.beforeWrite = (area) => area === 'sync' && times.push(Date.now());
  let worker;
  for (let step = 0; step <= 2800; step++) {
    if (step % 700 === 100 || step === 0) {
      dropTimers();
      vi.resetModules();
      worker = await import('../../../lib/extension/storage/records');
    }
    const leastBits = 1 + (step % 199);
    await worker.commit(changePreferences({ leastBits }));
    expect((await loadPreferences()).leastBits).toBe(leastBits);
    vi.setSystemTime(Date.now() + (step < 200 ? 30 : 1500));
  }
  await vi.runAllTimersAsync();
  const exceeds = (writes, span) => times.some((time, at) => times[at + writes] - time <= span);
  expect([exceeds(120, 60_000), exceeds(1800, 3_600_000), times.length > 1800]).toEqual([false, false, true]);
  expect([store.sync, store.local]).toEqual([{ preferences: { version: 2, leastBits: 15 } }, {}]);
});

test('a change that waits is sent by the next worker, and keeps what another device changed meanwhile', async () => {
  store.session.syncPaidUntil = Infinity;
  await commit(changePreferences({ words: 8 }));
  expect(store.sync).toEqual({});
  dropTimers();
  vi.setSystemTime(Date.now() + 5000);
  store.sync.preferences = { version: 2, count: 3 };
  await resumeSync();
  expect([store.sync, store.local]).toEqual([{ preferences: { version: 2, count: 3, words: 8 } }, {}]);
});

test.each(['is stopped', 'fails'])(
  'an import that %s at any write is all or nothing, and says which',
  async (fault) => {
    const file = fixture('settings-v2');
    const outcomes = new Set();
    for (let faulty = 0; faulty < 6; faulty++) {
      fillStore(fixture('storage-v1-untouched'));
      const before = await exported();
      const ask = () =>
        new Promise((answer, fail) => {
          let writes = 0;
          store.beforeWrite = () => {
            if (writes++ !== faulty) return undefined;
            return fault === 'fails' ? refuse('IO error')() : new Promise(() => answer(undefined));
          };
          commit(changeFrom(file)).then(answer, fail);
        });
      const isImported = await confirmChange(changeFrom(file), ask).then(
        () => true,
        () => false,
      );
      outcomes.add(isImported);
      store.beforeWrite = undefined;
      expect(await exported()).toEqual(isImported ? file : before);
      await resumeSync();
      expect(await exported()).toEqual(isImported ? file : before);
      expect(store.sync.preferences.floor).toBe(isImported ? 35 : 64);
    }
    expect(outcomes.size).toBe(2);
  },
);

test.each([
  ['Resource::kQuotaBytes quota exceeded', 'remove an imported word list'],
  ['QuotaExceededError: storage.local API call exceeded its quota limitations.', 'remove an imported word list'],
  ['Session storage quota bytes exceeded. Values were not stored.', 'from Recent, then clear it'],
  ['IO error: .../000003.log: FILE_ERROR_NO_SPACE', 'the disk is full'],
  ["Cannot read properties of undefined (reading 'length')", 'Try again'],
])('"%s" is told in plain words', (message, advice) => {
  expect(failureText(new Error(message))).toContain(advice);
  expect(failureText(new Error(message))).not.toContain(message);
});

test('a phrase that Recent could not take is said not to be there', async () => {
  store.beforeWrite = refuse('Session storage quota bytes exceeded.');
  const told = (event) => postToWorker('remember', { event }).catch(failureText);
  expect(await told({ type: 'copied', phrases: [{ text: 'ant-bee-cat' }] })).toContain('not in Recent');
  expect(await told({ type: 'marked', id: 'one', isSaved: true })).toContain('Not saved');
});
