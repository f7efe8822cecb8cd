import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { ensureBrowser } from '../../scripts/browsers.js';
import { CHROME_BUILD, pause, until } from '../support/chromium.js';
import { launchFirefox } from '../support/firefox.js';
import { signUp } from '../support/pages.js';
import { scratchFolder } from '../support/scratch.js';

const FIREFOX_BUILD = resolve(CHROME_BUILD, '../firefox-mv3');
/** A held update is watched for this much longer than the control took. */
const MARGIN_MS = 15_000;
const LIMIT_MS = 90_000;

function pack(build, change) {
  const names = readdirSync(build, { recursive: true }).filter((name) => statSync(join(build, name)).isFile());
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(join(build, name))]));
  const manifest = JSON.parse(files['manifest.json']);
  change(manifest);
  return Buffer.from(zipSync({ ...files, 'manifest.json': Buffer.from(JSON.stringify(manifest)) }, { level: 0 }));
}

/** Signs archives in the CRX3 format, with a key that lasts as long as the test. */
function createSigner() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const key = publicKey.export({ type: 'spki', format: 'der' });
  const hash = createHash('sha256').update(key).digest().subarray(0, 16);
  const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(value >> 7)]);
  const field = (tag, bytes) => Buffer.from([...varint(tag * 8 + 2), ...varint(bytes.length), ...bytes]);
  const uint32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
  const signed = field(1, hash);
  return {
    id: [...hash.toString('hex')].map((digit) => 'abcdefghijklmnop'[Number.parseInt(digit, 16)]).join(''),
    sign(zip) {
      const message = Buffer.concat([Buffer.from('CRX3 SignedData\0'), uint32(signed.length), signed, zip]);
      const proof = Buffer.concat([field(1, key), field(2, sign('sha256', message, privateKey))]);
      const header = Buffer.concat([field(2, proof), field(10_000, signed)]);
      return Buffer.concat([Buffer.from('Cr24'), uint32(3), uint32(header.length), header, zip]);
    },
  };
}

