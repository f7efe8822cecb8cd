import { resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { ensureBrowser } from '../../../scripts/browsers.js';
import { pause, until } from '../chromium.js';
import { SCREEN } from './screen.js';

const BUILD = resolve(import.meta.dirname, '../../../.output/firefox-mv3');

/** What automation changes, put back as a user has it. */
const USER_PREFERENCES = {
  'signon.rememberSignons': true,
  'signon.autofillForms': true,
  'focusmanager.testmode': false,
};

/** Runs in the browser's own window. A screen reader's view takes in the card, the popup, the menu and the prompt. */
function findControl(name, frame) {
  globalThis.accessibility ??= Cc['@mozilla.org/accessibilityService;1'].getService(Ci.nsIAccessibilityService);
  const queue = [accessibility.getAccessibleFor(frame)];
  for (const node of queue) {
    for (let child = node?.firstChild; child; child = child.nextSibling) queue.push(child);
    if (!node || !/button|menuitem/.test(accessibility.getStringRole(node.role)) || !name.test(node.name)) continue;
    const [x, y, width, height] = [{}, {}, {}, {}];
    node.getBounds(x, y, width, height);
    if (width.value > 0) return { x: x.value + width.value / 2, y: y.value + height.value / 2 };
  }
  return null;
}

/** Firefox in a window, with the production build and its password manager on. No name resolves. */
export async function openFirefoxWindow(screen) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: await ensureBrowser('firefox'),
    headless: false,
    env: screen.env,
    args: ['--remote-allow-system-access', `--width=${SCREEN.width}`, `--height=${SCREEN.height}`],
    defaultViewport: null,
    extraPrefsFirefox: { 'network.dns.disabled': true },
  });
  const send = async (method, params) => (await browser.connection.send(method, params)).result;
  async function read(context, expression) {
    const { result, exceptionDetails } = await send('script.evaluate', {
      expression: `JSON.stringify((${expression}) ?? null)`,
      target: { context },
      awaitPromise: false,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return JSON.parse(result.value);
  }
  const [chrome] = (await send('browsingContext.getTree', { 'moz:scope': 'chrome' })).contexts;
  const inChrome = (expression) => read(chrome.context, expression);
  for (const [name, value] of Object.entries(USER_PREFERENCES))
    await inChrome(`Services.prefs.setBoolPref('${name}', ${value})`);
  await browser.installExtension(BUILD);
  // With no window manager, nothing else gives the window the keyboard.
  await screen.focus((await screen.windows()).at(-1));
  let page;

  const find = (name, frame) => inChrome(`(${findControl})(${name}, ${frame})`).catch(() => null);
  const press = async (name, frame) => screen.click(await until(() => find(name, frame), `the control ${name}`));
  const inPage = (expression) => read(page.mainFrame().browsingContext.id, expression);
  const TAB = 'gBrowser.selectedBrowser';
  const POPUP = `document.querySelector('.webextension-popup-browser:not(.webextension-preload-browser)')`;

  return {
    async newTab() {
      const last = page;
      page = await browser.newPage();
      await last?.close();
    },
    visit: (url) => page.goto(url),
    read: inPage,
    findCorner: () => inPage('[mozInnerScreenX, mozInnerScreenY]'),
    forgetCookies: () => inChrome('Services.cookies.removeAll()'),
    findOnCard: (name) => find(name, TAB),
    chooseMenuItem: () => press(/^Fill diceware passphrase/, `document.getElementById('contentAreaContextMenu')`),

    /** Returns a way to find its buttons. */
    async openPopup() {
      await press(/^Wordroll/, `document.getElementById('nav-bar')`);
      return (name) => find(name, POPUP);
    },

    /** Presses Save or Update. False if the browser does not ask. */
    async acceptPrompt(account) {
      const findButton = async () =>
        (await inChrome(`PopupNotifications.panel.state === 'open'`)) &&
        find(/^(Save|Update)$/, 'PopupNotifications.panel');
      if (!(await until(findButton, 'the prompt').catch(() => false))) return false;
      // After a form that names no account, Firefox adds a second login unless it is told whose password this is.
      const nameBox = `document.getElementById('password-notification-username')`;
      if (await inChrome(`${nameBox}.value === ''`)) {
        await inChrome(`${nameBox}.focus()`);
        await screen.type(`${account}\t`);
        await until(() => inChrome(`${nameBox}.value === '${account}'`), 'the name in the prompt');
      }
      await until(async () => {
        // A prompt takes no click in its first half second.
        await pause(600);
        const button = await findButton();
        if (button) await screen.click(button);
        await pause(300);
        return !(await findButton());
      }, 'the prompt to close');
      return true;
    },

    close: () => browser.close(),
  };
}
