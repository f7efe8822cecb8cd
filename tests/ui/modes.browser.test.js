import { expect, test } from 'vitest';
import { signUp } from '../support/pages.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const TIGHT = signUp({ field: 'maxlength="20"' });
const phrasesIn = (page) => page.locator('.phrase').allTextContents();

test('under a tight limit, a click on Fill gives words and a tail of 64 bits, and the card says so', async () => {
  const { page, card } = await app.offered(TIGHT);
  expect(await card.text()).toMatch(/5 random characters at the end/);
  expect(await card.bits()).toBeGreaterThanOrEqual(64);
  const shown = await card.phrase();
  await card.fill();
  await expect.poll(() => page.inputValue('#new')).toBe(shown);
  expect(shown).toMatch(/^([A-Z][a-z-]+){4}[^0Oo1lI]{5}$/);
});

test('the other forms are one click away with their true bits, and one can be made the default', async () => {
  const { card } = await app.offered(TIGHT);
  for (const form of ['Words only', 'Characters only']) {
    const promised = Number(/([\d.]+) bits/.exec((await card.buttons()).find((name) => name.startsWith(form)))[1]);
    await card.press(form);
    await expect.poll(card.bits).toBe(promised);
  }
  const chosen = await card.phrase();
  await card.press('Make this the default');
  await expect.poll(async () => (await app.stored('sync')).preferences?.belowFloor).toBe('characters');
  await expect.poll(card.buttons).not.toContain('Make this the default');
  expect(await card.phrase()).toBe(chosen);
  expect((await app.filled(TIGHT)).value).toHaveLength(chosen.length);
  expect((await app.filled(signUp())).value.split('-').length).toBeGreaterThanOrEqual(6);
});

test('a floor that was stored is kept, and four words still fill four words', async () => {
  await app.prefer({ floor: 40, words: 4 });
  expect(await (await app.offered(TIGHT)).card.text()).not.toContain('random character');
  await app.prefer({ words: 4 });
  expect(await (await app.filled(signUp())).card.bits()).toBe(54.9);
});

test('where even characters are weak, the card blames the site', async () => {
  const { card } = await app.offered(signUp({ field: 'maxlength="6"' }));
  expect(await card.text()).toContain("This site's rules allow nothing stronger");
});

test('the popup makes characters and PINs, with their true bits', async () => {
  const popup = await app.popup();
  await popup.getByRole('radio', { name: 'Characters' }).check();
  await popup.getByRole('spinbutton', { name: 'Length' }).fill('10');
  for (const name of ['Capitals', 'Digits', 'Symbols'])
    await popup.getByRole('checkbox', { name, exact: true }).uncheck();
  await popup.getByText('47.0 bits').waitFor();
  expect((await phrasesIn(popup)).filter((text) => /^[a-z]{10}$/.test(text))).toHaveLength(5);
  expect(await popup.getByRole('checkbox', { name: 'Small letters' }).isDisabled()).toBe(true);

  await popup.getByRole('radio', { name: 'PIN' }).check();
  await popup.getByRole('spinbutton', { name: 'Digits' }).fill('4');
  await popup.getByText('13.3 bits').waitFor();
  expect((await phrasesIn(popup)).filter((text) => /^\d{4}$/.test(text))).toHaveLength(5);
});

test('a mode chosen in options is what a page gets, within its rules', async () => {
  const options = await app.openOwn('options.html');
  await options.getByRole('radio', { name: 'Characters' }).check();
  await expect.poll(async () => (await app.stored('sync')).preferences?.mode).toBe('characters');
  const { value, card } = await app.filled(signUp({ field: 'maxlength="14"', hint: 'No special characters' }));
  expect(value).toMatch(/^[a-z\d]{14}$/i);
  expect(await card.text()).toContain('These rules change the length to 14');
});

test('"at least 100 bits" adds words, and holds on another list', async () => {
  const options = await app.openOwn('options.html');
  await options.getByRole('spinbutton', { name: 'At least, in bits' }).fill('100');
  await options.getByText('8 words are used, to reach 100 bits').waitFor();
  await options.getByRole('combobox', { name: 'Word list' }).selectOption('eff-short-1');
  await options.getByText('10 words are used, to reach 100 bits').waitFor();
  expect(await options.locator('.sample .strength').textContent()).toContain('103.3 bits');
});
