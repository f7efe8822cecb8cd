import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveDemo } from '../../../scripts/demo.js';
import { cardOf } from '../../support/card.js';
import { launch, pause, until } from '../../support/chromium.js';
import { signUp } from '../../support/pages.js';
import { buildWith, scratchFolder } from '../../support/scratch.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();

async function shownInRecent(browser) {
  const popup = await browser.popup();
  await popup.getByRole('tab', { name: 'Recent' }).click();
  await popup.getByText('not a vault').waitFor();
  const masked = await popup.locator('#recent').innerHTML();
  const show = popup.getByRole('button', { name: 'Show phrase' });
  while ((await show.count()) > 0) await show.first().click();
  const phrases = await popup.locator('#recent .phrase').allTextContents();
  expect(phrases.filter((text) => masked.includes(text))).toEqual([]);
  return { popup, phrases };
}

test('each fill is in Recent after the page and the worker are gone, never on disk, and not after a restart', async () => {
  const profile = scratchFolder();
  let own = await launch({ profile });
  onTestFinished(() => own.close());
  const page = await own.open(signUp());
  await page.click('#new');
  const card = await cardOf(page);
  await card.press('Fill');
  const first = await page.inputValue('#new');
  await card.press('Another');
  const second = await page.inputValue('#new');
  await page.goto('https://elsewhere.example/');
  await until(async () => (await own.stored('session')).recent?.length === 2, 'both entries');
  await own.stopWorker(page);

  expect((await shownInRecent(own)).phrases).toEqual([second, first]);
  expect([await own.stored('local'), await own.stored('sync')]).toEqual([{}, {}]);
  await own.close();
  const files = readdirSync(profile, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const holdsPhrase = (bytes) => ['utf8', 'utf16le'].some((encoding) => bytes.includes(second, 0, encoding));
  expect(files.filter(({ parentPath, name }) => holdsPhrase(readFileSync(join(parentPath, name))))).toEqual([]);

  own = await launch({ profile });
  expect((await shownInRecent(own)).phrases).toEqual([]);
});

test('a phrase copied as the popup closes is in Recent, until that is cleared', async () => {
  const closing = await app.popup();
  const text = await closing.locator('.phrase').first().textContent();
  await closing.getByRole('button', { name: 'Copy phrase 1' }).click();
  await closing.close();
  const { popup, phrases } = await shownInRecent(app);
  expect(phrases).toEqual([text]);
  await popup.getByRole('button', { name: 'Clear all' }).click();
  await popup.getByText('Nothing here yet').waitFor();
  expect((await app.stored('session')).recent).toEqual([]);
});

test("entries expire by the user's setting, and a private window's are kept apart", async () => {
  const entry = (text, minutes, incognito = false) => ({
    text,
    origin: '',
    action: 'copied',
    incognito,
    time: Date.now() - minutes * 60_000,
  });
  const recent = [
    entry('private-one', 1, true),
    entry('fresh-one', 2),
    entry('older-one', 30),
    entry('expired-one', 61),
  ];
  await app.inWorker((entries) => chrome.storage.session.set({ recent: entries }), recent);
  expect((await shownInRecent(app)).phrases).toEqual(['fresh-one', 'older-one']);
  expect((await app.inWorker(() => chrome.alarms.get('expire-recent'))).scheduledTime).toBe(recent[2].time + 3_600_000);

  await (await app.openOwn('options.html')).getByLabel('Keep filled and copied').selectOption('15');
  await expect
    .poll(async () => (await app.stored('session')).recent.map(({ text }) => text))
    .toEqual(['private-one', 'fresh-one']);
});

test('the clipboard is cleared only when the user has asked for it', async () => {
  // A test cannot answer the browser's prompt, so this copy of the build has the optional permission from the start.
  const extension = buildWith((manifest) => manifest.permissions.push(...manifest.optional_permissions.splice(0)));
  const own = await launch({ extension });
  onTestFinished(() => own.close());
  const copy = async () => {
    const popup = await own.popup();
    await popup.getByRole('button', { name: 'Copy phrase 1' }).click();
    await popup.getByText('Copied.').waitFor();
  };
  const alarm = () => own.inWorker(() => chrome.alarms.get('clear-clipboard'));
  await copy();
  await pause(300);
  expect(await alarm()).toBeUndefined();

  const options = await own.openOwn('options.html');
  await options.getByLabel('Clear the clipboard after').selectOption('30');
  await options.getByText('Saved', { exact: true }).waitFor();
  await copy();
  expect(await own.clipboard()).not.toBe('');
  await own.inWorker((due) => chrome.alarms.onAlarm.dispatch(due), await until(alarm, 'the alarm'));
  await expect.poll(own.clipboard).toBe('');
  // Only one such page may exist, so the next clearing depends on this one having gone.
  await expect.poll(() => own.inWorker(() => chrome.offscreen.hasDocument())).toBe(false);
});

test('options says so when clearing the clipboard lacks its permission', async () => {
  await app.prefer({ clipboardSeconds: 60 });
  await (await app.openOwn('options.html')).getByText('until you allow it').waitFor();
});

test('what is filled in a real private window is kept apart, and ends with that window', async () => {
  const own = await launch();
  onTestFinished(() => own.close());
  const restarted = own.context.waitForEvent('serviceworker');
  const manager = await own.context.newPage();
  await manager.goto('chrome://extensions');
  await manager.evaluate(async (extensionId) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
  }, new URL(own.origin).host);
  await restarted;

  const { url, server } = await serveDemo();
  onTestFinished(() => server.close());
  const { id, tabs } = await own.inWorker((address) => chrome.windows.create({ url: address, incognito: true }), url);
  const inTab = (tabId) =>
    chrome.scripting.executeScript({ target: { tabId }, func: () => !document.querySelector('#password').focus() });
  await until(async () => (await own.inWorker(inTab, tabs[0].id).catch(() => []))[0]?.result, 'the form');
  await own.inWorker((tab) => chrome.commands.onCommand.dispatch('fill-passphrase', tab), tabs[0]);

  const recent = async () => (await own.stored('session')).recent ?? [];
  await expect.poll(recent).toMatchObject([{ incognito: true, origin: new URL(url).origin }]);
  await own.inWorker((windowId) => chrome.windows.remove(windowId), id);
  await expect.poll(recent).toEqual([]);
});
