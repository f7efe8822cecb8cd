import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveDemo } from '../../scripts/demo.js';
import { cardOf } from '../support/card.js';
import { launch, until } from '../support/chromium.js';
import { login, signUp } from '../support/pages.js';
import { buildWith, scratchFolder } from '../support/scratch.js';
import { sharedChromium } from '../support/suite.js';
import { copyFromPopup, fillAndSubmit, setWords, wordsIn } from '../support/uses.js';

const app = sharedChromium();

test('the popup shows five phrases at 77.5 bits, and copies one', () => copyFromPopup(app));

test('right-click fills both fields of a sign-up form, which then submits', async () => {
  expect(wordsIn(await fillAndSubmit(app))).toBe(6);
});

test('a word count set in options governs the next fill, after the worker stops and the browser restarts', async () => {
  const profile = scratchFolder();
  let own = await launch({ profile });
  onTestFinished(() => own.close());
  await setWords(own, 8);
  expect(wordsIn(await fillAndSubmit(own))).toBe(8);

  const page = await own.open(signUp());
  await own.stopWorker(page);
  await page.click('#new');
  await (await cardOf(page)).fill();
  expect(wordsIn(await page.inputValue('#new'))).toBe(8);

  await own.close();
  own = await launch({ profile });
  expect(wordsIn(await fillAndSubmit(own))).toBe(8);
});

test('a Chrome that has no `browser` of its own gets the polyfill, on sites and on the welcome page', async () => {
  const extension = buildWith(() => undefined);
  const [shared] = readdirSync(join(extension, 'chunks')).filter((name) => name.startsWith('shared-'));
  for (const path of ['background.js', 'sentinel.js', `chunks/${shared}`].map((name) => join(extension, name)))
    writeFileSync(path, `delete globalThis.browser;\n${readFileSync(path, 'utf8')}`);
  const old = await launch({ extension });
  onTestFinished(() => old.close());
  expect(await old.inWorker(() => 'browser' in globalThis)).toBe(false);
  await copyFromPopup(old);
  expect(wordsIn(await fillAndSubmit(old))).toBe(6);
  const welcome = await old.openOwn('welcome.html');
  await welcome.click('#trial');
  await (await cardOf(welcome)).fill();
  expect(wordsIn(await welcome.inputValue('#trial'))).toBe(6);
  expect(await welcome.locator('script[src="/browser-polyfill.js"]').count()).toBe(1);
});

test('a passwordrules attribute is met, and the card says what was adjusted', async () => {
  const field = 'passwordrules="required: upper; required: digit; required: [!#]; allowed: lower, [.]; maxlength: 30"';
  const { value, card } = await app.filled(signUp({ field }));
  expect(value).toMatch(/^(?=.*[A-Z])(?=.*\d)(?=.*[!#])[A-Za-z\d!#.]{1,30}$/);
  expect(await card.text()).toMatch(/^Wordroll.*Fitted to this site: 30 characters at most/);
  await card.press('Details');
  const details = await card.text();
  for (const text of ['needs a capital', 'needs a digit', 'needs one of !#', 'no separator'])
    expect(details).toContain(text);
  expect(details).not.toMatch(/a–z|floor|attribute/);
});

test('the card writes nothing until asked, then exactly what it shows', async () => {
  const { page, card } = await app.offered(signUp());
  const first = await card.phrase();
  await card.fill('Another');
  const second = await card.phrase();
  expect(second).not.toBe(first);
  expect(await page.inputValue('#new')).toBe('');
  await card.fill();
  expect([await page.inputValue('#new'), await page.inputValue('#confirm')]).toEqual([second, second]);
  expect(second).toMatch(/^[A-Z][a-z-]+\d[a-z-]*$/);
  expect(await card.bits()).toBe(80.8);
});

test('Another after Copy refills and says that the copy is stale; Undo brings back what was typed', async () => {
  const page = await app.open(signUp());
  await page.locator('#new').pressSequentially('my own');
  await app.menu(page);
  const card = await cardOf(page);
  await card.press('Copy');
  const copied = await page.inputValue('#new');
  await expect.poll(card.text).toContain('Copied.');
  await card.fill('Another');
  expect(await card.text()).toContain('your copy is stale');
  expect(await page.inputValue('#confirm')).toBe(await card.phrase());
  await card.press('Undo');
  expect([await page.inputValue('#new'), await page.inputValue('#confirm')]).toEqual(['my own', '']);
  expect(await app.clipboard()).toBe(copied);
});

test('the shortcut fills the focused field', async () => {
  const page = await app.open(signUp());
  await page.focus('#confirm');
  await app.shortcut(page);
  await expect.poll(() => page.inputValue('#new')).toMatch(/-/);
});

test('the popup fits its phrases to the page, and fills the one shown', async () => {
  const page = await app.open(signUp({ field: 'maxlength="24"' }));
  const popup = await app.popup(page);
  await popup.getByText('Fitted to the password field on shop.example').waitFor();
  const shown = await popup.locator('.phrase').allTextContents();
  expect(shown.every(({ length }) => length <= 24)).toBe(true);
  await popup.getByRole('button', { name: 'Fill phrase 3' }).click();
  await popup.getByText('Filled.').waitFor();
  expect([await page.inputValue('#new'), await page.inputValue('#confirm')]).toEqual([shown[2], shown[2]]);
});

test('right-click fills any text field, and warns on a login', async () => {
  const text = await app.filled('<input id="new">');
  expect(wordsIn(text.value)).toBe(6);
  const { card } = await app.filled(login(), '#current');
  expect(await card.text()).toContain('looks like a login');
});

test('a very short limit gets labelled random characters, with words one click away', async () => {
  const { page, value, card } = await app.filled(signUp({ field: 'maxlength="10"' }));
  expect(value).toHaveLength(10);
  expect(await card.text()).toContain('Random characters');
  await card.fill('Words only');
  expect(await page.inputValue('#new')).toMatch(/^([A-Z][a-z-]+\d?)+$/);
  expect(await card.text()).toMatch(/Weak.*Characters only/);
});

test('a change in options reaches an open card and an open popup', async () => {
  const options = await app.openOwn('options.html');
  const popup = await app.popup();
  const { card } = await app.offered(signUp());
  await options.getByRole('spinbutton', { name: 'Words' }).fill('8');
  await popup.getByText('103.3 bits').waitFor();
  await expect.poll(card.bits).toBe(106.6);
});

test('every set of rules on the demo page accepts the fill', async () => {
  const { url, server } = await serveDemo();
  onTestFinished(() => void server.close());
  const page = await app.context.newPage();
  await page.goto(url);
  for (let index = 0; index < (await page.locator('option').count()); index++) {
    await page.selectOption('select', { index });
    await page.focus('#password');
    await app.menu(page);
    await until(() => page.inputValue('#confirm'), 'a fill');
    await page.click('button');
    expect(await page.textContent('output')).toMatch(/^Accepted/);
  }
});
