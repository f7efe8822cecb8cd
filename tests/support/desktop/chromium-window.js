import puppeteer from 'puppeteer-core';
import { CHROMIUM_ARGS, ensureBrowser } from '../../../scripts/browsers.js';
import { CHROME_BUILD, pause, until } from '../chromium.js';
import { SCREEN } from './screen.js';

/** Chromium's bubbles are neither windows nor pages, so Save and Update are found by their colour. */
const DEFAULT_BUTTON = 0x0b57d0;

/** Puppeteer's own `evaluate` counts as a user's gesture, which would give Wordroll one that it does not have. */
async function read(session, expression) {
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', { expression, returnByValue: true });
  if (exceptionDetails) throw new Error(result.description);
  return result.value;
}

const findCorner = (session) =>
  read(session, '[screenX + (outerWidth - innerWidth) / 2, screenY + outerHeight - innerHeight]');

/** Where the middle of a button is on the screen. */
async function findButton(session, name) {
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const button = nodes.find((node) => node.role?.value === 'button' && name.test(node.name?.value));
  if (!button) return undefined;
  const { quads } = await session.send('DOM.getContentQuads', { backendNodeId: button.backendDOMNodeId });
  const [left, top, , , right, bottom] = quads[0];
  const [x, y] = await findCorner(session);
  return { x: x + (left + right) / 2, y: y + (top + bottom) / 2 };
}

/** Chromium in a window, with the production build and its password manager on. No name resolves. */
export async function openChromiumWindow(screen) {
  const browser = await puppeteer.launch({
    executablePath: await ensureBrowser('chromium'),
    headless: false,
    pipe: true,
    env: screen.env,
    defaultViewport: null,
    enableExtensions: true,
    // It turns the password manager's bubble off.
    ignoreDefaultArgs: ['--enable-automation'],
    args: [
      ...CHROMIUM_ARGS,
      '--test-type',
      '--ozone-platform=x11',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--window-position=0,0',
      `--window-size=${SCREEN.width},${SCREEN.height}`,
      '--enable-unsafe-extension-debugging',
      `--load-extension=${CHROME_BUILD}`,
    ],
  });
  const findOwn = (name) => browser.waitForTarget((target) => target.url().endsWith(`/${name}`));
  const id = new URL((await findOwn('welcome.html')).url()).host;
  let page;
  let session;

  return {
    async newTab() {
      const last = page;
      page = await browser.newPage();
      session = await page.createCDPSession();
      await last?.close();
    },
    visit: (url) => page.goto(url),
    read: (expression) => read(session, expression),
    findCorner: () => findCorner(session),
    forgetCookies: () => session.send('Network.clearBrowserCookies'),
    findOnCard: (name) => findButton(session, name).catch(() => undefined),

    async chooseMenuItem() {
      // Wordroll's item stands above the last one, Inspect.
      await screen.press('Up', 'Up', 'Return');
    },

    /** Returns a way to find its buttons. */
    async openPopup() {
      const root = await browser.target().createCDPSession();
      const { targetInfos } = await root.send('Target.getTargets', { filter: [{ type: 'tab' }] });
      const { targetId } = targetInfos.find(({ url }) => url === page.url());
      await root.send('Extensions.triggerAction', { id, targetId });
      const popup = await (await findOwn('popup.html')).createCDPSession();
      return (name) => findButton(popup, name).catch(() => undefined);
    },

    /** Presses Save or Update. False if the browser does not ask. */
    async acceptPrompt() {
      const find = () => screen.findLine(DEFAULT_BUTTON, 50);
      if (!(await until(find, 'the prompt').catch(() => false))) return false;
      await until(async () => {
        // A bubble takes no click in its first half second.
        await pause(600);
        const button = find();
        if (button) await screen.click({ x: button.x, y: button.y + 8 });
        await screen.moveAway();
        await pause(300);
        return !find();
      }, 'the prompt to close');
      return true;
    },

    close: () => browser.close(),
  };
}
