import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
// These two are what format 1 looks like. They never change: a later format adds its own, and must still open these.
import SETTINGS from '../../fixtures/settings-v1.json';
import STORAGE from '../../fixtures/storage-v1.json';
import { launch } from '../../support/chromium.js';
import { signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const everything = async () => ({ sync: await app.stored('sync'), local: await app.stored('local') });
const restore = () =>
  app.inWorker(
    ({ sync, local }) => Promise.all([chrome.storage.sync.set(sync), chrome.storage.local.set(local)]),
    STORAGE,
  );

async function importing(content) {
  const options = await app.openOwn('options.html');
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await options
    .getByLabel('Import settings')
    .setInputFiles({ name: 'settings.json', mimeType: 'application/json', buffer });
  return options;
}

test('what format 1 stored opens whole, governs a fill, and is exported', async () => {
  await restore();
  expect((await app.filled(signUp())).value).toMatch(/^(\p{Lu}\p{Ll}+[!#$%&*+=?@]?\+){8}\p{Lu}\p{Ll}+\W?\d+$/u);
  expect((await app.filled(signUp(), '#new', 'https://bank.example/')).value).toMatch(/^(?=.*[!#])[\p{L}!#]{10,30}$/u);
  const options = await app.openOwn('options.html');
  const [download] = await Promise.all([
    options.waitForEvent('download'),
    options.getByRole('button', { name: 'Export settings' }).click(),
  ]);
  // The file also has the preferences that format 1 did not store, at their defaults.
  const preferences = expect.objectContaining({ ...SETTINGS.preferences, mode: 'passphrase' });
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual({ ...SETTINGS, preferences });
  expect(await everything()).toEqual(STORAGE);
});

test('a settings file of format 1 is imported, also with a byte-order mark', async () => {
  await (await importing(`\ufeff${JSON.stringify(SETTINGS, null, 2)}`)).getByText('Settings imported.').waitFor();
  expect(await everything()).toEqual(STORAGE);
});

test.each([
  ['{"format": "wordroll-sett', 'not a Wordroll settings file'],
  [{ name: 'something else' }, 'not a Wordroll settings file'],
  [{ ...SETTINGS, version: 2 }, 'from a newer Wordroll'],
  [{ ...SETTINGS, preferences: { words: 500 } }, '“preferences.words” is missing or not valid'],
  [{ ...SETTINGS, lists: [{ ...SETTINGS.lists[0], words: Array(40).fill('same') }] }, '“lists.0.words”'],
])('wrong file %# changes nothing, and is told why', async (content, reason) => {
  await app.prefer({ words: 7 });
  await (await importing(content)).getByText(reason).waitFor();
  expect(await everything()).toEqual({ sync: { preferences: { version: 1, words: 7 } }, local: {} });
});

test('an import that fails half way is taken back', async () => {
  await app.inWorker(() => chrome.storage.sync.set({ preferences: { future: 'x'.repeat(8100) } }));
  await (await importing(SETTINGS)).getByText('Not saved').waitFor();
  expect(await app.stored('local')).toEqual({});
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
  await restore();
  const options = await app.openOwn('options.html');
  await options.getByRole('button', { name: 'Reset settings' }).dblclick();
  await options.getByText('back to their defaults').waitFor();
  await options.getByText('77.5 bits').waitFor();
  expect(await app.stored('local')).toEqual({ ...STORAGE.local, sites: { version: 1, hosts: {} } });
  await options.getByRole('button', { name: 'Reset settings' }).press('Enter');
  await undo(options);
  await expect.poll(everything).toEqual(STORAGE);
});

test('removals are taken back one by one, and a double click removes one thing', async () => {
  await restore();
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
  await expect.poll(everything).toEqual(STORAGE);
});

test('undoing an import brings back what it replaced, and keeps a change made since', async () => {
  await app.prefer({ words: 7, future: true });
  const options = await importing({ ...SETTINGS, preferences: { words: 4 } });
  await options.getByText('Settings imported.').waitFor();
  await options.getByRole('radio', { name: 'PIN' }).check();
  await options.getByText('Saved', { exact: true }).waitFor();
  await undo(options);
  await expect.poll(everything).toEqual({
    sync: { preferences: { version: 1, words: 7, future: true, mode: 'pin' } },
    local: { lists: { version: 1, byId: {} }, sites: { version: 1, hosts: {} } },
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
