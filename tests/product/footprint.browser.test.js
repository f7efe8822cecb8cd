import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CHROME_BUILD, pause } from '../support/chromium.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();

test.each([
  ['chrome-mv3', ['offscreen']],
  ['firefox-mv3', []],
])('the %s manifest asks for no more than the design allows', (build, own) => {
  const manifest = JSON.parse(readFileSync(`${CHROME_BUILD}/../${build}/manifest.json`, 'utf8'));
  expect(manifest.manifest_version).toBe(3);
  expect(manifest.permissions.sort()).toEqual(
    ['activeTab', 'alarms', 'contextMenus', 'scripting', 'storage', ...own].sort(),
  );
  expect(manifest.optional_permissions).toEqual(['clipboardWrite']);
  expect(manifest.host_permissions).toEqual(['<all_urls>']);
  expect(manifest.content_scripts.flatMap(({ js, css = [] }) => [...js, ...css])).toEqual(['sentinel.js']);
  expect(manifest).not.toHaveProperty('web_accessible_resources');
  expect(manifest).not.toHaveProperty('externally_connectable');
  expect(statSync(`${CHROME_BUILD}/../${build}/sentinel.js`).size).toBeLessThanOrEqual(2048);
});

test('only the sentinel runs until a password field takes focus', async () => {
  const page = await app.open(
    '<input name="q"><input name="passport" placeholder="Boarding pass"><textarea></textarea>',
  );
  const session = await app.context.newCDPSession(page);
  const scripts = [];
  session.on('Debugger.scriptParsed', ({ url }) => url.startsWith(app.origin) && scripts.push(new URL(url).pathname));
  await session.send('Debugger.enable');
  for (const box of await page.locator('input, textarea').all()) await box.fill('text');
  await pause(500);
  expect(scripts).toEqual(['/sentinel.js']);

  await page.evaluate(() =>
    document.body.appendChild(Object.assign(document.createElement('input'), { type: 'password' })).focus(),
  );
  await expect.poll(() => scripts).toEqual(['/sentinel.js', '/content-script.js']);
});

test('the menu item and the shortcut are registered', async () => {
  await app.inWorker(() => chrome.contextMenus.update('fill-passphrase', { enabled: true }));
  const commands = await app.inWorker(() => chrome.commands.getAll());
  expect(commands.find(({ name }) => name === 'fill-passphrase')).toMatchObject({
    description: 'Fill diceware passphrase',
    shortcut: expect.stringMatching(/D$/),
  });
});
