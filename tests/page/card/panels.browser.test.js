import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { signUp } from '../../support/pages.js';
import { faultPage, headlessUiPages, WATCHED_PANEL } from '../../support/panels.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const headless = await headlessUiPages();

test.each([
  ['a dialog that closes on a press outside', faultPage('dialog-closes')],
  ['an unmarked panel with every kind of listener', WATCHED_PANEL],
  ["Headless UI's dialog", headless.dialog],
  ["Headless UI's popover", headless.popover],
])('%s stays open while the card is used, and still closes', async (_, html) => {
  const page = await app.open(html);
  if (html.startsWith('<div id="app"')) await page.click('#open');
  await page.click('#new');
  const card = await cardOf(page);
  await card.fill('Another');
  await card.fill();
  const phrase = await card.phrase();
  expect([await page.inputValue('#new'), await page.inputValue('#confirm')]).toEqual([phrase, phrase]);
  await card.press('Copy');
  await card.press('Undo');
  expect(await page.inputValue('#new')).toBe('');
  await card.adjust();
  await card.press('Minimum', 'spinbutton');
  await page.keyboard.type('12');
  await card.press('Save for this site');
  await expect.poll(card.text).toContain('Saved');
  await card.press('Close');
  expect([await card.isOpen(), await page.locator('#new').count()]).toEqual([false, 1]);
  await page.mouse.click(990, 690);
  await expect.poll(() => page.locator('#new').count()).toBe(0);
});

test('the card moves nothing on a page that styles last children', async () => {
  const page = await app.open(`<style>.group > :not(:last-child) { margin-bottom: 30px }</style><form><h1>Sign up</h1>
    <div class="group"><input id="new" type="password" autocomplete="new-password" style="display: block"></div><button>Sign up</button></form>`);
  const before = await page.locator('button').boundingBox();
  await page.click('#new');
  await (await cardOf(page)).opened();
  expect(await page.locator('button').boundingBox()).toEqual(before);
});

test('the card comes back when the page clears strangers out of its form', async () => {
  const { page, card } = await app.offered(signUp());
  await page.$eval('form', (form) => form.lastElementChild.remove());
  await card.fill();
  expect(await page.inputValue('#new')).toBe(await card.phrase());
});
