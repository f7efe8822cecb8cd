import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { until } from '../../support/chromium.js';
import { signUp } from '../../support/pages.js';
import { fatesOf } from '../../support/recent.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const STALE = 'your copy is stale';
async function row(popup, number) {
  // Over a slow page, the first phrases are made without its rules.
  await popup.getByText('Fitted to').waitFor();
  return popup
    .locator('ol .phrase')
    .nth(number - 1)
    .textContent();
}

test('the card offers the phrase that was just copied for its site, and right-click fills it', async () => {
  const page = await app.open(signUp());
  const popup = await app.popup(page);
  const copied = await row(popup, 2);
  await popup.getByLabel('Copy phrase 2').click();
  await popup.close();
  await page.click('#new');
  const card = await cardOf(page);
  await expect.poll(card.text).toContain('the phrase that you just copied');
  expect(await card.phrase()).toBe(copied);
  await app.menu(page);
  await expect.poll(() => page.inputValue('#confirm')).toBe(copied);
  expect(await card.text()).not.toContain(STALE);
});

test('a copy is offered to no other site or tab, whose card warns after a fill', async () => {
  const popup = await app.popup(await app.open(signUp()));
  const copied = await row(popup, 1);
  await popup.getByLabel('Copy phrase 1').click();
  await popup.getByText('Copied.').waitFor();
  for (const url of ['https://other.example/', undefined]) {
    const { value, card } = await app.filled(signUp(), '#new', url);
    expect(value).not.toBe(copied);
    await expect.poll(card.text).toContain(STALE);
  }
});

test('with Recent off, no phrase is kept, and a stale copy is still noticed', async () => {
  await app.prefer({ recentMinutes: 0 });
  const page = await app.open(signUp());
  const popup = await app.popup(page);
  const copied = await row(popup, 1);
  await popup.getByLabel('Copy phrase 1').click();
  await popup.getByLabel('Fill phrase 1').click();
  await popup.getByText('Filled.').waitFor();
  expect(await popup.getByText(STALE).count()).toBe(0);
  await popup.getByLabel('Fill phrase 2').click();
  await popup.getByText(STALE).waitFor();
  expect(JSON.stringify(await app.stored('session'))).not.toContain(copied);
});

test('rules pasted over a form bind its card and right-click, and no other site', async () => {
  const page = await app.open(signUp());
  const popup = await app.popup(page);
  await popup.getByText('Presets and more settings').click();
  await popup.getByLabel('Site rules').fill('At most 22 characters');
  await popup.getByText(/Fitted to .*22 characters at most/).waitFor();
  await popup.close();
  await page.click('#new');
  await expect.poll((await cardOf(page)).text).toContain('22 characters at most');
  await app.menu(page);
  expect((await until(() => page.inputValue('#new'), 'a fill')).length).toBeLessThanOrEqual(22);

  app.serve('https://other.example/', signUp());
  await page.goto('https://other.example/');
  await page.focus('#new');
  await app.menu(page);
  expect((await until(() => page.inputValue('#new'), 'a fill')).length).toBeGreaterThan(22);
});

test.each([
  ['Large type for phrase 2', 'large', 'opened in large type', 'shown'],
  ['Practice phrase 2', 'practice', 'that you practised', 'practised'],
])('the phrase of "%s" is in Recent, and is the one that the card offers', async (button, name, why, fate) => {
  const page = await app.open(signUp());
  const popup = await app.popup(page);
  const phrase = await row(popup, 2);
  await popup.getByLabel(button).click();
  await until(() => app.context.pages().some((one) => one.url().endsWith(`${name}.html`)), 'its page');
  await page.bringToFront();
  await page.click('#new');
  const card = await cardOf(page);
  await expect.poll(card.text).toContain(why);
  expect([await card.phrase(), await fatesOf(app)]).toEqual([phrase, [fate]]);
});

test('a copy from large type is a copy like any other', async () => {
  const popup = await app.popup(await app.open(signUp()));
  await popup.getByLabel('Large type for phrase 1').click();
  const large = await until(() => app.context.pages().find((one) => one.url().endsWith('large.html')), 'large type');
  await large.locator('.phrase').click({ clickCount: 3 });
  await large.keyboard.press('ControlOrMeta+C');
  await expect.poll(() => fatesOf(app)).toEqual(['copied']);
  expect(await app.clipboard()).toBe(await row(popup, 1));
});
