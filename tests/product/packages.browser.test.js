import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../scripts/setup.js';
import { launch, pause } from '../support/chromium.js';
import { scratchFolder } from '../support/scratch.js';
import { copyFromPopup, fillAndSubmit, setWords, wordsIn } from '../support/uses.js';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
// The test runner sets NODE_ENV, which would make a development build.
const shell = (command, cwd) =>
  execSync(command, { cwd, env: { ...process.env, NODE_ENV: undefined }, encoding: 'utf8', stdio: 'pipe' });

function unpack(kind) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(
    unzipSync(readFileSync(join(ROOT, `.output/wordroll-${version}-${kind}.zip`))),
  )) {
    if (name.endsWith('/')) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

function hashesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return paths
    .map((path) => `${path.slice(folder.length)} ${createHash('sha256').update(readFileSync(path)).digest('hex')}`)
    .sort();
}

test('the Chrome zip goes through the three main uses outside the checkout, and asks nothing of the network', async () => {
  const log = join(scratchFolder(), 'network.json');
  const app = await launch({ extension: unpack('chrome'), args: [`--log-net-log=${log}`] });
  onTestFinished(() => app.close());
  const requests = [];
  app.context.on('request', (request) => requests.push(request.url()));
  await copyFromPopup(app);
  expect(wordsIn(await fillAndSubmit(app))).toBe(6);
  await setWords(app, 4);
  expect(wordsIn(await fillAndSubmit(app))).toBe(4);
  await pause(500);
  await app.close();

  // The worker's load of a word list shows that its requests are seen.
  expect(requests).toContain(`${app.origin}/wordlists/eff-long.txt`);
  const outside = requests.filter(
    (url) => !url.startsWith(app.origin) && !/^https:\/\/shop\.example\/(page|paste|welcome|favicon\.ico)$/.test(url),
  );
  expect(outside).toEqual([]);
  // The browser's own log covers whatever the test tool might not be attached to.
  const { events } = JSON.parse(readFileSync(log, 'utf8'));
  expect(events.length).toBeGreaterThan(0);
  expect(events.filter((event) => JSON.stringify(event).includes(app.origin))).toEqual([]);
});

test('the source zip rebuilds to the same files', () => {
  const sources = unpack('sources');
  symlinkSync(join(ROOT, 'node_modules'), join(sources, 'node_modules'), 'junction');
  shell('npx wxt build -b firefox', sources);
  expect(hashesIn(join(sources, '.output/firefox-mv3'))).toEqual(hashesIn(unpack('firefox')));
  expect(existsSync(join(sources, 'package-lock.json'))).toBe(true);
});

test('web-ext lint finds no error in the Firefox zip, which carries the licences', () => {
  const folder = unpack('firefox');
  expect(
    JSON.parse(shell(`npx web-ext lint --no-config-discovery --output json --source-dir "${folder}"`, ROOT)).errors,
  ).toEqual([]);
  expect(readFileSync(join(folder, 'CREDITS.txt'), 'utf8')).toMatch(
    /Electronic Frontier Foundation.*Apple Inc.*mozilla\/webextension-polyfill.*wxt.*publicsuffix\.org.*## preact.*## tldts/s,
  );
});
