import { afterAll, beforeAll, expect, test } from 'vitest';
import { framing, inShadowRoots, MODAL, PLAIN, STRICT_CSP } from '../support/awkward-pages.js';
import { HOST, outlastOffers } from '../support/card.js';
import { until } from '../support/chromium.js';
import { launchFirefox } from '../support/firefox.js';
import { login, signUp } from '../support/pages.js';
import { wordsIn } from '../support/uses.js';

let app;
beforeAll(async () => {
  app = await launchFirefox();
});
afterAll(() => app.close());

const values = (frame) =>
  frame.evaluate(() => (window.fields ?? [...document.querySelectorAll('[type=password]')]).map(({ value }) => value));
const textsOf = (page, selector) =>
  page.evaluate((wanted) => [...document.querySelectorAll(wanted)].map(({ textContent }) => textContent), selector);

async function pasted() {
  const page = await app.open('<textarea>|</textarea>');
  await page.click('textarea');
  await app.inChrome("goDoCommand('cmd_paste')");
  // A key after the paste arrives after it too, so that an empty clipboard can be told from a slow one.
  await page.keyboard.type('|');
  return page.$eval('textarea', ({ value }) => value.slice(1, -1));
}

/** The card's first stop is Fill. */
async function acceptOffer(page, frame = page) {
  await until(() => frame.evaluate((host) => !!document.querySelector(host), HOST), 'the card');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await until(async () => (await values(frame))[1], 'a fill');
  const [value, confirm] = await values(frame);
  expect(confirm).toBe(value);
  return value;
}

async function rightClickFill(page) {
  await page.click('#new', { button: 'right' });
  await app.chooseMenuItem();
  await until(async () => (await values(page))[1], 'a fill');
  return values(page);
}

test('the popup shows five phrases at 77.5 bits, and copies one', async () => {
  const popup = await app.openOwn('popup.html', '.phrase');
  const phrases = await textsOf(popup, '.phrase');
  expect(phrases.map(wordsIn)).toEqual([6, 6, 6, 6, 6]);
  expect((await textsOf(popup, '.strength'))[0]).toContain('77.5 bits');
  await popup.click('[aria-label="Copy phrase 2"]');
  await until(async () => (await textsOf(popup, '[role=status]')).join().includes('Copied'), 'the copy');
  await expect.poll(pasted).toBe(phrases[1]);
});

test('right-click fills both fields of a sign-up form, which then submits', async () => {
  const page = await app.open(PLAIN);
  const [value, confirm] = await rightClickFill(page);
  expect([wordsIn(value), confirm]).toEqual([6, value]);
  await page.click('#submit');
  await expect.poll(() => page.url()).toContain('/welcome');
});

test('the popup fills the page under it, and Recent has the phrase', async () => {
  const page = await app.open(signUp({ hint: 'At most 24 characters' }));
  const popup = await app.openOwn('popup.html', '[aria-label="Fill phrase 1"]', page);
  const [shown] = await textsOf(popup, 'ol .phrase');
  expect(shown.length).toBeLessThanOrEqual(24);
  await popup.evaluate(() => document.querySelector('[aria-label="Fill phrase 1"]').click());
  await expect.poll(() => values(page)).toEqual([shown, shown]);
  await until(async () => (await textsOf(popup, '.fate')).includes('Filled'), 'its mark');
  const { recent } = await popup.evaluate(() => browser.storage.session.get('recent'));
  expect(recent[0]).toMatchObject({ text: shown, origin: 'http://shop.example' });
});

test.each([
  ['sibling open shadow roots', inShadowRoots('open', false)],
  ['a closed shadow root', inShadowRoots('closed', true)],
  ['a modal dialog', MODAL],
])('the offer fills fields in %s', async (_, html) => {
  const page = await app.open(html);
  await page.evaluate(() => window.fields[0].focus());
  expect(wordsIn(await acceptOffer(page))).toBe(6);
});

test('the offer fills fields in a cross-origin frame', async () => {
  app.serve('http://accounts.example/join', PLAIN);
  const page = await app.open(framing('http://accounts.example/join'));
  const frame = await until(() => page.frames().find((each) => each.url().includes('accounts')), 'the frame');
  await frame.click('#new');
  expect(wordsIn(await acceptOffer(page, frame))).toBe(6);
});

