import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { ensureBrowser } from '../../scripts/browsers.js';
import { until } from './chromium.js';

const BUILD = resolve(import.meta.dirname, '../../.output/firefox-mv3');
const UUID = '0b5e9c52-6f0e-4a57-9d0c-5a1f4d7e8c31';

/** Firefox with the production build. Pages come from a server on loopback, which is also its proxy for every host. */
export async function launchFirefox({ profile, preferences, xpi } = {}) {
  const pages = new Map();
  const server = createServer(({ url }, response) => {
    const { body, headers } = pages.get(url) ?? {};
    response
      .writeHead(body ? 200 : 404, { 'content-type': 'text/html; charset=utf-8', ...headers })
      .end(body ?? 'Done');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const { id } = JSON.parse(readFileSync(`${BUILD}/manifest.json`, 'utf8')).browser_specific_settings.gecko;

  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await ensureBrowser('firefox'),
    args: ['--remote-allow-system-access'],
    defaultViewport: null,
    userDataDir: profile,
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({ [id]: UUID }),
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'dom.security.https_first': false,
      'security.insecure_field_warning.contextual.enabled': false,
      ...preferences,
    },
  });

  const app = {
    browser,
    id,
    serve: (url, body, headers) => pages.set(url, { body: `<!doctype html>${body}`, headers }),

    async open(html, headers = undefined) {
      app.serve('http://shop.example/page', html, headers);
      const page = await browser.newPage();
      await page.goto('http://shop.example/page');
      return page;
    },

    /** Navigation to an extension's page never reports its end, so the page is polled instead. */
    async openOwn(name, selector, behind = undefined) {
      const page = await browser.newPage();
      await behind?.bringToFront();
      page.goto(`moz-extension://${UUID}/${name}`, { timeout: 1000 }).catch(() => undefined);
      await until(() => page.evaluate((wanted) => !!document.querySelector(wanted), selector).catch(() => false), name);
      return page;
    },

    /** Evaluates an expression in the browser's own window. */
    inChrome: async (expression) => {
      const { result: tree } = await browser.connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
      const { result } = await browser.connection.send('script.evaluate', {
        expression,
        target: { context: tree.contexts[0].context },
        awaitPromise: true,
      });
      if (result.type === 'exception') throw new Error(result.exceptionDetails.text);
      return result.result.value;
    },

    /** Chooses the item in Firefox's real context menu, which a right-click has opened. */
    async chooseMenuItem() {
      const item = `document.querySelector('#contentAreaContextMenu menuitem[label="Fill diceware passphrase"]')`;
      await until(() => app.inChrome(`${item}?.parentNode.state === 'open'`), 'the menu');
      await app.inChrome(`${item}.parentNode.activateItem(${item})`);
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
  // Only an add-on that is installed for good gets updates.
  if (xpi)
    await app.inChrome(`IOUtils.getFile(${JSON.stringify(xpi)}).then((file) => AddonManager.getInstallForFile(file))
      .then((install) => install.install()).then(() => true)`);
  else await browser.installExtension(BUILD);
  await (await app.openOwn('options.html', 'input')).close();
  return app;
}
