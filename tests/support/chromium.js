import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright-core';
import { ensureBrowser } from '../../scripts/browsers.js';
import { LEAN_ARGS } from './lean-chromium.js';

export const CHROME_BUILD = resolve(import.meta.dirname, '../../.output/chrome-mv3');
export const SITE = 'https://shop.example';

export const pause = (ms) => new Promise((done) => setTimeout(done, ms));

export async function until(read, what, limit = 15_000) {
  for (const start = Date.now(); Date.now() - start < limit; await pause(25)) {
    const value = await read();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Chromium drops a request to close a tab whose navigation is just committing, and a plain `close` then waits for ever. */
function closeTab(page) {
  const ask = () => page.close({ runBeforeUnload: true }).catch(() => undefined);
  return until(() => ask().then(() => page.isClosed()), 'a tab to close');
}

/** Chromium with the production build. Every host is served from memory, and no name resolves. */
export async function launch({ extension = CHROME_BUILD, profile, routed = true, args = [], ...options } = {}) {
  const folder = profile ?? mkdtempSync(join(tmpdir(), 'wordroll-'));
  const isNew = readdirSync(folder).length === 0;
  const isLean = process.env.VITEST && options.headless !== false;
  const context = await chromium.launchPersistentContext(folder, {
    executablePath: await ensureBrowser('chromium'),
    viewport: { width: 1000, height: 700 },
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--site-per-process',
      '--enable-unsafe-extension-debugging',
      ...(extension ? [`--load-extension=${extension}`] : []),
      ...(isLean ? LEAN_ARGS : []),
      ...args,
    ],
    ...options,
  });
  context.setDefaultTimeout(15_000);
  const pages = new Map();
  if (routed)
    await context.route(/^https?:\/\/(?!127\.)/, (route) => {
      const { body = '<p>Done', headers } = pages.get(route.request().url()) ?? {};
      return route.fulfill({ body, headers: { 'content-type': 'text/html; charset=utf-8', ...headers } });
    });

  const worker = () =>
    until(async () => {
      const found = context.serviceWorkers().at(-1);
      const ready = found?.evaluate(() => chrome.runtime.onMessage.hasListeners()).catch(() => false);
      return (await Promise.race([ready, pause(1000)])) && found;
    }, 'the worker');
  const origin = extension && `chrome-extension://${new URL((await worker()).url()).host}`;
  // The first-run note opens by itself, once for a profile.
  if (extension && isNew && existsSync(join(extension, 'welcome.html')))
    await closeTab(
      await until(() => context.pages().find((page) => page.url().endsWith('/welcome.html')), 'the first-run note'),
    );
  const inWorker = async (task, argument) => (await worker()).evaluate(task, argument);

  const app = {
    context,
    origin,
    inWorker,
    serve: (url, body, headers) => pages.set(url, { body, headers }),

    async open(html, url = `${SITE}/page`, headers = undefined) {
      app.serve(url, html.startsWith('<!') ? html : `<!doctype html>${html}`, headers);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },

    async openOwn(name) {
      const page = await context.newPage();
      await page.goto(`${origin}/${name}`);
      return page;
    },

    /** The popup's page, in a background tab, so that `over` is the active tab as it is for the real popup. */
    async popup(over) {
      const page = await context.newPage();
      await over?.bringToFront();
      await page.goto(`${origin}/popup.html`);
      await page.locator('.settings').waitFor();
      return page;
    },

    /** Chooses "Fill diceware passphrase" in the frame with this address, or in the top one. */
    async menu(page, frameUrl) {
      await page.bringToFront();
      await inWorker(async (url) => {
        const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        const target = { tabId: tab.id, allFrames: true };
        const frames = url ? await chrome.scripting.executeScript({ target, func: () => location.href }) : [];
        const frameId = frames.find(({ result }) => result === url)?.frameId ?? 0;
        chrome.contextMenus.onClicked.dispatch({ menuItemId: 'fill-passphrase', editable: true, frameId }, tab);
      }, frameUrl);
    },

    async shortcut(page) {
      await page.bringToFront();
      await inWorker(async () => {
        const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        chrome.commands.onCommand.dispatch('fill-passphrase', tab);
      });
    },

    async stopWorker(page) {
      const session = await context.newCDPSession(page);
      // A tab that loads or closes may start it again at once.
      let hasStopped = false;
      session.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
        hasStopped ||= versions.at(-1)?.runningStatus === 'stopped';
      });
      await session.send('ServiceWorker.enable');
      await until(() => session.send('ServiceWorker.stopAllWorkers').then(() => hasStopped), 'the worker to stop');
      await session.detach();
    },

    prefer: (preferences) =>
      inWorker((value) => chrome.storage.sync.set({ preferences: value }), { version: 2, ...preferences }),
    stored: (area) => inWorker((name) => chrome.storage[name].get(), area),

    async clipboard() {
      const page = await app.open('<textarea autofocus></textarea>', `${SITE}/paste`);
      await page.focus('textarea');
      await page.keyboard.press('ControlOrMeta+V');
      const text = await page.inputValue('textarea');
      await page.close();
      return text;
    },

    async reset() {
      const [kept, ...others] = context.pages();
      await Promise.all(others.map(closeTab));
      // An extension page wakes a worker that a test has stopped.
      if (!kept.url().startsWith(origin)) await kept.goto(`${origin}/manifest.json`);
      await kept.evaluate(async () => {
        await chrome.runtime.sendMessage({ type: 'clearRecent' });
        await Promise.all([chrome.storage.sync.clear(), chrome.storage.local.clear()]);
      });
    },

    async close() {
      await context.close();
      if (!profile) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
  return app;
}