async function serveFiles() {
  const files = { '/join': `<!doctype html>${signUp()}` };
  const server = createServer(({ url }, response) => {
    const type = url === '/join' ? 'text/html' : 'application/octet-stream';
    response.writeHead(200, { 'content-type': type }).end(files[url.split('?')[0]]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { files, url: `http://127.0.0.1:${server.address().port}` };
}

const press = (page, selector) =>
  until(() => page.$eval(selector, (control) => !control.click()).catch(() => false), selector, LIMIT_MS);

/** Version 1 is installed. The update to 2 is the control, and that to 3 meets an unsaved phrase. */
async function expectUpdateToWait({ site, newPage, openPopup, offer, stopWorker, readVersion }) {
  const reaches = (version) => until(async () => (await readVersion()) === version, `version ${version}`, LIMIT_MS);
  await reaches('1');
  await offer('2');
  await stopWorker();
  const start = Date.now();
  await reaches('2');
  const controlMs = Date.now() - start;

  const form = await newPage();
  await form.goto(`${site}/join`);
  const popup = await openPopup(form);
  await press(popup, '[aria-label="Fill phrase 1"]');
  const phrase = await until(() => form.$eval('#confirm', ({ value }) => value), 'a fill');
  await popup.close();
  await form.close();
  await offer('3');
  await stopWorker();
  await pause(controlMs + MARGIN_MS);
  expect(await readVersion()).toBe('2');

  const later = await openPopup();
  expect(await later.evaluate(() => chrome.storage.session.get('recent'))).toMatchObject({
    recent: [{ text: phrase }],
  });
  await later.$$eval('button', (buttons) => buttons.find(({ textContent }) => /^Recent/.test(textContent)).click());
  await press(later, '#recent li [type=checkbox]');
  await until(
    () => later.evaluate(async () => (await chrome.storage.session.get('recent')).recent[0].savedAt),
    'the mark',
  );
  await later.close();
  await reaches('3');
}

test.skipIf(process.platform !== 'linux')('Chromium holds an update back until the phrase is saved', async () => {
  const [{ files, url }, signer, profile] = [await serveFiles(), createSigner(), scratchFolder()];
  const release = (version) =>
    signer.sign(pack(CHROME_BUILD, (manifest) => Object.assign(manifest, { version, update_url: `${url}/updates` })));
  const first = { external_crx: join(profile, 'first.crx'), external_version: '1' };
  writeFileSync(first.external_crx, release('1'));
  mkdirSync(join(profile, 'External Extensions'));
  writeFileSync(join(profile, 'External Extensions', `${signer.id}.json`), JSON.stringify(first));

  const browser = await puppeteer.launch({
    executablePath: await ensureBrowser('chromium'),
    userDataDir: profile,
    enableExtensions: true,
    timeout: LIMIT_MS,
    ignoreDefaultArgs: ['--disable-background-networking', '--disable-default-apps'],
    args: ['--no-sandbox', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    // A debugger keeps a worker awake.
    targetFilter: (target) => !/background\.js|offscreen\.html/.test(target.url()),
  });
  onTestFinished(() => browser.close());
  const manager = await browser.newPage();
  await manager.goto('chrome://extensions');
  const session = await manager.createCDPSession();
  await session.send('ServiceWorker.enable');
  const readInfo = () =>
    manager.evaluate((id) => chrome.developerPrivate.getExtensionInfo(id).catch(() => ({})), signer.id);
  const stopWorker = () => session.send('ServiceWorker.stopAllWorkers');
  const findWelcome = async () => (await browser.pages()).find((page) => page.url().endsWith('/welcome.html'));
  await (await until(findWelcome, 'the first-run note', LIMIT_MS)).close();

  async function openPopup(over) {
    const page = await browser.newPage();
    await over?.bringToFront();
    await page.goto(`chrome-extension://${signer.id}/popup.html`);
    await until(() => page.$('.phrase'), 'the popup');
    return page;
  }

  await expectUpdateToWait({
    site: url,
    newPage: () => browser.newPage(),
    openPopup,
    stopWorker,
    readVersion: async () => (await readInfo()).version,
    // The browser's own Update button would force the update.
    async offer(version) {
      files['/next.crx'] = release(version);
      files['/updates'] = `<gupdate xmlns="http://www.google.com/update2/response" protocol="2.0">
        <app appid="${signer.id}"><updatecheck codebase="${url}/next.crx" version="${version}"/></app></gupdate>`;
      const page = await openPopup();
      expect(await page.evaluate(() => chrome.runtime.requestUpdateCheck())).toMatchObject({ version });
      await until(
        () => existsSync(join(profile, 'Default/Extensions', signer.id, `${version}_0`)),
        'the download',
        LIMIT_MS,
      );
      await page.close();
    },
  });
});

test('Firefox holds an update back until the phrase is saved', async () => {
  const { files, url } = await serveFiles();
  const release = (version) =>
    pack(FIREFOX_BUILD, (manifest) => {
      manifest.version = version;
      manifest.browser_specific_settings.gecko.update_url = `${url}/updates`;
    });
  const xpi = join(scratchFolder(), 'first.xpi');
  writeFileSync(xpi, release('1'));
  const preferences = { 'xpinstall.signatures.required': false, 'extensions.checkUpdateSecurity': false };
  const app = await launchFirefox({ xpi, preferences });
  onTestFinished(() => app.close());
  const addon = `AddonManager.getAddonByID('${app.id}')`;
  const stopWorker = () => app.inChrome(`WebExtensionPolicy.getByID('${app.id}').extension.terminateBackground()`);

  await expectUpdateToWait({
    site: url,
    newPage: () => app.browser.newPage(),
    openPopup: (over) => app.openOwn('popup.html', '.phrase', over),
    stopWorker,
    readVersion: () => app.inChrome(`${addon}.then((found) => found?.isActive && found.version)`),
    async offer(version) {
      files['/next.xpi'] = release(version);
      const updates = [{ version, update_link: `${url}/next.xpi` }];
      files['/updates'] = JSON.stringify({ addons: { [app.id]: { updates } } });
      await app.inChrome(
        `gBrowser.removeTabs(gBrowser.tabs.filter((tab) => tab.linkedBrowser.currentURI.scheme === 'moz-extension'))`,
      );
      await stopWorker();
      await app.inChrome(`${addon}.then((found) => new Promise((done) => found.findUpdates({
        onUpdateAvailable(_, install) {
          install.addListener({ onInstallPostponed: () => done(), onInstallEnded: () => done() });
          install.install();
        },
      }, AddonManager.UPDATE_WHEN_PERIODIC_UPDATE)))`);
    },
  });
});
