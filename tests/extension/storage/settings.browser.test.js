import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import SETTINGS from '../../fixtures/settings-v1.json';
import STORAGE from '../../fixtures/storage-v1.json';
import { launch } from '../../support/chromium.js';
import { fixture, inFormat2, OPENINGS } from '../../support/fixtures.js';
import { signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const everything = async () => ({ sync: await app.stored('sync'), local: await app.stored('local') });
const restore = (storage = STORAGE) =>
  app.inWorker(
    ({ sync, local }) => Promise.all([chrome.storage.sync.set(sync), chrome.storage.local.set(local)]),
    storage,
  );

async function importing(content, browser = app) {
  const options = await browser.openOwn('options.html');
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await options
    .getByLabel('Import settings')
    .setInputFiles({ name: 'settings.json', mimeType: 'application/json', buffer });
  return options;
}

async function exported(options) {
  const [download] = await Promise.all([
    options.waitForEvent('download'),
    options.getByRole('button', { name: 'Export settings' }).click(),
  ]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

// Every fixture is opened in Node. These are the fullest of each format.
const FULLEST = OPENINGS.filter(([name]) => /-(v1-everything|v2)$/.test(name));

test.each(FULLEST)('%s opens whole, and only choices are exported', async (name, expected) => {
  const isFile = name.startsWith('settings');
  if (!isFile) await restore(fixture(name));
  const options = await (isFile ? importing(fixture(name)) : app.openOwn('options.html'));
  if (isFile) await options.getByText('Settings imported.').waitFor();
  expect(await exported(options)).toEqual(expected);
});

test('after a reset in release 1.0, a field of 16 characters gets 64 bits', async () => {
  await restore(fixture('storage-v1-reset-by-1.0'));
  const { card } = await app.filled(signUp({ field: 'maxlength="16"' }));
  expect(Number((await card.text()).match(/([\d.]+) bits/)[1])).toBeGreaterThanOrEqual(64);
});

test('a preset stores only what it changes', async () => {
  const options = await app.openOwn('options.html');
  await options.getByRole('button', { name: 'Encryption key' }).click();
  await expect.poll(everything).toEqual({ sync: { preferences: { version: 2, words: 8 } }, local: {} });
  await options.getByText('Windows keeps copies').waitFor();
});

test('what format 1 stored governs a fill, and is left as it is', async () => {
  await restore();
  expect((await app.filled(signUp())).value).toMatch(/^(\p{Lu}\p{Ll}+[!#$%&*+=?@]?\+){8}\p{Lu}\p{Ll}+\W?\d+$/u);
  expect((await app.filled(signUp(), '#new', 'https://bank.example/')).value).toMatch(/^(?=.*[!#])[\p{L}!#]{10,30}$/u);
  expect(await everything()).toEqual(STORAGE);
});

test('a settings file of format 1 is imported, also with a byte-order mark', async () => {
  await (await importing(`\ufeff${JSON.stringify(SETTINGS, null, 2)}`)).getByText('Settings imported.').waitFor();
  expect(await everything()).toEqual(inFormat2(STORAGE));
});

test.each([
  ['{"format": "wordroll-sett', 'not a Wordroll settings file'],
  [{ name: 'something else' }, 'not a Wordroll settings file'],
  [{ ...SETTINGS, version: 3 }, 'from a newer Wordroll'],
  [{ ...SETTINGS, preferences: { words: 500 } }, '“preferences.words” is missing or not valid'],
  [{ ...SETTINGS, lists: [{ ...SETTINGS.lists[0], words: Array(40).fill('same') }] }, '“lists.0.words”'],
])('wrong file %# changes nothing, and is told why', async (content, reason) => {
  await app.prefer({ words: 7 });
  await (await importing(content)).getByText(reason).waitFor();
  expect(await everything()).toEqual({ sync: { preferences: { version: 2, words: 7 } }, local: {} });
});

test('an import that fails half way is taken back', async () => {
  await app.inWorker(() => chrome.storage.sync.set({ preferences: { future: 'x'.repeat(8100) } }));
  await (await importing(SETTINGS)).getByText(/Not saved.*Nothing was changed/).waitFor();
  expect(await app.stored('local')).toEqual({});
});

test('an import into a full store changes nothing, and says what to remove', async () => {
  await app.inWorker(() => chrome.storage.local.set({ filler: 'x'.repeat(chrome.storage.local.QUOTA_BYTES - 100) }));
  await (await importing(SETTINGS)).getByText(/remove an imported word list.*Nothing was changed/).waitFor();
  expect([await app.stored('sync'), await app.inWorker(() => chrome.storage.local.getKeys())]).toEqual([
    {},
    ['filler'],
  ]);
});

test.each([
  ['local', /Not saved.*Nothing was changed/, { ...SETTINGS, preferences: {}, sites: [], lists: [] }],
  ['sync', 'Settings imported.', SETTINGS],
])('an import whose worker is stopped at the write to %s says what came of it', async (area, news, expected) => {
  const own = await launch();
  onTestFinished(() => own.close());
  await own.inWorker((name) => {
    chrome.storage[name].set = () => new Promise(() => Object.assign(globalThis, { isHeld: true }));
  }, area);
  const options = await importing(SETTINGS, own);
  await expect.poll(() => own.inWorker(() => globalThis.isHeld)).toBe(true);
  await own.stopWorker(options);
  await options.getByText(news).waitFor();
  expect(await exported(options)).toEqual({ ...expected, version: 2 });
});

test('two options tabs that write at once lose none of their changes', async () => {
  const tabs = [await app.openOwn('options.html'), await app.openOwn('options.html')];
  for (const tab of tabs) await tab.getByLabel('Import settings').waitFor();
  const importMany = ([file, name, when]) =>
    new Promise((done) => setTimeout(done, when - Date.now())).then(() => {
      const [, settingsInput] = document.querySelectorAll('input[type=file]');
      const choose = (input, text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        Object.assign(input, { files: transfer.files }).dispatchEvent(new Event('change'));
      };
      for (let round = 0; round < 5; round++) {
        choose(
          settingsInput,
          JSON.stringify({
            ...file,
            lists: [{ ...file.lists[0], id: name + round }],
            sites: [{ host: name + round, settings: { maxLength: 9 } }],
          }),
        );
      }
    });
  const when = Date.now() + 500;
  await Promise.all(tabs.map((tab, place) => tab.evaluate(importMany, [SETTINGS, `tab${place}`, when])));
  const counts = async () => {
    const { lists, sites } = await app.stored('local');
    return [lists?.byId, sites?.hosts].map((entries) => Object.keys(entries ?? {}).length);
  };
  await expect.poll(counts).toEqual([10, 10]);
});

const undo = (options) => options.getByRole('button', { name: /^Undo/ }).click();

test('a reset keeps imported lists, and one Undo takes it back, also after a double click', async () => {
  await restore(inFormat2(STORAGE));
  const options = await app.openOwn('options.html');
  await options.getByRole('button', { name: 'Reset settings' }).dblclick();
  await options.getByText('back to their defaults').waitFor();
  await options.getByText('77.5 bits').waitFor();
  expect(await app.stored('local')).toEqual({ ...inFormat2(STORAGE).local, sites: { version: 2, hosts: {} } });
  await options.getByRole('button', { name: 'Reset settings' }).press('Enter');
  await undo(options);
  await expect.poll(everything).toEqual(inFormat2(STORAGE));
});

test('removals are taken back one by one, and a double click removes one thing', async () => {
  await restore(inFormat2(STORAGE));
  const options = await app.openOwn('options.html');
  const remove = options.getByRole('button', { name: /^Remove/ });
  await options.getByRole('button', { name: 'Remove Animals' }).waitFor();
  const count = await remove.count();
  await remove.first().dblclick({ delay: 100 });
  await expect.poll(() => remove.count()).toBe(count - 1);
  await remove.last().click();
  await expect.poll(() => remove.count()).toBe(count - 2);
  await undo(options);
  await expect.poll(() => remove.count()).toBe(count - 1);
  await undo(options);
  await expect.poll(everything).toEqual(inFormat2(STORAGE));
});

test('undoing an import brings back what it replaced, and keeps a change made since', async () => {
  await app.prefer({ words: 7, future: true });
  const options = await importing({ ...SETTINGS, preferences: { words: 4 } });
  await options.getByText('Settings imported.').waitFor();
  await options.getByRole('radio', { name: 'PIN' }).check();
  await options.getByText('Saved', { exact: true }).waitFor();
  await undo(options);
  await expect.poll(everything).toEqual({
    sync: { preferences: { version: 2, words: 7, future: true, mode: 'pin' } },
    local: { lists: { version: 2, byId: {} }, sites: { version: 2, hosts: {} } },
  });
});

test('a held arrow key stays within the sync quota, and its last value outlives the page', async () => {
  const options = await app.openOwn('options.html');
  await options.getByRole('spinbutton', { name: 'At least, in bits' }).focus();
  for (let step = 0; step < 170; step++) await options.keyboard.down('ArrowUp');
  expect(await options.getByText('Not saved').count()).toBe(0);
  await options.close();
  await expect.poll(async () => (await app.stored('sync')).preferences?.leastBits).toBe(170);
});

test('in a French browser the strings and numbers are French, and the French list is suggested but not chosen', async () => {
  const french = await launch({ locale: 'fr-FR', args: ['--lang=fr'], env: { ...process.env, LANGUAGE: 'fr' } });
  onTestFinished(() => french.close());
  const popup = await french.popup();
  await popup.getByText('77,5 bits').waitFor();
  await popup.locator('.more').click();
  await popup.getByText(/33.mille.ans/).waitFor();
  const options = await french.openOwn('options.html');
  await options.getByText('une liste de mots dans votre langue').waitFor();
  expect(await french.stored('sync')).toEqual({});
  await options.getByRole('button', { name: 'Utiliser cette liste' }).click();
  await popup.getByText('87,9 bits').waitFor();
});
