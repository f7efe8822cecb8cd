import { expect, onTestFinished, test } from 'vitest';
import { cardOf, HOST } from '../support/card.js';
import { launch, until } from '../support/chromium.js';
import { signUp } from '../support/pages.js';
import { openRealPopup, pressToolbarButton } from '../support/real-popup.js';
import { buildWith } from '../support/scratch.js';
import { copyFromPopup, setWords } from '../support/uses.js';

async function launchOwn(options) {
  const app = await launch(options);
  onTestFinished(() => app.close());
  return app;
}

/** Runs in the popup. Over a page that is slow to answer, the phrases come before their Fill buttons. */
function fillFirstPhrase() {
  const button = document.querySelector('[aria-label="Fill phrase 1"]');
  const phrase = button && document.querySelector('ol .phrase').textContent;
  button?.click();
  return phrase;
}

test('the real toolbar popup fills the page under it', async () => {
  const app = await launchOwn();
  const page = await app.open(signUp());
  const popup = await openRealPopup(app, page);
  const phrase = await until(() => popup.evaluate(fillFirstPhrase), 'a button to fill');
  await expect.poll(() => page.inputValue('#confirm')).toBe(phrase);
});

test('with host access withheld there is no offer, and the popup says why and still fills', async () => {
  const app = await launchOwn();
  const id = new URL(app.origin).host;
  const manager = await app.context.newPage();
  await manager.goto('chrome://extensions');
  await manager.evaluate(
    (extensionId) => chrome.developerPrivate.updateExtensionConfiguration({ extensionId, hostAccess: 'ON_CLICK' }),
    id,
  );
  const page = await app.open(signUp());
  await page.click('#new');
  expect(await (await cardOf(page)).staysAway()).toBe(true);

  // The first press of the toolbar button grants activeTab, and opens nothing.
  await pressToolbarButton(app, page);
  const popup = await openRealPopup(app, page);
  await expect.poll(() => popup.evaluate(() => document.body.textContent)).toContain('no standing access');
  const phrase = await until(() => popup.evaluate(fillFirstPhrase), 'a button to fill');
  await expect.poll(() => page.inputValue('#confirm')).toBe(phrase);
});

test('in a tab without the sentinel, the menu fills', async () => {
  const app = await launchOwn({ extension: buildWith((manifest) => manifest.content_scripts.pop()) });
  const page = await app.open(signUp());
  await page.click('#new');
  const card = await cardOf(page);
  expect(await card.staysAway()).toBe(true);
  await app.menu(page);
  await card.opened();
  await expect.poll(() => page.inputValue('#confirm')).toBe(await card.phrase());
});

test('after an update, the old script in an open tab gives way quietly, and offers and the menu go on working', async () => {
  const app = await launchOwn();
  const page = await app.open(signUp());
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.stack));
  await page.click('#new');
  const card = await (await cardOf(page)).opened();
  const restarted = app.context.waitForEvent('serviceworker');
  const manager = await app.context.newPage();
  await manager.goto('chrome://extensions');
  await manager.evaluate(async (id) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.reload(id);
  }, new URL(app.origin).host);
  await restarted;

  await page.bringToFront();
  await page.click('#email');
  await expect.poll(card.isOpen).toBe(false);
  await page.click('#new');
  await card.opened();
  await app.menu(page);
  await until(() => page.inputValue('#confirm'), 'a fill');
  expect([await page.inputValue('#new'), await page.locator(HOST).count(), errors]).toEqual([
    await card.phrase(),
    1,
    [],
  ]);
});

test('the pages work through the polyfill, as they must in a Chrome that has no `browser` of its own', async () => {
  const app = await launchOwn();
  await app.context.addInitScript(() => Object.defineProperty(globalThis, 'browser', { value: undefined }));
  await copyFromPopup(app);
  await setWords(app, 7);
  expect(await (await app.popup()).evaluate(() => typeof browser)).toBe('undefined');
});
