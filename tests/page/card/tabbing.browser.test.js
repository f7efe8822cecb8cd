import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { HOST } from '../../support/card.js';
import { launch, pause, until } from '../../support/chromium.js';
import { launchFirefox } from '../../support/firefox.js';
import { signUp } from '../../support/pages.js';

const DEMO = readFileSync(new URL('../../../scripts/demo.html', import.meta.url), 'utf8');
const DIALOG = `<dialog id="box">${signUp()}</dialog><script>box.showModal()</script>`;

/** Tabs from one element to another, and returns how many of the stops were the card's. */
async function tabTo(page, from, to, isBackwards = false) {
  const readFocus = ([host, end]) => {
    const { activeElement: active } = document;
    return { isCard: active.matches(host), isEnd: active.matches(end), isPassword: active.type === 'password' };
  };
  let [cardStops, presses] = [0, 0];
  await page.focus(from);
  for (let focus = await page.evaluate(readFocus, [HOST, to]); !focus.isEnd; presses++) {
    if (presses > 20) throw new Error(`Tab never reaches ${to}`);
    // A person is slower than the offer.
    if (focus.isPassword) await (cardStops > 0 ? pause(500) : until(() => page.$(HOST), 'the card'));
    if (isBackwards) await page.keyboard.down('Shift');
    await page.keyboard.press('Tab');
    await page.keyboard.up('Shift');
    focus = await page.evaluate(readFocus, [HOST, to]);
    cardStops += Number(focus.isCard);
  }
  return cardStops;
}

describe.each([
  ['Chromium', launch],
  ['Firefox', launchFirefox],
])('in %s', (_, start) => {
  let app;
  beforeAll(async () => {
    app = await start();
  });
  afterAll(() => app.close());

  test.each([
    ['the demo page', () => app.open(DEMO), 'form input', '#password', 'form [type=submit], form button:not([type])'],
    ['a dialog', () => app.open(DIALOG), '#email', '#new', '#submit'],
    ['the welcome page', () => app.openOwn('welcome.html', '#trial'), '#trial', '#trial', 'nav a'],
  ])('Tab leads through %s and back, for one extra press, and on after a fill', async (_, open, first, field, last) => {
    const page = await open();
    await page.waitForSelector(field);
    await page.click(first);
    expect([await tabTo(page, first, last), await tabTo(page, last, first, true)]).toEqual([1, 0]);

    await page.focus(last);
    await until(async () => !(await page.$(HOST)), 'the card to close');
    await page.focus(field);
    await until(() => page.$(HOST), 'the card');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await until(() => page.$eval(field, (input) => input.value && input.matches(':focus')), 'a fill');
    expect(await tabTo(page, field, last)).toBeGreaterThan(1);
    expect(await tabTo(page, last, first, true)).toBe(0);
    await page.close();
  });
});
