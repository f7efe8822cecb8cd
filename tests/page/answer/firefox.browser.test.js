import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { HOST } from '../../support/card.js';
import { pause, until } from '../../support/chromium.js';
import { launchFirefox } from '../../support/firefox.js';
import { signUp } from '../../support/pages.js';

let app;
beforeAll(async () => {
  app = await launchFirefox();
});
afterAll(() => app.close());

/** Clicks the field, reaches Fill with Tab, and returns what was filled. */
async function fill(page) {
  const value = () => page.$eval('#new', (field) => field.value);
  const before = await value();
  await page.click('#new');
  await until(() => page.evaluate((host) => !!document.querySelector(host), HOST), 'the card');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await until(async () => (await value()) !== before, 'the fill');
  return value();
}

test('a refusal in a page that comes back is learnt from, although its message is cleared on focus', async () => {
  const after = "<script>document.querySelector('#new').onfocus = () => { hint.textContent = '' }</script>";
  const page = await app.open(signUp());
  app.serve(
    'http://shop.example/welcome',
    signUp({ after, hint: 'The password is too long (maximum is 20 characters).' }),
  );
  expect((await fill(page)).length).toBeGreaterThan(20);
  await pause(300);
  await Promise.all([page.waitForNavigation(), page.click('#submit')]);
  await pause(300);
  expect((await fill(page)).length).toBeLessThanOrEqual(20);
});

test('rules that one page tells one at a time add up', async () => {
  app.serve(
    'http://other.example/',
    readFileSync(new URL('../pages/one-error-at-a-time.html', import.meta.url), 'utf8'),
  );
  const page = await app.open('');
  await page.goto('http://other.example/');
  for (let tries = 0; tries < 3 && (await page.$('#new')); tries++) {
    await fill(page);
    await page.click('button');
    await pause(600);
  }
  expect(await page.evaluate(() => document.body.textContent)).toBe('Welcome');
});
