import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { launch, until } from '../support/chromium.js';
import { launchFirefox } from '../support/firefox.js';
import { STYLE, signUp } from '../support/pages.js';
import { readProfile } from '../support/profile-search.js';
import { scratchFolder } from '../support/scratch.js';

const PASSWORD = '<input id="new" name="secret" type="password" autocomplete="new-password" value="ECHO">';
const TEXT = '<input id="new" name="secret" value="ECHO">';
const SHORTCUT = 'keyset[id^=ext-keyset] key';
const SESSION_SAVER = `ChromeUtils.importESModule('resource:///modules/sessionstore/SessionSaver.sys.mjs').SessionSaver`;
const UNMASK = `field.type = 'text'`;
const SWAP = `field.replaceWith(Object.assign(document.createElement('input'), { id: 'new', name: 'secret', value: field.value }))`;
const MIRROR = `twin.value = field.value; twin.hidden = false; field.hidden = true`;

/** `show` is what the page's "show password" does. After a fill, it is pressed and the form is sent, unless `steps` differ. */
const CASES = {
  'a text field': { field: TEXT, steps: ['fill', 'send'] },
  'a textarea': { field: '<textarea id="new" name="secret"></textarea>', steps: ['fill', 'send'] },
  'a text field that comes back': { field: TEXT, steps: ['fill', 'send', 'send'] },
  'shown before the fill': { show: UNMASK, steps: ['show', 'fill', 'send'] },
  'shown after the fill': { show: UNMASK },
  'shown in a new element': { show: SWAP },
  'shown in a twin': { field: `${PASSWORD}<input id="twin" name="twin" hidden>`, show: MIRROR },
  'shown, and sent by script': { show: UNMASK, send: 'event.preventDefault(); this.form.submit()' },
  'shown after it has come back': { show: UNMASK, steps: ['fill', 'send', 'show', 'send'] },
};

