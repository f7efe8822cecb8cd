import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { pause, SITE } from '../../support/chromium.js';
import { SECRET_SITES, signUpBlindly } from '../../support/measure-refusals.js';
import { signUp } from '../../support/pages.js';
import { serveSecretSite, WAYS } from '../../support/secret-site.js';
import { parseSite } from '../../support/site-checker.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const BANK = parseSite('minlength: 8; maxlength: 20; required: lower; required: digit; required: [!$]; allowed: upper');
const fault = (name) => readFileSync(new URL(`../pages/${name}.html`, import.meta.url), 'utf8');

test.each(WAYS.flatMap((way) => [true, false].map((saysWhy) => [way, saysWhy])))(
  'a refusal that is %s leads to a strong password that is accepted (it says why: %s)',
  async (way, saysWhy) => {
    const { tries } = await signUpBlindly(app, { site: BANK, way, saysWhy }, 3);
    expect(tries.map(({ accepted }) => accepted)).toEqual(saysWhy ? [false, false, true] : [false, true]);
    expect(Math.min(...tries.map(({ bits }) => bits))).toBeGreaterThanOrEqual(64);
  },
);

test.each(SECRET_SITES.filter((_, place) => place % 49 === 7))(
  'the secret rules of $domain are met within four tries',
  async (secret) => {
    expect(await signUpBlindly(app, { ...secret, saysWhy: true }, 4)).toMatchObject({
      accepted: true,
      fate: expect.stringMatching(/accepted|unknown/),
      underFloor: false,
    });
  },
);

/** Clicks the field, Fill and Submit, and returns the phrase that was sent. */
async function tryOnce(page, submit = '#submit') {
  await page.click('#new');
  const card = await cardOf(page);
  await card.fill();
  const phrase = await page.inputValue('#new');
  await page.click(submit);
  await pause(400);
  return phrase;
}

test('rules that are told one at a time add up', async () => {
  const page = await app.open(fault('one-error-at-a-time'));
  for (let tries = 0; tries < 3 && (await page.locator('#new').count()); tries++) await tryOnce(page, 'button');
  expect(await page.textContent('body')).toBe('Welcome');
});

test('the card quotes the objection and fills nothing; the popup shows the rule, Recent the refusal; and the rules can be kept', async () => {
  const origin = 'https://bank.example';
  await serveSecretSite(app.context, origin, { site: BANK, way: 'emptied', saysWhy: true });
  const page = await app.context.newPage();
  await page.goto(origin);
  const refused = await tryOnce(page);
  await page.click('#new');
  const card = await (await cardOf(page)).opened();
  expect(await card.text()).toMatch(
    /refused the last phrase.*not be longer than 20.*site's answers: 20 characters at most/,
  );
  expect(await card.buttons()).toContainEqual(expect.stringMatching(/^Words only/));
  expect(await page.inputValue('#new')).toBe('');

  const popup = await app.popup(page);
  await popup.getByText("From the site's answers: 20 characters at most").waitFor();
  await popup.getByText('Recent').first().click();
  await popup.getByRole('button', { name: 'Show phrase' }).click();
  expect(await popup.locator('#recent li').textContent()).toMatch(new RegExp(`Refused by the site.*${refused}`));
  expect(JSON.stringify([await app.stored('local'), await app.stored('sync')])).not.toContain('bank.example');

  await page.bringToFront();
  await tryOnce(page);
  await tryOnce(page);
  await (await cardOf(page)).press('Keep');
  await expect
    .poll(async () => (await app.stored('local')).sites?.hosts['bank.example'])
    .toMatchObject({ maxLength: 20, symbol: 'required' });
});

const comingBack = (change) => {
  app.serve(`${SITE}/welcome`, `<!doctype html>${change(signUp())}`);
  return app.open(signUp());
};
async function offeredOn(page) {
  await page.click('#new');
  return (await cardOf(page)).opened();
}

test.each([
  ['the email', (html) => html.replace('<label for="new">', '<div class="error">That email is already taken.</div>$&')],
  ['the captcha', (html) => html.replace('<form', '<p role="alert">You must solve the captcha.</p>$&')],
  ['the terms', (html) => html.replace('<div><button', '<p style="color: red">Bitte stimmen Sie den AGB zu.</p>$&')],
])('after an error about %s, the same phrase is offered, and only in that tab', async (_, change) => {
  const page = await comingBack(change);
  const sent = await tryOnce(page);
  expect(await (await offeredOn(page)).phrase()).toBe(sent);
  expect(await (await offeredOn(await app.open(signUp()))).phrase()).not.toBe(sent);
});

test('late news of a refusal leaves the phrase alone on a card that already tells of it', async () => {
  const page = await comingBack((html) => html.replace('<form', '<p role="alert">Your password is too long.</p>$&'));
  await tryOnce(page);
  const card = await offeredOn(page);
  await expect.poll(card.text).toContain('refused the last phrase');
  const shown = await card.phrase();
  await app.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ url: 'https://*/welcome' });
    await chrome.tabs.sendMessage(tab.id, { type: 'answered' });
  });
  expect(await card.phrase()).toBe(shown);
});

test('a form that comes back clean gets a fresh phrase, and nothing is learnt', async () => {
  const page = await comingBack((html) =>
    html.replace('a@example.com', '').replace('<form', '<p role="alert">User added. Check your email.</p>$&'),
  );
  const sent = await tryOnce(page);
  const card = await offeredOn(page);
  expect(await card.phrase()).not.toBe(sent);
  expect([await card.bits(), (await app.stored('session')).lessons]).toEqual([80.8, []]);
});

test('another origin in the same tab gets neither the phrase nor what was learnt', async () => {
  const page = await comingBack((html) => html.replace('id="hint">', '$&Password must be at most 20 characters.'));
  await tryOnce(page);
  app.serve('https://other.example/', `<!doctype html>${signUp()}`);
  await page.goto('https://other.example/');
  const card = await offeredOn(page);
  expect([await card.bits(), /refused/.test(await card.text())]).toEqual([80.8, false]);
});

test('a refusal that leaves no room for a strong password is said to be the cause', async () => {
  const page = await comingBack((html) => html.replace('id="hint">', '$&Password must be at most 6 characters.'));
  await tryOnce(page);
  expect(await (await offeredOn(page)).text()).toMatch(/Weak.*at most 6 characters.*allow nothing stronger/);
});

test('once the site has answered, its pages go back to running only the sentinel', async () => {
  const registered = () =>
    app.inWorker(async () => (await chrome.scripting.getRegisteredContentScripts()).flatMap(({ matches }) => matches));
  expect(await registered()).toEqual([]);
  app.serve(`${SITE}/welcome`, '<p>Welcome');
  const { page } = await app.filled(signUp());
  await expect.poll(registered).toEqual(['https://shop.example/*']);
  await page.click('#submit');
  await expect.poll(registered).toEqual([]);
});

test('after a refusal that names a huge maximum, the next fill has its record', async () => {
  const rule = '<p role="alert">Password must be between 64 and 4096 characters.</p>';
  const page = await comingBack((html) => html.replace('<form', `${rule}$&`));
  await tryOnce(page);
  const card = await offeredOn(page);
  await expect.poll(card.text).toContain('refused the last phrase');
  await card.fill();
  const [record] = (await app.stored('session')).recent;
  expect([record.text, record.fill.keepable]).toEqual([await page.inputValue('#new'), { minLength: 64 }]);
});
