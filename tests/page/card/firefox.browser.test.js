import { afterAll, beforeAll, expect, test } from 'vitest';
import { HOST } from '../../support/card.js';
import { pause, until } from '../../support/chromium.js';
import { launchFirefox } from '../../support/firefox.js';
import { COVERS, faultPage, headlessUiPages, WATCHED_PANEL } from '../../support/panels.js';

let app;
beforeAll(async () => {
  app = await launchFirefox();
});
afterAll(() => app.close());

const headless = await headlessUiPages();
const values = (page) => page.$$eval('[type=password]', (fields) => fields.map(({ value }) => value));

/** Clicks the field, and finds Fill in the card's lower left corner. */
async function offered(html) {
  const page = await app.open(html);
  if (html.startsWith('<div id="app"')) await (await page.waitForSelector('#open')).click();
  await (await page.waitForSelector('#new')).click();
  const findFill = (host) => {
    const isCard = (x, y) => document.elementFromPoint(x, y)?.matches(host);
    for (let y = innerHeight; y > 0; y -= 4)
      for (let x = 0; x < innerWidth; x += 40) {
        if (!isCard(x, y)) continue;
        while (isCard(x - 1, y - 20)) x--;
        return [x + 30, y - 26];
      }
  };
  return { page, fill: await until(() => page.evaluate(findFill, HOST), 'the card') };
}

test.each([
  ['a dialog that closes on a press outside', faultPage('dialog-closes')],
  ['an unmarked panel with every kind of listener', WATCHED_PANEL],
  ["Headless UI's dialog", headless.dialog],
  ['a page that covers nothing', faultPage('covered-card')],
])('a click on Fill fills %s', async (_, html) => {
  const { page, fill } = await offered(html);
  await page.mouse.click(...fill);
  await pause(200);
  const [value, confirm] = await values(page);
  expect([value.length > 20, confirm]).toEqual([true, value]);
});

test.each(Object.keys(COVERS))('a click through %s fills nothing, and the keyboard still does', async (name) => {
  const { page, fill } = await offered(faultPage('covered-card'));
  await page.evaluate(COVERS[name]);
  await page.mouse.click(...fill);
  expect(await values(page)).toEqual(['', '']);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  expect((await values(page))[0].length).toBeGreaterThan(20);
});

test('a click on a card that a filter has made invisible fills nothing', async () => {
  const { page, fill } = await offered(faultPage('covered-card'));
  await page.evaluate(() => document.documentElement.style.setProperty('filter', 'opacity(0)'));
  await page.mouse.click(...fill);
  expect(await values(page)).toEqual(['', '']);
  await page.evaluate(() => document.documentElement.style.setProperty('filter', 'invert(1)'));
  await page.mouse.click(...fill);
  expect((await values(page))[0].length).toBeGreaterThan(20);
});
