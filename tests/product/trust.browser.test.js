import { expect, test } from 'vitest';
import { pause } from '../support/chromium.js';
import { signUp } from '../support/pages.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();

/** Before anything else runs, the page wraps whatever might hand it the card. */
const SPY = `<script>
  window.loot = [];
  const attach = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) { const root = attach.call(this, options); loot.push(root); return root };
  addEventListener('message', ({ data }) => loot.push(data));
  for (const type of ['click', 'focusin', 'pointerover', 'keydown', 'toggle', 'beforetoggle']) {
    addEventListener(type, (event) => loot.push(...event.composedPath().filter((node) => node instanceof ShadowRoot)), true);
  }
</script>`;

test('a page cannot read the card', async () => {
  const { page, card } = await app.offered(signUp({ after: SPY }));
  await card.fill('Another');
  const phrase = await card.phrase();
  const word = phrase.match(/[a-z]+/gi).sort((a, b) => b.length - a.length)[0];
  const seen = await page.evaluate((secret) => {
    const found = window.find(secret, true, false, true);
    document.execCommand('selectAll');
    const roots = [...document.querySelectorAll('*')].filter(({ shadowRoot }) => shadowRoot).length;
    const text = [
      document.documentElement.getHTML({ serializableShadowRoots: true }),

      getSelection(),
    ].join();
    return { found, roots, loot: window.loot.length, text };
  }, word);
  expect(seen).toMatchObject({ found: false, roots: 0, loot: 0 });
  expect(seen.text).not.toContain(phrase);
});

test('a page cannot cause a fill with synthetic events', async () => {
  const { page, card } = await app.offered(signUp());
  await page.keyboard.press('Tab');
  const { left, bottom } = await card.box();
  await page.evaluate(
    ([clientX, clientY]) => {
      const init = { bubbles: true, composed: true, clientX, clientY };
      for (const target of [
        window,
        document.elementFromPoint(clientX, clientY),
        ...document.querySelectorAll('div, input'),
      ]) {
        for (const type of ['pointerdown', 'mousedown', 'mouseup', 'click', 'contextmenu'])
          target.dispatchEvent(new MouseEvent(type, init));
        for (const key of ['Tab', 'Enter', ' ']) target.dispatchEvent(new KeyboardEvent('keydown', { ...init, key }));
        target.dispatchEvent(new KeyboardEvent('keydown', { ...init, key: 'D', altKey: true, shiftKey: true }));
      }
      postMessage({ type: 'fillFocused' }, '*');
    },
    [left + 30, bottom - 25],
  );
  await pause(400);
  expect([await page.inputValue('#new'), await card.isOpen()]).toEqual(['', true]);
});

test('a page can reach neither the worker nor a file of the extension', async () => {
  const page = await app.open(signUp());
  const reach = await page.evaluate(
    async (origin) => [
      typeof window.chrome?.runtime,
      await fetch(`${origin}/popup.html`).then(
        () => 'read',
        () => 'refused',
      ),
    ],
    app.origin,
  );
  expect(reach).toEqual(['undefined', 'refused']);
});

test("even a content script can only add to Recent, under its sender's origin", async () => {
  await app.filled(signUp());
  const results = await app.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    const func = () => {
      const event = { type: 'copied', phrases: [{ id: '1', text: 'forged', parts: [], bits: 1 }] };
      const place = { origin: 'https://bank.example', pageOrigin: '', tabId: 1, incognito: false };
      const messages = [
        { type: 'restoreRecent', memory: { recent: [], lessons: [] } },
        { type: 'clearRecent' },
        { type: 'savePreferences', changes: { words: 3 } },
        { type: 'saveSites', changes: [['bank.example', { maxLength: 4 }]] },
        { type: 'undo', undo: [{ key: 'preferences', path: ['words'], value: 3 }] },
        { type: 'takeHandover' },
        { type: 'remember', event, place },
        { type: 'report', event: { ...event, phrases: [{ text: { not: 'text' } }] } },
        { type: 'wordList', id: '../manifest.json' },
        { type: 'rule', id: '1', worked: false, place },
        { type: 'report', event: { type: 'marked', id: '1', isSaved: true } },
        { type: 'constructor' },
        { type: 'report', event, place, ...place },
      ];
      const asked = messages.map((message) =>
        chrome.runtime.sendMessage(message).then(
          (answer) => (answer?.message ? 'refused' : 'answered'),
          () => 'refused',
        ),
      );
      return Promise.all([
        ...asked,
        Promise.resolve()
          .then(() => chrome.storage.session.get())
          .then(
            () => 'answered',
            () => 'refused',
          ),
      ]);
    };
    return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func }))[0].result;
  });
  expect(results).toEqual([...Array(12).fill('refused'), 'answered', 'refused']);
  expect((await app.stored('session')).recent.map(({ origin }) => origin)).toEqual(
    Array(2).fill('https://shop.example'),
  );
  expect([await app.stored('sync'), await app.stored('local')]).toEqual([{}, {}]);
});

test("a page's markup reaches the card and the popup as text", async () => {
  const field =
    'passwordrules="allowed: lower, [<img/src=x>]; required: [<b>$1]" title="Allowed symbols: <img src=x onerror=alert(1)>"';
  const { page, card } = await app.offered(signUp({ field }));
  await card.adjust();
  expect(await card.text()).toContain('one of <b>$1');
  const { root } = await card.session.send('DOM.getDocument', { depth: -1, pierce: true });
  expect(JSON.stringify(root)).not.toMatch(/"nodeName":"(IMG|B)"/);

  const popup = await app.popup(page);
  await popup.getByRole('button', { name: 'Details' }).click();
  await popup.getByText('one of <b>$1').waitFor();
  expect(await popup.locator('main :is(img, b)').count()).toBe(0);
});
