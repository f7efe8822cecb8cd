import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { cardOf } from '../support/card.js';
import { until } from '../support/chromium.js';
import { STYLE, signUp } from '../support/pages.js';
import { openRealPopup } from '../support/real-popup.js';
import { faultPage, openRecent } from '../support/recent.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const PAGE = faultPage('not-account-passwords');
const SAYABLE = /^[a-z]+( [a-z]+){3,}$/;

async function rightClick(page, selector) {
  await page.focus(selector);
  await app.menu(page);
  return until(() => page.inputValue(selector), 'a fill');
}

test('right-click gives each field what it is for, and Recent tells them apart', async () => {
  const page = await app.open(PAGE);
  const card = await cardOf(page);
  expect([await rightClick(page, '#q1'), await rightClick(page, '#q2')]).toEqual([
    expect.stringMatching(SAYABLE),
    expect.stringMatching(SAYABLE),
  ]);
  await expect.poll(card.text).toContain('Browsers do not save');
  expect(await card.bits()).toBeGreaterThanOrEqual(50);
  expect(await rightClick(page, '#user')).toMatch(/^[a-z]{3,20}$/);
  await expect.poll(card.text).toMatch(/^(?!.*(Weak|Save it)).*no secret/);
  expect(await rightClick(page, '#pw')).toMatch(/^[A-Z].*-/);
  await page.click('#psk');
  await card.fill();
  expect([await page.inputValue('#psk'), await card.text()]).toEqual([
    expect.stringMatching(/^[a-z-]{8,63}$/),
    expect.not.stringContaining('login'),
  ]);

  const { rows } = await openRecent(app, page);
  expect(await rows.locator('.names').allInnerTexts()).toEqual(
    [/Wi-Fi.*Guest.*WPA/, /Password/, /User name/, /Security answer.*first pet/, /Security answer.*maiden name/].map(
      (name) => expect.stringMatching(name),
    ),
  );
});

test.each([
  ['<label>Benutzername <input id="new"></label><p>Der Benutzername darf höchstens 10 Zeichen haben.', /^[a-z]{1,10}$/],
  ['<label>Réponse secrète <input id="new" type="password"></label>', SAYABLE],
  ['<label>SSID <input value="Home"></label><label>Password <input id="new" type="password"></label>', /^[a-z-]+$/],
  ['<label>Colour <input id="new"></label>', /^[A-Z].*\d|\d/],
])('right-click in %s writes %s', async (html, shape) => {
  expect(await rightClick(await app.open(`${STYLE}<form>${html}</form>`), '#new')).toMatch(shape);
});

test.each([
  ['Account', signUp(), '#new', 77, /^[A-Z]/],
  ['Master password', signUp({ field: 'maxlength="24"' }), '#new', 77, /^.{1,24}$/],
  ['Wi-Fi', PAGE, '#psk', 64, /^[a-z-]{8,63}$/],
  ['TV or phone', signUp(), '#new', 64, /^[a-z]+$/],
  ['Security answer', PAGE, '#q2', 50, /^[a-z ]{1,30}$/],
  ['User name', PAGE, '#user', 20, /^[a-z]{3,20}$/],
])('the real popup fills what is for: %s', async (name, html, selector, bits, shape) => {
  const page = await app.open(html);
  await page.focus(selector);
  const popup = await openRealPopup(app, page);
  const find = (what) =>
    `[...document.querySelectorAll('label, button')].find((one) => (one.ariaLabel ?? one.textContent) === '${what}')`;
  await until(() => popup.evaluate(`() => !!${find('Fill phrase 1')}`), 'the phrases');
  await popup.evaluate(`() => ${find(name)}.click()`);
  const read = () =>
    popup.evaluate(`() => ${find('Fill phrase 1')} ? document.querySelector('ol .phrase').textContent : ''`);
  await expect.poll(read).toMatch(shape);
  const phrase = await read();
  expect(
    Number.parseFloat(
      await popup.evaluate(() => /[\d.]+ bits/.exec(document.querySelector('.strength').textContent)[0]),
    ),
  ).toBeGreaterThanOrEqual(bits);
  await popup.evaluate(`() => ${find('Fill phrase 1')}.click()`);
  await expect.poll(() => page.inputValue(selector)).toBe(phrase);
  await popup.close();
});

test("a Wi-Fi key's slip has a QR code that another reader decodes", async () => {
  const { card, value } = await app.filled(PAGE, '#psk');
  const [slip] = await Promise.all([app.context.waitForEvent('page'), card.press('Slip with QR code')]);
  const decode = async () => {
    const { data, width, height } = PNG.sync.read(await slip.getByRole('img', { name: 'QR code' }).screenshot());
    return jsQR(new Uint8ClampedArray(data), width, height)?.data;
  };
  expect(await decode()).toBe(`WIFI:T:WPA;S:Guest;P:${value};;`);
  await slip.getByLabel('Network name').fill(String.raw`Café;a:b\c"d,e`);
  await expect.poll(decode).toBe(String.raw`WIFI:T:WPA;S:Café\;a\:b\\c\"d\,e;P:${value};;`);
});
