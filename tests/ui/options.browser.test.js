import { expect, test } from 'vitest';
import STRINGS from '../../public/_locales/en/messages.json';
import SETTINGS from '../fixtures/settings-v1.json';
import { signUp } from '../support/pages.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const preferences = async () => (await app.stored('sync')).preferences ?? {};
const storedWords = async () =>
  Object.entries(await app.stored('local')).flatMap(([key, list]) => (key.startsWith('list:') ? list.words : []));
const press = (options, name) => options.getByRole('button', { name }).click();
const shownBits = async (options) =>
  Number(/([\d.]+) bits/.exec(await options.locator('.sample .strength').textContent())[1]);
const wordsFrom = (stem) => Array.from({ length: 216 }, (_, place) => `${stem}${place}x`).join('\n');
const choose = (options, label, name, text) =>
  options.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function withOwnList() {
  const options = await app.openOwn('options.html');
  await choose(options, 'Import a word list', 'Mine.txt', wordsFrom('café'));
  await press(options, 'Add and use as default');
  await options.getByText('In use').waitFor();
  return options;
}

test('a notice takes the clicks on it, and goes with time or with the next change, while Undo stays', async () => {
  const options = await withOwnList();
  await options.clock.install();
  await press(options, /^Remove/);
  const news = options.getByText('The list was removed.');
  await news.click();
  await options.clock.runFor(60_000);
  expect(await news.count()).toBe(1);
  await options.mouse.move(0, 0);
  await options.clock.runFor(11_000);
  await expect.poll(() => news.count()).toBe(0);

  await press(options, /^Undo/);
  await options.getByText('Taken back.').waitFor();
  await options.getByRole('spinbutton', { name: 'Words' }).fill('7');
  const saved = options.getByText('Saved', { exact: true });
  await saved.waitFor();
  expect(await options.getByText('Taken back.').count()).toBe(0);
  await options.mouse.move(0, 0);
  await expect.poll(() => options.clock.runFor(5000).then(() => saved.count())).toBe(0);
});

test('a list that a switch rules out is not marked as in use, and the one that stands in is named once', async () => {
  const options = await withOwnList();
  await options.getByLabel('Only a–z').check();
  await options.getByText(/too few words of this list.*EFF long/).waitFor();
  expect(await options.getByText('In use').count()).toBe(0);
  await expect.poll(() => options.locator('.sample .phrase').textContent()).not.toContain('café');
  expect(await options.getByText('EFF long is used').count()).toBe(0);
});

test('a default list that is not on this device is said to be missing', async () => {
  await app.prefer({ list: 'own-elsewhere' });
  const options = await app.openOwn('options.html');
  await options.locator('.sample .warning').getByText(STRINGS.listMissing.message).waitFor();
  expect(await options.getByText('too few words').count()).toBe(0);
});

test('"Same keys" shows what it sets and keeps the strength, and unticking it brings all back', async () => {
  await app.prefer({ digit: 'digit', symbol: true });
  const options = await app.openOwn('options.html');
  const before = await shownBits(options);
  const [digit, separator] = ['Digit', 'Separator'].map((name) => options.getByRole('combobox', { name }));
  const shown = async () => [await separator.inputValue(), await digit.inputValue(), await digit.isDisabled()];
  await options.getByRole('checkbox', { name: /^Same keys/ }).check();
  await expect.poll(shown).toEqual(['space', 'off', true]);
  expect(await shownBits(options)).toBeGreaterThanOrEqual(before - 1);
  await options.getByRole('checkbox', { name: /^Same keys/ }).uncheck();
  await expect.poll(shown).toEqual(['hyphen', 'digit', false]);
  expect(await shownBits(options)).toBe(before);
});

test('a £ among the symbols to leave out does not void the others', async () => {
  await app.prefer({ mode: 'characters' });
  const options = await app.openOwn('options.html');
  await options.getByLabel('Symbols to leave out').fill('!£#');
  await expect.poll(async () => (await preferences()).omittedSymbols).toBe('!#');
});

test('a site that needs a symbol that is left out gets one of them, and no other', async () => {
  await app.prefer({ mode: 'characters', length: 100, omittedSymbols: '!#$%&' });
  const field = 'passwordrules="required: [!#$%&]; allowed: lower, upper, digit"';
  expect((await app.filled(signUp({ field }))).value).toMatch(/^(?=.*!)[a-z\d!]{100}$/i);
});

test('a number out of range keeps the last one that was entered, names it, and is not called saved', async () => {
  const options = await app.openOwn('options.html');
  const words = options.getByRole('spinbutton', { name: 'Words' });
  await words.fill('8');
  await options.getByText('Saved', { exact: true }).waitFor();
  await words.selectText();
  await words.pressSequentially('50');
  await options.getByText('The setting stays at 8.').waitFor();
  await expect.poll(async () => (await preferences()).words).toBe(8);
  expect(await options.getByText('Saved', { exact: true }).isVisible()).toBe(false);
});

test('undoing an import gives up a default list that came with it', async () => {
  const options = await app.openOwn('options.html');
  await choose(options, 'Import settings', 'settings.json', JSON.stringify({ ...SETTINGS, preferences: {} }));
  await options.getByText('Settings imported.').waitFor();
  const [{ id }] = SETTINGS.lists;
  await options.getByRole('combobox', { name: 'Word list' }).selectOption(id);
  await expect.poll(async () => (await preferences()).list).toBe(id);
  await press(options, /^Undo/);
  await expect.poll(async () => (await preferences()).list).toBeUndefined();
  expect(await storedWords()).toEqual([]);
});

test('a newer file of the same name can replace the list, which stays the default, and Undo brings the old words back', async () => {
  const options = await withOwnList();
  await choose(options, 'Import a word list', 'Mine.txt', wordsFrom('thé'));
  await press(options, /^Replace/);
  await options.getByText('The list was replaced.').waitFor();
  expect(await storedWords()).toEqual([wordsFrom('thé')]);
  await expect.poll(() => options.locator('.sample .phrase').textContent()).toMatch(/^thé/);
  await press(options, /^Undo/);
  await expect.poll(storedWords).toEqual([wordsFrom('café')]);
});
