import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveDemo } from '../../../scripts/demo.js';
import { cardOf } from '../../support/card.js';
import { launch, pause, until } from '../../support/chromium.js';
import { login, signUp } from '../../support/pages.js';
import { buildWith, scratchFolder } from '../../support/scratch.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();

async function shownInRecent(browser, count) {
  const popup = await browser.popup();
  await popup.getByRole('tab', { name: 'Recent' }).click();
  await popup.getByText('not a vault').waitFor();
  await expect.poll(() => popup.locator('#recent li').count()).toBe(count);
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
  await card.fill();
  const first = await page.inputValue('#new');
  await card.fill('Another');
  const second = await page.inputValue('#new');
  await page.goto('https://elsewhere.example/');
  await until(async () => (await own.stored('session')).recent?.length === 2, 'both entries');
  await own.stopWorker(page);

  const { popup, phrases } = await shownInRecent(own, 2);
  expect(phrases).toEqual([second, first]);
  expect(await popup.evaluate(() => Promise.all([chrome.storage.local.get(), chrome.storage.sync.get()]))).toEqual([
    {},
    {},
  ]);
  await own.close();
  const files = readdirSync(profile, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const holdsPhrase = (bytes) => ['utf8', 'utf16le'].some((encoding) => bytes.includes(second, 0, encoding));
  expect(files.filter(({ parentPath, name }) => holdsPhrase(readFileSync(join(parentPath, name))))).toEqual([]);

  own = await launch({ profile });
  expect((await shownInRecent(own, 0)).phrases).toEqual([]);
});

test('a phrase copied as the popup closes, with the worker stopped, is in Recent; Clear all can be undone', async () => {
  const closing = await app.popup();
  const text = await closing.locator('.phrase').first().textContent();
  await app.stopWorker(closing);
  await closing.getByLabel('Copy phrase 1').evaluate((button) => {
    button.click();
    window.close();
  });
  await closing.close();
  const { popup, phrases } = await shownInRecent(app, 1);
  expect(phrases).toEqual([text]);
  await popup.getByRole('button', { name: 'Clear all' }).dblclick();
  await popup.getByText('Nothing here yet').waitFor();
  const stored = () => popup.evaluate(async () => (await chrome.storage.session.get('recent')).recent);
  expect(await stored()).toEqual([]);
  await popup.getByRole('button', { name: /^Undo/ }).click();
  await expect.poll(stored).toMatchObject([{ text, exits: [{ way: 'copied' }] }]);
});

test('Ctrl+C and Copy all are entered, under no site where the page asks for no password', async () => {
  const popup = await app.popup(await app.open('<p>An article'));
  await popup.bringToFront();
  const texts = await popup.locator('.phrase').allTextContents();
  await popup.locator('.phrase').nth(1).click({ clickCount: 3 });
  await popup.keyboard.press('ControlOrMeta+C');
  const entries = async () => (await app.stored('session')).recent.map(({ text, origin }) => [text, origin]);
  await expect.poll(entries).toEqual([[texts[1], '']]);
  expect(await app.clipboard()).toBe(texts[1]);
  await popup.getByRole('button', { name: 'Copy all' }).click();
  await expect.poll(entries).toEqual(texts.map((text) => [text, '']));
  expect(await app.clipboard()).toBe(texts.join('\n'));
});

test("an entry names the form's own frame, says what became of it, and fills a login of that site alone", async () => {
  const dropping = `<script>document.querySelector('#new').oninput = ({ target }) => { if (window.drops) target.value = '' }</script>`;
  app.serve('https://accounts.example/', signUp({ after: dropping }));
  const page = await app.open('<iframe src="https://accounts.example/" width="800" height="500"></iframe>');
  const frame = page.frames()[1];
  const popup = await app.popup(page);
  await popup.getByLabel('Copy phrase 1').click();
  await frame.evaluate('window.drops = true');
  await popup.getByLabel('Fill phrase 2').click();
  await popup.getByText('did not keep').waitFor();
  await frame.evaluate('window.drops = false');
  await popup.getByLabel('Fill phrase 3').click();
  await popup.getByText('Filled.').waitFor();
  await frame.locator('#new').press('x');
  await frame.fill('#confirm', '');
  await frame.focus('#new');
  await popup.getByLabel('Fill phrase 4').click();
  await popup.getByRole('tab', { name: 'Recent' }).click();
  await expect
    .poll(async () =>
      (await popup.locator('#recent li > p:first-child').allInnerTexts()).map((line) =>
        line.replace(/ · [\d:]+.[AP]M/, ''),
      ),
    )
    .toEqual(['Filled', 'Replaced', 'Not taken by the page', 'Copied'].map((fate) => `accounts.example ${fate}`));
  const filled = await frame.inputValue('#new');

  for (const [url, count] of [
    ['https://evil.example/', 0],
    ['https://accounts.example/login', 4],
  ]) {
    const other = await app.open(login(), url);
    const over = await app.popup(other);
    await over.getByRole('tab', { name: 'Recent' }).click();
    await over.getByText('Not taken').waitFor();
    const fill = over.getByRole('button', { name: 'Fill', exact: true });
    expect(await fill.count()).toBe(count);
    if (count > 0) await fill.first().click();
    await expect.poll(() => other.inputValue('#current')).toBe(count > 0 ? filled : '');
  }
});

test("entries expire by the user's setting, and a private window's are kept apart", async () => {
  const entry = (text, minutes, incognito = false) => ({
    id: text,
    text,
    origin: '',
    parts: JSON.stringify([{ kind: 'word', text }]),
    exits: [],
    incognito,
    time: Date.now() - minutes * 60_000,
  });
  const recent = [
    entry('private-one', 1, true),
    entry('fresh-one', 2),
    entry('older-one', 30),
    entry('expired-one', 61),
  ];
  await app.inWorker((entries) => chrome.storage.session.set({ recent: entries, stamp: 'seeded' }), recent);
  expect((await shownInRecent(app, 2)).phrases).toEqual(['fresh-one', 'older-one']);

  const setting = (await app.openOwn('options.html')).getByLabel('Keep filled and copied');
  const texts = async () => (await app.stored('session')).recent.map(({ text }) => text);
  await setting.selectOption('Until the browser closes');
  expect((await shownInRecent(app, 3)).phrases).toContain('expired-one');
  await setting.selectOption('60');
  await expect.poll(texts).toHaveLength(3);
  await expect
    .poll(() => app.inWorker(() => chrome.alarms.get('expire-recent')))
    .toMatchObject({ scheduledTime: recent[2].time + 3_600_000 });
  await setting.selectOption('15');
  await expect.poll(texts).toEqual(['private-one', 'fresh-one']);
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
  // The hidden page goes once it neither clears the clipboard nor holds an update back.
  await options.getByRole('button', { name: 'Clear Recent now' }).click();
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
