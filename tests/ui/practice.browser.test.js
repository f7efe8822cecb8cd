import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/accessibility.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const PHRASE = 'pastel-relock-exclusion';

/** Types into whatever has the focus, as a user does who never reaches for the mouse. */
async function enter(page, ...texts) {
  for (const text of texts) {
    await page.locator('input:focus').fill(text);
    await page.keyboard.press('Enter');
  }
}
const told = (page, text) => page.getByRole('status').getByText(text).waitFor();

async function calendarFrom(page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save as a calendar file' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('wordroll-practice.ics');
  return readFileSync(await download.path(), 'utf8');
}

/** Every place where the page or the extension could keep something. */
async function traces(page) {
  const { entries } = await (await app.context.newCDPSession(page)).send('Page.getNavigationHistory');
  return {
    // Emptying Recent leaves empty lists and a random stamp behind.
    extension: (await Promise.all(['session', 'local', 'sync'].map(app.stored))).flatMap(({ stamp, ...area }) =>
      Object.values(area).flat(),
    ),
    history: entries.flatMap(({ url, title }) =>
      url.startsWith(app.origin) ? `${title} ${url.slice(app.origin.length)}` : [],
    ),
    page: await page.evaluate(async () =>
      [
        ...Object.keys(localStorage),
        ...Object.keys(sessionStorage),
        ...(await indexedDB.databases()),
        ...(await caches.keys()),
        ...navigation.entries().map((entry) => entry.getState()),
        history.state,
        document.cookie,
        window.name,
      ].filter(Boolean),
    ),
  };
}

test('a phrase of the user’s own is learnt, with praise only for a try without help', async () => {
  const page = await app.openOwn('practice.html');
  await enter(page, 'x'.repeat(257));
  await told(page, 'over the limit of 256');
  await enter(page, PHRASE, 'pastel-pastel-relock-exclusion ');
  await told(page, 'You typed word 1 twice. Check for a space');
  expect(await page.locator('mark').count()).toBe(0);
  await enter(page, 'PASTEL RELOCK EXCLUSION');
  await told(page, 'Caps Lock seems to be on. Check the separator after words 1 and 2.');
  await enter(page, PHRASE, PHRASE, PHRASE, PHRASE, '');
  await told(page, 'Type the phrase first.');
  expect(await page.textContent('.phrase')).toBe('');

  await enter(page, 'pastel-relax-exclusion');
  expect(await page.locator('mark').allTextContents()).toEqual(['relock-']);
  await enter(page, PHRASE);
  await told(page, 'Right, with help.');
  expect(await page.textContent('main')).not.toMatch(/no help at all|calendar|relock/);
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await page.inputValue('input')).toBe('');

  await page.keyboard.insertText(PHRASE);
  for (const key of 'AXV') await page.keyboard.press(`ControlOrMeta+${key}`);
  await told(page, 'Pasting is not remembering.');
  expect(await page.inputValue('input')).toBe('');
  await enter(page, PHRASE);
  await told(page, 'with no help at all');
  expect(await traces(page)).toEqual({ extension: [], history: ['Practice /practice.html'], page: [] });
  await expectAccessible(page);
});

test('rolls, their practice and its calendar leave no trace, and the calendar is the same for any phrase', async () => {
  const page = await app.openOwn('dice.html');
  await page.getByRole('textbox', { name: 'Dice rolls' }).fill('43651 51263 26144');
  await page.getByRole('button', { name: 'Practice' }).click();
  await enter(page, ...Array(5).fill(PHRASE));
  const calendar = await calendarFrom(page);
  expect(await traces(page)).toEqual({
    extension: [],
    history: ['Roll real dice /dice.html', 'Roll real dice /dice.html#practice'],
    page: [],
  });
  await page.reload();
  expect(await page.getByRole('textbox', { name: 'Dice rolls' }).inputValue()).toBe('');

  const other = await app.openOwn('practice.html');
  await enter(other, ...Array(6).fill('4821'));
  const timeless = (text) => text.replace(/^(UID|DTSTAMP|DTSTART):[\w-]+/gm, '');
  expect(timeless(await calendarFrom(other))).toBe(timeless(calendar));
  expect(calendar.replaceAll('\r\n ', '')).toContain(`URL:${app.origin}/practice.html#recall\r\n`);
});

test('after a reminder, what is remembered is compared with the user’s copy', async () => {
  const page = await app.openOwn('practice.html');
  await expectAccessible(page);
  // That check ends in forced colours, where axe cannot tell what is painted.
  await page.emulateMedia({ forcedColors: 'none' });
  await page.getByRole('link', { name: 'Test my memory' }).click();
  await page.getByLabel('Type the phrase from memory').waitFor();
  await enter(page, 'pastel-exclusion');
  await page.getByLabel('from your copy').waitFor();
  expect([await page.inputValue('input'), (await page.content()).includes('pastel')]).toEqual(['', false]);
  await enter(page, `${PHRASE} `);
  await page.getByText('You left out word 2.').waitFor();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Practice' }).click();
  await page.getByText('Round 1 of 5').waitFor();

  await page.reload();
  await enter(page, PHRASE, PHRASE);
  await page.getByText('matches your copy').waitFor();
  expect(await traces(page)).toEqual({
    extension: [],
    history: ['Practice /practice.html', 'Practice /practice.html#recall'],
    page: [],
  });
});
