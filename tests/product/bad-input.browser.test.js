import { expect, test } from 'vitest';
import { cardOf } from '../support/card.js';
import { signUp } from '../support/pages.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const stored = async () => (await app.stored('sync')).preferences;

test.each(['0', '2.5', '500', '7.5'])('a word count of %s gets a message and changes nothing', async (typed) => {
  await app.prefer({ words: 9, separator: 'dot' });
  const options = await app.openOwn('options.html');
  const box = options.getByRole('spinbutton', { name: 'Words' });
  await box.selectText();
  await box.pressSequentially(typed, { delay: 60 });
  await box.blur();
  await options.getByText('Enter a whole number from 3 to 20.').waitFor();
  expect(await box.inputValue()).toBe(typed);
  await expect.poll(stored).toEqual({ version: 2, words: 9, separator: 'dot' });
});

test('a damaged preference falls back alone, and keys from a newer version survive', async () => {
  await app.prefer({
    version: 7,
    words: 'many',
    separator: 'dot',
    capitals: null,
    list: '../x',
    future: { kept: true },
  });
  const popup = await app.popup();
  expect(await popup.locator('.phrase').first().textContent()).toMatch(/^[a-z-]+(\.[a-z-]+){5}$/);
  await popup.getByRole('spinbutton', { name: 'Words' }).fill('4');
  await popup.getByRole('button', { name: 'Make default' }).click();
  await expect.poll(stored).toMatchObject({ version: 7, words: 4, separator: 'dot', future: { kept: true } });
});

test.each(['text', 5, [1], null])('preferences stored as %j give the defaults', async (preferences) => {
  await app.inWorker((value) => chrome.storage.sync.set({ preferences: value }), preferences);
  expect(await (await app.popup()).textContent('.strength')).toContain('77.5 bits');
});

test('a malformed passwordrules is reported, and its sound parts apply', async () => {
  const { value, card } = await app.filled(
    signUp({ field: 'passwordrules="required: [!; maxlength: 25; colour: blue"' }),
  );
  expect(value.length).toBeLessThanOrEqual(25);
  expect(await card.text()).toContain("Skipped a malformed part of the field's own rules");
});

test('contradictory limits are named, and nothing is written', async () => {
  const page = await app.open(signUp({ field: 'minlength="20" maxlength="10" value="typed"' }));
  await page.focus('#new');
  await app.menu(page);
  await expect.poll((await cardOf(page)).text).toMatch(/conflict: 20 characters at least.*10 characters at most/);
  expect(await page.inputValue('#new')).toBe('typed');
});

test('a read-only field is left as it is, with a message', async () => {
  const page = await app.open(signUp({ field: 'readonly value="kept"' }));
  await page.focus('#new');
  await app.shortcut(page);
  await expect.poll((await cardOf(page)).text).toContain('read-only');
  expect([await page.inputValue('#new'), await page.inputValue('#confirm')]).toEqual(['kept', '']);
});

test("a separator of the user's own is honoured, saved and shown as text", async () => {
  const popup = await app.popup();
  await popup.getByText('Presets and more settings').click();
  await popup.getByLabel('Separator', { exact: true }).selectOption('custom');
  await popup.getByLabel('Separator text').fill('<b>');
  await popup.getByRole('button', { name: 'Make default' }).click();
  await expect.poll(stored).toMatchObject({ separator: 'custom', customSeparator: '<b>' });
  await popup.getByLabel('Separator text').blur();
  await popup.getByLabel('Separator text').fill('far too long');
  await popup.getByText('Use up to 8').waitFor();
  expect(await (await app.popup()).locator('.phrase').first().textContent()).toMatch(/^[a-z-]+(<b>[a-z-]+){5}$/);
});
