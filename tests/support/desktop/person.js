import { afterAll, beforeAll } from 'vitest';
import { pause, until } from '../chromium.js';
import { openChromiumWindow } from './chromium-window.js';
import { openFirefoxWindow } from './firefox-window.js';
import { openScreen, SCREEN } from './screen.js';

const WINDOWS = { Chromium: openChromiumWindow, Firefox: openFirefoxWindow };
export const BROWSERS = Object.keys(WINDOWS);

/** A page may act on a click or a key for five seconds. A slow person gives Wordroll no such help. */
export const SLOW_MS = 5500;
const QUICK_MS = 400;

const select = (selector) => `document.querySelector(${JSON.stringify(selector)})`;

/** Someone at a browser's window, who has only the mouse and the keyboard. One browser serves a whole suite. */
export function sharedPerson(browserName) {
  let screen;
  let browser;
  beforeAll(async () => {
    screen = await openScreen();
    browser = await WINDOWS[browserName](screen);
  });
  afterAll(async () => {
    await browser?.close();
    await screen?.close();
  });

  const value = (field) => browser.read(`${select(field)}.value`);
  const findMenus = async () => (await screen.windows()).filter(({ width }) => width < SCREEN.width / 2);

  async function locate(selector) {
    await browser.read(`${select(selector)}.scrollIntoView({ block: 'nearest' })`);
    const { x, y, height } = await browser.read(`${select(selector)}.getBoundingClientRect().toJSON()`);
    const [left, top] = await browser.findCorner();
    return { x: left + x + 12, y: top + y + height / 2 };
  }

  /** The browser's list of saved logins opens over what is under a field. A click on the bare page closes it. */
  const clickAside = () => screen.click({ x: 4, y: 700 });

  const enter = (field) =>
    until(async () => {
      await clickAside();
      await screen.click(await locate(field));
      const hasFocus = () => browser.read(`document.hasFocus() && document.activeElement === ${select(field)}`);
      return until(hasFocus, 'the focus', 1500).catch(() => false);
    }, `the cursor in ${field}`);

  async function pressButton(find, name, thinkMs = QUICK_MS) {
    const findButton = () => until(() => find(name), `the button ${name}`);
    await findButton();
    await pause(thinkMs);
    await screen.click(await findButton());
  }

  const FILL_FROM = {
    async card(_, thinkMs) {
      const { x, y } = await until(() => browser.findOnCard(/^Fill/), 'the card');
      await pause(thinkMs);
      // Firefox's own list under a field can lie over Fill, which is also the card's first stop for the keyboard.
      const isOver = (list) => x >= list.x && x < list.x + list.width && y >= list.y && y < list.y + list.height;
      if ((await findMenus()).some(isOver)) await screen.press('Tab', 'Return');
      else await pressButton(browser.findOnCard, /^Fill/, 0);
    },
    async menu(field, thinkMs) {
      await clickAside();
      await screen.click(await locate(field), 3);
      await until(async () => (await findMenus()).some(({ height }) => height > 200), 'the menu');
      await pause(thinkMs);
      await browser.chooseMenuItem();
    },
    async shortcut(_, thinkMs) {
      await pause(thinkMs);
      await screen.press('alt+shift+d');
    },
    popup: async (_, thinkMs) => pressButton(await browser.openPopup(), /^Fill/, thinkMs),
  };

  /** Does something to a field, and returns the text that then replaces its own. */
  async function change(field, act) {
    const before = await value(field);
    await act();
    await until(async () => (await value(field)) !== before, `a new text in ${field}`);
    await pause(QUICK_MS);
    return value(field);
  }

  return {
    browserName,
    // Chromium shows a page no value that it has filled until the user does something.
    isAutofilled: (field) => browser.read(`${select(field)}.matches(':autofill')`),
    read: (expression) => browser.read(expression),
    newTab: () => browser.newTab(),
    visit: (url) => browser.visit(url),
    forgetCookies: () => browser.forgetCookies(),
    acceptPrompt: (account) => browser.acceptPrompt(account),

    async type(field, text) {
      await enter(field);
      await screen.press('ctrl+a');
      await screen.type(text);
      await until(async () => (await value(field)) === text, `the typing in ${field}`);
    },

    async erase(field) {
      if ((await value(field)) === '') return;
      await enter(field);
      await change(field, () => screen.press('ctrl+a', 'BackSpace'));
    },

    async fill(field, from, thinkMs = QUICK_MS) {
      await enter(field);
      return change(field, () => FILL_FROM[from](field, thinkMs));
    },

    async pressOnCard(field, name) {
      await enter(field);
      return change(field, () => pressButton(browser.findOnCard, name));
    },

    async click(selector) {
      await clickAside();
      await pause(QUICK_MS);
      await screen.click(await locate(selector));
    },
  };
}
