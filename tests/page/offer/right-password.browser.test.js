import { expect, onTestFinished, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { launch, pause, SITE, until } from '../../support/chromium.js';
import { login, signUp } from '../../support/pages.js';
import { fatesOf, faultPage, openOn, openRecent, recordsOf } from '../../support/recent.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const allValues = (page) => page.$$eval('input', (inputs) => inputs.map(({ value }) => value));
const fillButton = (rows) => rows.getByRole('button', { name: 'Fill', exact: true });

async function fillOn(page, selector = '#new') {
  await page.click(selector);
  const card = await cardOf(page);
  await card.fill();
  return { card, phrase: await card.phrase() };
}

async function signUpOn(name, origin = undefined) {
  const page = await openOn(app, faultPage(name), origin);
  const { phrase } = await fillOn(page);
  await Promise.all([page.waitForEvent('load'), page.click('#go')]);
  return { page, phrase };
}

test('Enter sends a phrase, and Recent names its account and field', async () => {
  const { page } = await app.filled(signUp());
  await page.keyboard.press('Enter');
  await expect.poll(() => fatesOf(app)).toEqual(['accepted']);
  expect(await (await openRecent(app, page)).rows.innerText()).toMatch(/shop\.example.*a@example\.com.*Password/s);
});

test('a stray key that is taken back, and a confirmation that is typed again, leave the phrase the live one', async () => {
  const { page, value } = await app.filled(signUp());
  await page.keyboard.press('x');
  await expect.poll(() => fatesOf(app)).toEqual(['replaced']);
  await page.keyboard.press('Backspace');
  await page.fill('#confirm', '');
  await page.keyboard.type(value);
  await page.keyboard.press('Enter');
  await expect.poll(() => fatesOf(app)).toEqual(['accepted']);
});

test('the record is there by the time that the field is written', async () => {
  const { page, card } = await app.offered(signUp());
  await card.press('Fill');
  await page.waitForFunction(() => document.querySelector('#new').value, null, { polling: 1 });
  await app.stopWorker(page);
  expect(await (await openRecent(app, page)).rows.innerText()).toContain('Filled');
});

test('a confirmation on the next page gets the same phrase', async () => {
  const { page, phrase } = await signUpOn('confirm-on-next-page');
  const { card } = await fillOn(page, '#confirm');
  expect([await page.inputValue('#confirm'), await card.buttons()]).toEqual([
    phrase,
    expect.not.arrayContaining(['Another']),
  ]);
  await page.click('#go');
  await expect.poll(() => fatesOf(app)).toEqual(['accepted']);
});

test.each([
  ['in a box of no size', (html) => html],
  [
    'that is clipped',
    (html) =>
      html.replace(/style="position[^"]*"|aria-hidden="true"/g, (found) =>
        found[0] === 's' ? 'style="position:absolute;clip:rect(0,0,0,0)"' : '',
      ),
  ],
  ['in a clear box', (html) => html.replace(/aria-hidden="true" style="[^"]*"/, 'style="opacity:0"')],
])('a decoy %s is never written', async (_, change) => {
  const page = await openOn(app, change(faultPage('decoy-field')));
  const { phrase } = await fillOn(page);
  expect(await allValues(page)).toEqual(['', '', '', phrase, phrase]);
});

test('a page that seals the value on blur has not lost it', async () => {
  const page = await openOn(app, faultPage('encrypts-on-blur'));
  const { phrase } = await fillOn(page);
  await page.click('#email');
  await pause(2200);
  await page.click('#go');
  expect(await page.textContent('#sent')).toContain(JSON.stringify([phrase, phrase]));
});

test('a PIN in one box a digit is filled as one PIN, in both rows', async () => {
  const page = await openOn(app, faultPage('pin-in-six-boxes'));
  const { card, phrase } = await fillOn(page);
  expect([phrase, await card.bits()]).toEqual([expect.stringMatching(/^\d{6}$/), 19.9]);
  expect(await allValues(page)).toEqual([...phrase, ...phrase]);
  await card.press('Undo');
  await expect.poll(() => allValues(page)).toEqual(Array(12).fill(''));
});

test("Recent's Fill writes where the cursor is, and a login changes nothing about a phrase", async () => {
  const { page, phrase: first } = await signUpOn('login-beside-sign-up');
  await page.click('#new');
  await (await cardOf(page)).press('Another');
  const { phrase: second } = await fillOn(page);
  await page.fill('#new', '');
  await expect.poll(() => fatesOf(app)).toEqual(['replaced', 'unknown']);
  await page.click('#login');
  const { rows } = await openRecent(app, page);
  for (const [row, phrase] of [
    [1, first],
    [0, second],
  ]) {
    await fillButton(rows).nth(row).click();
    await expect.poll(() => page.inputValue('#login')).toBe(phrase);
  }
  expect([await page.inputValue('#new'), await fatesOf(app)]).toEqual(['', ['replaced', 'unknown']]);
});

test("Recent fills the site's other hosts, lists them first, and says why it will not fill elsewhere", async () => {
  const { page, phrase } = await signUpOn('signup-then-other-subdomain', 'https://accounts.shop.test');
  await app.filled(signUp(), '#new', 'https://ann.github.io/');
  const { rows } = await openRecent(app, page);
  await fillButton(rows.first()).click();
  await expect.poll(() => page.inputValue('#login')).toBe(phrase);

  for (const [url, reason] of [
    ['http://www.shop.test/', 'not encrypted'],
    ['https://bob.github.io/', 'another site'],
  ]) {
    const { rows: others } = await openRecent(app, await app.open(login(), url));
    await others.getByText(reason).first().waitFor();
    expect(await fillButton(others).count()).toBe(0);
  }
});

test('on another host of its site, an entry never says that it was made for another site', async () => {
  const { page } = await signUpOn('signup-then-other-subdomain', 'https://accounts.shop.test');
  const popup = await app.popup(page);
  await popup.evaluate(() => {
    const recent = document.querySelector('#recent');
    window.said = '';
    const listen = () => Object.assign(window, { said: window.said + recent.textContent });
    new MutationObserver(listen).observe(recent, { childList: true, subtree: true, characterData: true });
  });
  await popup.getByRole('tab', { name: 'Recent' }).click();
  await fillButton(popup.locator('#recent li')).waitFor();
  expect(await popup.evaluate('said')).toMatch(/^(?!.*another site).*accounts\.shop\.test/s);
});

test('a login that is shorter than the phrase gets all of it, a warning, and no Another', async () => {
  const { page, phrase } = await signUpOn('login-shorter-than-signup');
  await page.$eval('#login', (field) => field.setAttribute('maxlength', 20));
  const { popup, rows } = await openRecent(app, page);
  await fillButton(rows).click();
  await popup
    .getByText(/limited to 20 characters: typing or pasting will be cut/)
    .last()
    .waitFor();
  expect(await page.inputValue('#login')).toBe(phrase);
  expect(await (await cardOf(page)).buttons()).toEqual(expect.not.arrayContaining(['Another']));
});

test.each([
  ['', /^(?!.*stale).*Filled\./s],
  ['maxlength="20"', /takes only 20 characters/],
])('a phrase that was copied before the form opened goes into a field with %j only if it fits', async (field, news) => {
  const early = await app.popup(await app.open('<p>Help'));
  await early.getByLabel('Copy phrase 1').click();
  const [{ text }] = await until(
    async () => ((await recordsOf(app)).length > 0 ? recordsOf(app) : undefined),
    'the copy',
  );
  const page = await app.open(signUp({ field }));
  const { popup, rows } = await openRecent(app, page);
  await fillButton(rows).click();
  await expect.poll(() => popup.locator('#recent .strip').innerText()).toMatch(news);
  expect(await (await cardOf(page)).text()).toMatch(news);
  expect(await page.inputValue('#confirm')).toBe(field ? '' : text);
});

test('the popup does not say Filled where only the confirm field was written', async () => {
  const page = await app.open(signUp({ field: 'value="mine"' }));
  await page.focus('#confirm');
  const popup = await app.popup(page);
  await popup.getByLabel('Fill phrase 1').click();
  await popup.getByText('holds a text of its own').waitFor();
  expect(await popup.getByText('Filled.').count()).toBe(0);
});

test('where the page cuts the phrase, the popup says so and makes shorter ones', async () => {
  const page = await app.open(faultPage('cut-on-blur').replace('onblur', 'oninput'));
  const popup = await app.popup(page);
  await popup.getByLabel('Fill phrase 1').click();
  await popup.getByText('cuts passwords at 16').waitFor();
  await expect
    .poll(async () => (await popup.locator('ol .phrase').first().textContent()).length)
    .toBeLessThanOrEqual(16);
});

test("rules pasted on a site's help page bind its card", async () => {
  const page = await app.open('<p>Help', `${SITE}/help`);
  const popup = await app.popup(page);
  await popup.getByText('Presets and more settings').click();
  await popup.getByLabel('Site rules').fill('At most 22 characters');
  await popup.getByText(/Fitted to .*22 characters at most/).waitFor();
  await popup.close();
  app.serve(`${SITE}/join`, signUp());
  await page.goto(`${SITE}/join`);
  expect((await fillOn(page)).phrase.length).toBeLessThanOrEqual(22);
});

test('the toolbar button is marked on the site of a sent phrase until that is saved, and updates wait as long', async () => {
  const { page } = await signUpOn('signup-then-other-subdomain', 'https://accounts.shop.test');
  const marks = () =>
    app.inWorker(async () => {
      const tabs = await chrome.tabs.query({ url: 'https://*/*' });
      return [
        ...(await Promise.all(tabs.map(({ id }) => chrome.action.getBadgeText({ tabId: id })))),
        await chrome.offscreen.hasDocument(),
      ];
    });
  await app.open('<p>Elsewhere', 'https://other.example/');
  await page.reload();
  await expect.poll(marks).toEqual(['•', '', true]);
  await (await openRecent(app, page)).rows.getByLabel('I have saved it').check();
  await expect.poll(marks).toEqual(['', '', false]);
});

test('"Keep nothing" can be undone', async () => {
  const { page, value } = await app.filled(signUp());
  const { popup, rows } = await openRecent(app, page);
  await popup.getByLabel('Keep filled and copied').selectOption('Keep nothing');
  await expect.poll(async () => JSON.stringify(await app.stored('session'))).not.toContain(value);
  await popup.getByRole('button', { name: /^Undo/ }).click();
  await rows.getByRole('button', { name: 'Show phrase' }).click();
  expect(await rows.locator('.phrase').textContent()).toBe(value);
});

test('a card that has lost its worker still shows and copies its phrase', async () => {
  const own = await launch();
  onTestFinished(() => own.close());
  const page = await own.open(signUp());
  const { card, phrase } = await fillOn(page);
  await own.inWorker(() => void setTimeout(() => chrome.runtime.reload()));
  await until(async () => {
    await page.click('#email');
    await page.click('#new');
    return (await card.text()).includes('was updated');
  }, 'the card to notice');
  await card.press('Copy');
  await expect.poll(card.text).toContain('Copied.');
  expect([await card.phrase(), await own.clipboard()]).toEqual([phrase, phrase]);
});
