import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { expectAccessible } from '../../support/accessibility.js';
import { CHROME_BUILD, until } from '../../support/chromium.js';
import { launchFirefox } from '../../support/firefox.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const PHRASE = 'pastel-relock-exclusion-trend-chaps-zoom';
const firstBits = async (page) => /[\d.]+ bits/.exec(await page.evaluate(() => document.body.textContent))?.[0];

async function checking(text) {
  const page = await app.openOwn('check.html');
  const box = page.getByLabel('Password to check');
  await box.fill(text);
  await page.locator('[role=status] h2').waitFor();
  return { page, box };
}

test('rates a phrase, with three attackers, and keeps it masked until asked', async () => {
  const { page, box } = await checking(PHRASE);
  expect(await firstBits(page)).toBe('77.5 bits');
  expect(await page.innerText('main')).toMatch(
    /drawn at random.*Very strong.*second: 100\s+About 33 trillion years.*10 thousand\s+About 330 billion years.*100 billion\s+About 33 thousand years.*known list: EFF long/s,
  );
  expect(await page.content()).not.toMatch(/pastel|relock/);

  await page.getByLabel('Show the password').check();
  await box.fill('<img>Password1987');
  await page.getByText('A date or a year').waitFor();
  expect(await page.innerText('.sample')).toBe('<img>Password1987');
  expect([await box.getAttribute('type'), await page.locator('main img').count()]).toEqual(['password', 1]);
  await page.getByRole('button', { name: 'Make a stronger phrase' }).click();
  await expectAccessible(page);
});

test('gives a saying no figure, grade or time, says why, and offers a phrase', async () => {
  const { page, box } = await checking('Mary had a little lamb its fleece was white as snow');
  await page.getByRole('button', { name: 'Make a stronger phrase' }).click();
  await page.getByRole('button', { name: 'Copy' }).waitFor();
  const text = await page.textContent('main');
  expect(text).toMatch(/a person's choice.*cannot be counted/);
  expect(text).not.toMatch(/\d bits|Strong|\byears\b/);
  expect(await page.locator('.gauge').count()).toBe(0);
  await expectAccessible(page);

  await box.fill('Sunshine2024!');
  await page.getByText('so it is easy to guess').waitFor();
  expect(await page.locator('.strength').first().innerText()).toContain('Weak');
  expect(await page.textContent('main')).not.toContain('time to crack');
});

test('shows no figure for an older text, and refuses a long one at once', async () => {
  const { page, box } = await checking(PHRASE);
  await page.getByRole('button', { name: 'Make a stronger phrase' }).click();
  // Only microtasks run between the input and the reading, so the worker cannot have answered.
  const justAfter = (text) =>
    box.evaluate(async (input, value) => {
      input.value = value;
      input.dispatchEvent(new Event('input'));
      for (let turn = 0; turn < 10; turn++) await null;
      return document.body.textContent;
    }, text);
  expect(await justAfter('x7#Kq9!m'.repeat(32))).not.toMatch(/\d bits|too long/);
  await justAfter('password');
  await until(() => firstBits(page), 'a rating');
  expect(await page.locator('.strength').first().innerText()).toContain('Weak');
  const refused = await justAfter('a'.repeat(257));
  expect(refused).toContain('The limit is 256 characters');
  expect(refused).not.toMatch(/\d bits/);
});

test('knows a list that is imported while it is open', async () => {
  const words = Array.from({ length: 64 }, (_, n) => `${'bdfgjklp'[n % 8]}uvx${'bdfgjklp'[n >> 3]}oq`);
  const { page } = await checking([30, 3, 61, 17, 44].map((place) => words[place]).join(' '));
  await app.inWorker(
    (lines) =>
      chrome.storage.local.set({
        lists: { version: 1, byId: { 'own-odd': { name: 'Odd', size: 64, fitForDice: true } } },
        'list:own-odd': { version: 1, words: lines, fitForDice: true },
      }),
    words.join('\n'),
  );
  await page.getByText('known list: Odd').waitFor();
  expect(await firstBits(page)).toBe('30.0 bits');
});

test('offers a stronger phrase to copy and practise, and keeps nothing anywhere', async () => {
  const { page, box } = await checking(PHRASE);
  const requests = [];
  app.context.on('request', (request) => requests.push(request.url()));
  await page.getByLabel('Show the password').check();
  await box.press('Enter');
  await page.getByRole('button', { name: 'Make a stronger phrase' }).click();
  const stronger = await page.locator('.phrase').last().innerText();
  expect(await page.locator('.strength').last().innerText()).toContain('90.4 bits');
  await page.getByRole('button', { name: 'Copy' }).click();
  await page.getByText('Copied.').waitFor();
  expect(await app.clipboard()).toBe(stronger);
  await page.getByRole('button', { name: 'Practice' }).click();
  const practice = await until(() => app.context.pages().find((one) => one.url().includes('practice')), 'practice');
  await expect.poll(() => practice.textContent('body')).toContain(stronger.split('-')[0]);

  const kept = await page.evaluate(async () => ({
    web: [
      localStorage.length,
      sessionStorage.length,
      (await indexedDB.databases()).length,
      (await caches.keys()).length,
    ],
    history: [history.state, location.search + location.hash, document.cookie, document.title],
  }));
  expect(kept).toEqual({ web: [0, 0, 0, 0], history: [null, '', '', 'Check a password'] });
  const areas = await Promise.all(['local', 'sync', 'session'].map(app.stored));
  const traces = JSON.stringify([areas, requests, app.context.pages().map((one) => one.url())]);
  expect(traces).not.toContain('relock');
  expect(traces).not.toContain(stronger);
  await page.reload();
  expect(await box.inputValue()).toBe('');
});

test('neither the popup nor the scripts of a page hold any of its code', async () => {
  const loaded = [];
  app.context.on('request', (request) => loaded.push(new URL(request.url()).pathname));
  await app.popup();
  const scripts = loaded.filter((path) => path.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(0);
  expect(loaded.filter((path) => path.includes('check'))).toEqual([]);

  const codeOf = (paths) => paths.map((path) => readFileSync(CHROME_BUILD + path, 'utf8')).join();
  const own = codeOf(['/check-worker.js', /\/chunks\/check-[^"]+/.exec(codeOf(['/check.html']))[0]]);
  const others = codeOf([...scripts, '/content-script.js', '/sentinel.js', '/after-fill.js', '/background.js']);
  // A name from zxcvbn, from lib/rating and from the page.
  for (const name of ['bruteforce', 'isNarrowed', 'check-worker'])
    expect([name, own.includes(name), others.includes(name)]).toEqual([name, true, false]);
});

test('rates a phrase in Firefox', async () => {
  const firefox = await launchFirefox();
  onTestFinished(() => firefox.close());
  const page = await firefox.openOwn('check.html', '#password');
  await page.evaluate((value) => {
    Object.assign(document.querySelector('#password'), { value }).dispatchEvent(new Event('input'));
  }, PHRASE);
  expect(await until(() => firstBits(page), 'a rating')).toBe('77.5 bits');
});