/** Answers a form with the same form and no redirect, which is when Chromium keeps what was sent. */
async function serveForms() {
  const posts = [];
  const server = createServer(async (request, response) => {
    const { field = PASSWORD, show = '', send = '' } = Object.values(CASES)[request.url.slice(1)] ?? {};
    const sent = Object.fromEntries(new URLSearchParams(await text(request)));
    if (request.method === 'POST') posts.push(sent);
    const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
    response.writeHead(200, headers).end(`<!doctype html><html lang="en">${STYLE}<title>${posts.length}</title>
      <form method="post"><h1>Create an account</h1>
        <p><button id="show" type="button" onclick="const field = document.querySelector('#new'); ${show}">Show</button>
          <button id="send" onclick="${send}">Sign up</button>
        <label>Town <input id="town" name="remark"></label>
        <label>${field.includes('password') ? 'Password' : 'Answer'} ${field.replace('ECHO', sent.secret ?? '')}</label>
      </form>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { posts, url: `http://127.0.0.1:${server.address().port}` };
}

const read = (page, selector) => page.$eval(selector, ({ value }) => value);

/** Takes each case through its steps in a tab of its own. Returns what was filled, and what was typed beside it. */
async function useForms({ newPage, fill, beforeSending }) {
  const { posts, url } = await serveForms();
  const used = [];
  for (const [index, [name, { steps = ['fill', 'show', 'send'] }]] of Object.entries(CASES).entries()) {
    const page = await newPage();
    await page.goto(`${url}/${index}`);
    const control = `qz${index}typed`;
    await page.$eval('#town', (town) => town.focus());
    await page.keyboard.type(control);
    let phrase;
    for (const step of steps) {
      if (step === 'show') await page.click('#show');
      if (step === 'fill') {
        await page.focus('#new');
        await fill(page);
        phrase = await until(() => read(page, '#new'), `a fill of ${name}`);
      }
      if (step === 'send') {
        if (posts.at(-1)?.secret === phrase) await waitForGuard(page);
        await beforeSending?.({ name, phrase, control });
        const count = posts.length;
        await page.click('#send');
        await until(async () => (await page.title().catch(() => '')) === String(count + 1), `the answer to ${name}`);
        expect(Object.keys(posts[count]).filter((key) => key !== 'twin')).toEqual(['remark', 'secret']);
        expect(posts[count].secret).toBe(phrase);
      }
    }
    used.push({ name, phrase, control });
  }
  return used;
}

/** A page that has come back is guarded once the worker has answered it, which no person outruns. */
const waitForGuard = (page) =>
  until(() => page.$eval('#new', ({ spellcheck }) => !spellcheck), 'the guard', 3000).catch(() => undefined);

function expectNoPhrase(find, used, stores) {
  const leaks = used.map(({ name, phrase }) => [name, find(phrase)]).filter(([, files]) => files.length > 0);
  expect.soft(Object.fromEntries(leaks)).toEqual({});
  for (const { name, control } of used)
    for (const store of stores) expect.soft(find(control), name).toContainEqual(expect.stringMatching(store));
}

const OWN_BOXES = {
  'check.html': '#password',
  'practice.html': '.typing',
  'dice.html': 'textarea',
  'welcome.html': '#trial',
};

/** Types into each of Wordroll's own pages, and leaves it open. */
async function useOwnPages(open) {
  const used = [];
  for (const [name, box] of Object.entries(OWN_BOXES)) {
    const [page, phrase] = [await open(name, box), `own-${name.slice(0, 4)}-phrase`];
    await page.$eval(
      box,
      (field, typed) => {
        field.focus();
        document.execCommand('insertText', false, typed);
      },
      phrase,
    );
    expect(await read(page, box)).toBe(phrase);
    if (name === 'check.html') await page.$eval('[type=checkbox]', (show) => show.click());
    used.push(phrase);
  }
  return used;
}

test('Chromium writes no phrase to its profile', async () => {
  const profile = scratchFolder();
  const app = await launch({ profile, routed: false });
  onTestFinished(() => app.close());
  const used = await useForms({ newPage: () => app.context.newPage(), fill: app.menu });
  const own = await useOwnPages(async (name, box) => {
    const page = await app.openOwn(name);
    await page.waitForSelector(box);
    return page;
  });
  await app.close();
  const find = readProfile(profile);
  expectNoPhrase(find, used, [/Sessions/, /Web Data/]);
  expect(own.flatMap(find)).toEqual([]);
}, 240_000);

test('Firefox writes no phrase to its profile', async () => {
  const profile = scratchFolder();
  const app = await launchFirefox({ profile, preferences: { 'browser.formfill.enable': true } });
  onTestFinished(() => app.close());
  const fill = () => app.inChrome(`document.querySelector('${SHORTCUT}').doCommand()`);
  // Firefox forgets a page's fields as it leaves the page, so its session is also read while they are there.
  async function beforeSending(entry) {
    await app.inChrome(
      `gBrowser.selectedBrowser.frameLoader.requestTabStateFlush().then(() => ${SESSION_SAVER}.run())`,
    );
    const find = readProfile(join(profile, 'sessionstore-backups'));
    expect.soft(find(entry.phrase), entry.name).toEqual([]);
    if (find(entry.control).length > 0) kept.add(entry.name);
  }
  const kept = new Set();
  const used = await useForms({ newPage: () => app.browser.newPage(), fill, beforeSending });
  const own = await useOwnPages(app.openOwn);
  await app.close();
  const find = readProfile(profile);
  expectNoPhrase(find, used, [/formhistory/]);
  expect([...kept]).toEqual(Object.keys(CASES));
  expect(own.flatMap(find)).toEqual([]);
}, 240_000);

/** A sign-up form on any host, which tells its limit only on refusal. */
function answerSignUp(password) {
  if (password?.length <= 20) return '<title>taken</title><h1>Welcome</h1><p>Your account has been created.';
  const hint = password ? '<p role="alert">Password must not be longer than 20 characters.</p>' : '';
  return signUp({ hint }).replace('Shop', password ? 'refused' : 'blank');
}

async function serveSignUp() {
  const server = createServer(async (request, response) => {
    const body = answerSignUp(new URLSearchParams(await text(request)).get('password') ?? undefined);
    response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
      .end(`<!doctype html><html lang="en">${body}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** Runs in one of Wordroll's pages, and acts in a tab as the card's script does. Drivers do not reach private windows. */
async function actInTab({ tabId, step }) {
  const func = (asked) => {
    if (typeof asked === 'object') return chrome.runtime.sendMessage(asked).then(() => true);
    if (asked === 'focus') document.querySelector('#new').focus();
    if (asked === 'send') document.querySelector('#submit').click();
    return { title: document.title, value: document.querySelector('#confirm')?.value };
  };
  return (await chrome.scripting.executeScript({ target: { tabId }, func, args: [step] }))[0].result;
}

/** Leaves all that Wordroll can keep about a host in private windows, and one adjustment in an ordinary window. */
async function usePrivateWindows(own, fill) {
  const port = await serveSignUp();
  const recall = (key) => own.evaluate(async (name) => (await chrome.storage.session.get(name))[name], key);
  async function openWindow(host, incognito) {
    const url = `http://${host}.localhost:${port}/`;
    const { id, tabs } = await own.evaluate((wanted) => chrome.windows.create(wanted), { url, incognito });
    const act = (step) => own.evaluate(actInTab, { tabId: tabs[0].id, step });
    const shows = (title) =>
      until(async () => (await act('read').catch(() => undefined))?.title === title, title, 40_000);
    await shows('blank');
    return {
      act,
      send: (answer) => act('send').then(() => shows(answer)),
      close: () => own.evaluate((windowId) => chrome.windows.remove(windowId), id),
      async fill() {
        await act('focus');
        await fill(tabs[0]);
        return until(async () => (await act('read')).value, `a fill on ${host}`);
      },
    };
  }
  const adjustment = { type: 'saveOwnSite', settings: { maxLength: 24, dismissed: ['minLength-1x3k9fa'] } };

  const adjusted = await openWindow('hidden-adjusted', true);
  await adjusted.act(adjustment);
  expect((await adjusted.fill()).length).toBeLessThanOrEqual(24);

  const taught = await openWindow('hidden-taught', true);
  await taught.fill();
  await taught.send('refused');
  await until(async () => (await recall('lessons'))?.length, 'the refusal');
  await taught.fill();
  await taught.send('taken');
  await until(async () => (await recall('lessons'))[0].keepable, 'the offer to keep');
  await taught.act({ type: 'keepOwnLessons' });
  expect(Object.fromEntries(await recall('privateSites'))).toMatchObject({
    'hidden-adjusted.localhost': adjustment.settings,
    'hidden-taught.localhost': { maxLength: 20 },
  });

  await adjusted.close();
  await taught.close();
  await expect.poll(() => recall('privateSites')).toBeFalsy();
  // This window is still open, and its fill awaits an answer, as the browser closes.
  expect((await (await openWindow('hidden-adjusted', true)).fill()).length).toBeGreaterThan(24);
  await (await openWindow('ordinary-host', false)).act(adjustment);
}

function expectNoPrivateHost(find, store) {
  expect(['hidden-adjusted', 'hidden-taught'].flatMap(find)).toEqual([]);
  expect(find('ordinary-host')).toContainEqual(expect.stringMatching(store));
}

test('Chromium writes no host of a private window to its profile', async () => {
  const profile = scratchFolder();
  const args = ['--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND'];
  const app = await launch({ profile, routed: false, args });
  onTestFinished(() => app.close());
  const restarted = app.context.waitForEvent('serviceworker', { timeout: 60_000 });
  const manager = await app.context.newPage();
  await manager.goto('chrome://extensions');
  await manager.evaluate(async (extensionId) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
  }, new URL(app.origin).host);
  await restarted;
  const fill = (tab) => app.inWorker((over) => chrome.commands.onCommand.dispatch('fill-passphrase', over), tab);
  await usePrivateWindows(await app.openOwn('why.html'), fill);
  await app.close();
  expectNoPrivateHost(readProfile(profile), /Local Extension Settings/);
}, 240_000);

test('Firefox writes no host of a private window to its profile', async () => {
  const profile = scratchFolder();
  const app = await launchFirefox({ profile });
  onTestFinished(() => app.close());
  await app.inChrome(`ChromeUtils.importESModule('resource://gre/modules/ExtensionPermissions.sys.mjs').ExtensionPermissions
    .add('${app.id}', { permissions: ['internal:privateBrowsingAllowed'], origins: [] })
    .then(() => AddonManager.getAddonByID('${app.id}')).then((addon) => addon.reload())`);
  const fill = ({ windowId }) =>
    app.inChrome(`Services.wm.getOuterWindowWithId(${windowId}).document.querySelector('${SHORTCUT}').doCommand()`);
  await usePrivateWindows(await app.openOwn('why.html', 'h1'), fill);
  await app.close();
  expectNoPrivateHost(readProfile(profile), /moz-extension.*idb/);
}, 240_000);