test('under a strict CSP the card is styled, and stands beside the field', async () => {
  const page = await app.open(signUp(), STRICT_CSP);
  await page.click('#new');
  // The card keeps clear of the browser's own menu, which may be wider than the field.
  const measureCard = (host) => {
    const { right, top } = document.querySelector('#new').getBoundingClientRect();
    const beside = Array.from({ length: innerWidth - right }, (_, step) => right + step);
    return beside.filter((x) => document.elementFromPoint(x, top + 10)?.matches(host)).length;
  };
  await page.$eval('form', (form) =>
    form.replaceChildren(
      ...[...form.querySelectorAll('#new, #confirm')].flatMap((input) => [input, document.createElement('hr')]),
    ),
  );
  await page.click('#new');
  await expect.poll(() => page.evaluate(measureCard, HOST)).toBeCloseTo(340, -1);
});

test('there is no offer on a login, as there is on a sign-up', async () => {
  const own = await app.openOwn('why.html', 'h1');
  const isOffered = async (html, selector) => {
    const page = await app.open(html);
    await page.click(selector);
    await own.evaluate(outlastOffers);
    return (await page.$(HOST)) !== null;
  };
  // The sign-up shows that the wait is long enough.
  expect([await isOffered(login(), '#current'), await isOffered(signUp(), '#new')]).toEqual([false, true]);
});

test('a word count set in options governs the next fill', async () => {
  const options = await app.openOwn('options.html', 'input');
  await options.click('input[type=number]', { count: 3 });
  await options.keyboard.type('8');
  await until(async () => (await textsOf(options, '.toasts > p'))[0] === 'Saved', 'saving');
  expect(wordsIn((await rightClickFill(await app.open(PLAIN)))[0])).toBe(8);
});

test('the welcome page has the real card, and a copy in the popup reaches Recent', async () => {
  const welcome = await app.openOwn('welcome.html', '#trial');
  await welcome.click('#trial');
  await until(() => welcome.$(HOST), 'the card');
  await welcome.keyboard.press('Tab');
  await welcome.keyboard.press('Enter');
  expect(wordsIn(await until(() => welcome.$eval('#trial', ({ value }) => value), 'a fill'))).toBeGreaterThanOrEqual(6);

  const popup = await app.openOwn('popup.html', 'ol .phrase');
  await popup.click('[aria-label="Copy phrase 1"]');
  const newest = () => popup.evaluate(async () => (await browser.storage.session.get('recent')).recent[0]);
  await expect
    .poll(newest)
    .toMatchObject({ exits: [{ way: 'copied' }], text: (await textsOf(popup, 'ol .phrase'))[0] });
});

test('the dice page turns rolls into words', async () => {
  const dice = await app.openOwn('dice.html', 'textarea');
  await dice.type('textarea', '43651 51263 26144');
  await expect.poll(() => textsOf(dice, '.phrase')).toEqual(['pastel-relock-exclusion']);
});

test('a list in UTF-16 is imported, and governs the next fill', async () => {
  const words = Array.from({ length: 40 }, (_, place) => `mot${'é'.repeat(place + 1)}`);
  const options = await app.openOwn('options.html', 'input[type=file]');
  await options.evaluate(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint16Array.from(text, (char) => char.charCodeAt(0))], 'mots.txt'));
      const input = Object.assign(document.querySelector('input[type=file]'), { files: transfer.files });
      input.dispatchEvent(new Event('change'));
    },
    `\ufeff${words.join('\r\n')}`,
  );
  await expect.poll(() => textsOf(options, '.sample[role=status] strong')).toEqual(['40 words']);
  await options.click('.import-actions button:nth-child(2)');
  await until(async () => (await textsOf(options, '.toasts > p'))[0] === 'Saved', 'saving');
  const [value] = await rightClickFill(await app.open(PLAIN));
  expect(value).toMatch(/^Moté+\d?(-moté+\d?)+$/);
});

test('the clipboard is cleared once the user has asked for that', async () => {
  await app.inChrome("Services.prefs.setBoolPref('extensions.webextOptionalPermissionPrompts', false)");
  const options = await app.openOwn('options.html', 'select');
  await options.evaluate(() =>
    browser.runtime.sendMessage({ type: 'savePreferences', changes: { clipboardSeconds: 30 } }),
  );
  await options.locator('.warning button').click();
  await until(async () => !(await options.$('.warning button')), 'the permission');

  const popup = await app.openOwn('popup.html', '.phrase');
  await popup.click('[aria-label="Copy phrase 1"]');
  await until(() => popup.evaluate(() => browser.alarms.get('clear-clipboard')), 'the alarm');
  await expect.poll(pasted).toBe((await textsOf(popup, 'ol .phrase'))[0]);
  await popup.evaluate(() => browser.alarms.create('clear-clipboard', { when: Date.now() }));
  await expect.poll(pasted).toBe('');
});
