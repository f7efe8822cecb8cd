import { expect, test } from 'vitest';
import { signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const attributes = (page) =>
  page.$eval('#new', (field) => ['autocomplete', 'spellcheck'].map((name) => field.getAttribute(name)));
const setType = (page, type) =>
  page.$$eval('#new, #confirm', (fields, to) => fields.map((field) => field.setAttribute('type', to)), type);

test("a field has the page's attributes while it is masked, and again after Undo", async () => {
  const { page, card } = await app.filled(signUp({ field: 'autocomplete="new-password"' }));
  const markup = await page.innerHTML('form');
  expect(await attributes(page)).toEqual(['new-password', null]);
  await setType(page, 'text');
  expect(await attributes(page)).toEqual(['off', 'false']);
  await setType(page, 'password');
  expect(await attributes(page)).toEqual(['new-password', null]);
  await setType(page, 'text');
  await page.click('#new');
  await card.press('Undo');
  await expect.poll(() => page.inputValue('#new')).toBe('');
  await setType(page, 'password');
  expect(await page.innerHTML('form')).toBe(markup);
});

test('a shown field that only its autocomplete marks still shares each new phrase with its confirmation', async () => {
  const box = (name) => `<p><input class="${name}" autocomplete="new-password">`;
  const { page, card, value } = await app.filled(`<form>${box('a')}${box('b')}</form>`, '.a');
  await expect.poll(() => page.inputValue('.b')).toBe(value);
  await card.fill('Another');
  await expect.poll(() => page.inputValue('.b')).not.toBe(value);
  expect(await page.inputValue('.a')).toBe(await page.inputValue('.b'));
  await card.press('Undo');
  await expect.poll(() => page.getAttribute('.a', 'autocomplete')).toBe('new-password');
});

test('a page that puts its attribute back at each change does not hang', async () => {
  const { page, value } = await app.filled(`<input id="new" autocomplete="on"><script>
    const field = document.querySelector('#new');
    new MutationObserver(() => field.autocomplete === 'on' || (field.autocomplete = 'on')).observe(field, { attributes: true });
  </script>`);
  expect(await page.inputValue('#new')).toBe(value);
});
