import { expect, test } from 'vitest';
import STORAGE from '../fixtures/storage-v1.json';
import { expectAccessible, violations } from '../support/accessibility.js';
import { signUp } from '../support/pages.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();

const unfold = async (page) => {
  await page.locator('summary').first().waitFor();
  for (const summary of await page.locator('summary').all()) await summary.click();
  return page;
};
const dice = async () => {
  const page = await app.openOwn('dice.html');
  await page.getByRole('textbox').fill('43651 51763 zoom 62');
  return page;
};

/** Each screen with as much on it as it can have. */
const SCREENS = {
  async popup() {
    const { page } = await app.filled(signUp({ field: 'maxlength="16"' }));
    const popup = await unfold(await app.popup(page));
    await popup.getByLabel('Site rules').fill('Must contain a digit');
    await popup.getByRole('button', { name: /^Dismiss/ }).waitFor();
    await popup.getByLabel('Copy phrase 1').click();
    await popup.getByRole('button', { name: 'Details' }).click();
    return popup;
  },
  async large() {
    const popup = await app.popup();
    const [page] = await Promise.all([
      app.context.waitForEvent('page'),
      popup.getByLabel('Large type for phrase 1').click(),
    ]);
    return page;
  },
  async recent() {
    await app.filled(signUp());
    const popup = await app.popup();
    await popup.getByRole('tab', { name: 'Recent' }).click();
    await popup.getByRole('button', { name: 'Show phrase' }).waitFor();
    return popup;
  },
  async options() {
    await app.inWorker(({ local }) => chrome.storage.local.set(local), STORAGE);
    const page = await unfold(await app.openOwn('options.html'));
    await page.getByLabel('Import a word list').setInputFiles('wordlists/french.txt');
    await page.getByText('2,048 words').waitFor();
    await page.getByRole('spinbutton', { name: 'Words' }).fill('0');
    return page;
  },
  dice,
  async practice() {
    const page = await dice();
    await page.getByRole('button', { name: 'Practice' }).click();
    await page.getByRole('button', { name: 'Check' }).click();
    return page;
  },
  async book() {
    await app.inWorker(({ local }) => chrome.storage.local.set(local), STORAGE);
    const page = await app.openOwn('book.html?list=own-animals');
    await page.getByText('zebra').waitFor();
    return page;
  },
  welcome: () => app.openOwn('welcome.html'),
};

test.each(Object.keys(SCREENS))(
  '%s has no axe violation, is all within reach of Tab, and reflows at 200%',
  async (name) => expectAccessible(await SCREENS[name]()),
);

test('the card has no axe violation, and fits a window at 200%', async () => {
  const { page, card } = await app.filled(signUp({ field: 'maxlength="16"' }));
  await card.adjust();
  await page.setViewportSize({ width: 500, height: 350 });
  await card.press('Save for this site');
  const { left, top, right, bottom } = await card.box();
  expect([left >= 0, top >= 0, right <= 500, bottom <= 350]).toEqual([true, true, true, true]);

  // axe cannot see into a closed root, so it is given an open copy, with the phrase as real text.
  await page.setViewportSize({ width: 1000, height: 900 });
  const html = await app.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    const func = () =>
      [...document.querySelectorAll('div')].map((div) => chrome.dom.openOrClosedShadowRoot(div)).find(Boolean)
        .innerHTML;
    return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func }))[0].result;
  });
  const copy = await app.open('<div></div>');
  await copy.$eval(
    'div',
    (host, inner) => {
      host.attachShadow({ mode: 'open' }).innerHTML = inner.replace(/ data-text="([^"]*)">/g, '>$1');
      const dialog = host.shadowRoot.querySelector('[popover]');
      dialog.removeAttribute('style');
      dialog.showPopover();
    },
    html,
  );
  expect(await violations(copy, "'div'")).toEqual([]);
});
