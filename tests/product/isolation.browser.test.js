import { expect, test } from 'vitest';
import { cardOf } from '../support/card.js';
import { until } from '../support/chromium.js';
import { signUp } from '../support/pages.js';
import { openRecent, recordsOf } from '../support/recent.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const SANDBOX = { 'content-security-policy': 'sandbox allow-scripts allow-forms' };
const inSandbox = (html) =>
  `<iframe sandbox="allow-scripts allow-forms" width="900" height="500" srcdoc="${html.replaceAll('"', '&quot;')}"></iframe>`;

async function fillFrame(page) {
  const frame = page.frames().at(-1);
  await frame.click('#new');
  await app.menu(page, frame === page.mainFrame() ? undefined : 'about:srcdoc');
  return until(() => frame.inputValue('#confirm'), 'a fill');
}

test("a phrase from one site's sandboxed frame cannot be filled into another's, nor is it offered there", async () => {
  const page = await app.open(inSandbox(signUp()), 'https://one.example/');
  const popup = await app.popup(page);
  await popup.getByLabel('Copy phrase 1').click();
  await popup.getByLabel('Fill phrase 2').click();
  await popup.getByText('your copy is stale').waitFor();
  const known = (await recordsOf(app)).map(({ text }) => text);
  app.serve('https://two.example/', inSandbox(signUp()));
  await page.goto('https://two.example/');
  const { rows } = await openRecent(app, page);
  await expect.poll(() => rows.getByText('belongs to no site').count()).toBe(2);
  expect(await rows.getByRole('button', { name: /^Fill/ }).count()).toBe(0);
  expect(known).not.toContain(await fillFrame(page));
});

test("a page that is sandboxed by its header gets none of its host's phrases or settings", async () => {
  await app.inWorker(() =>
    chrome.storage.local.set({ sites: { version: 1, hosts: { 'one.example': { maxLength: 20 } } } }),
  );
  const page = await app.open(signUp(), 'https://one.example/');
  const popup = await app.popup(page);
  const copied = await popup.locator('ol .phrase').first().textContent();
  await popup.getByLabel('Copy phrase 1').click();
  await popup.getByText('Copied.').waitFor();
  app.serve('https://one.example/upload', signUp(), SANDBOX);
  await page.goto('https://one.example/upload');
  const { rows } = await openRecent(app, page);
  await rows.getByText('belongs to no site').waitFor();
  expect([copied.length <= 20, (await fillFrame(page)).length > 20]).toEqual([true, true]);
  const card = await cardOf(page);
  await card.press('Details');
  await expect.poll(card.text).toContain('nothing is kept for it');
});

test('a content script can neither read stored settings nor hear of their changes, and its card still follows them', async () => {
  const { card } = await app.offered(signUp());
  const inFrame = (task) =>
    app.inWorker(async (name) => {
      const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
      const tasks = {
        listen: () => chrome.storage.onChanged.addListener((changes) => Object.assign(globalThis, { changes })),
        read: async () => [
          globalThis.changes ?? null,
          ...(await Promise.allSettled(['local', 'sync'].map(async (area) => chrome.storage[area].get()))).map(
            ({ status }) => status,
          ),
        ],
      };
      return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func: tasks[name] }))[0].result;
    }, task);
  await inFrame('listen');
  const hosts = { 'shop.example': { maxLength: 20 }, 'bank.example': { maxLength: 8 } };
  await app.inWorker((sites) => chrome.storage.local.set({ sites }), { version: 1, hosts });
  await expect.poll(card.text).toContain('20 characters at most');
  expect(await inFrame('read')).toEqual([null, 'rejected', 'rejected']);
});
