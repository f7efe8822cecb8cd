import { expect, test } from 'vitest';
import { MODAL, STRICT_CSP } from '../../support/awkward-pages.js';
import { cardOf } from '../../support/card.js';
import { signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const styled = (css, parts) => `${signUp(parts)}<style>${css}</style>`;
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const boxOf = async (page, selector) => {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { left: x, top: y, right: x + width, bottom: y + height };
};
const WITH_EYE = signUp().replace('<div id="hint">', '<button id="eye" type="button">Show</button><div id="hint">');

test.each([
  ['a modal dialog', MODAL],
  [
    'clipped and transformed parents',
    styled(
      'form { overflow: hidden; width: 290px; transform: scale(1.1); contain: paint } html { transform: translateX(5px) }',
    ),
  ],
  ['a zoomed page', styled('html { zoom: 1.5 }')],
  ['the bottom right corner', styled('#new { position: fixed; right: 0; bottom: 0 }')],
  ['the top edge, at full width', styled('#new { position: fixed; left: 0; top: 0; width: 100% }')],
  ['right-to-left text', styled('html { direction: rtl }')],
  ['a field with an eye button', WITH_EYE],
  [
    'hostile styles',
    styled(
      'div:empty, [popover], dialog { display: none !important; opacity: 0 !important } * { font-size: 30px; color: white !important }',
    ),
  ],
  ['a strict CSP', signUp(), STRICT_CSP],
])('with %s, the card is on screen, clear of the field, and usable', async (_, html, headers) => {
  const page = await app.open(html, undefined, headers);
  await page.click('#new');
  const card = await cardOf(page);
  await card.fill();
  expect(await page.inputValue('#new')).toBe(await card.phrase());
  const controls = await Promise.all(
    (html === WITH_EYE ? ['#new', '#eye'] : ['#new']).map((selector) => boxOf(page, selector)),
  );
  await expect
    .poll(async () => {
      const box = await card.box();
      const gap = Math.max(
        box.left - controls.at(-1).right,
        controls[0].left - box.right,
        box.top - controls[0].bottom,
        controls[0].top - box.bottom,
      );
      return {
        width: Math.round(box.right - box.left),
        onScreen: box.left >= 0 && box.top >= 0 && box.right <= 1000 && box.bottom <= 700,
        covers: controls.some((control) => overlap(box, control)),
        near: gap < 20,
      };
    })
    .toEqual({ width: 340, onScreen: true, covers: false, near: true });
});

test("the card follows scrolling and resizing, and keeps above where the browser's menus open", async () => {
  const { page, card } = await app.offered(styled('body { padding: 300px 0 2000px }'));
  await page.evaluate(() => scrollBy(0, 120));
  await expect
    .poll(async () => Math.abs((await card.box()).bottom - (await boxOf(page, '#new')).bottom))
    .toBeLessThan(2);
  await page.setViewportSize({ width: 420, height: 700 });
  await expect.poll(async () => (await card.box()).right).toBeLessThan(420);
  expect((await card.box()).bottom).toBeLessThan((await boxOf(page, '#new')).top);
});

test('the keyboard reaches every button and leaves again; arrow keys and Enter stay with the field', async () => {
  const after = `<script>window.keys = []; addEventListener('keydown', (event) => keys.push([event.key, event.defaultPrevented]))</script>`;
  const { page, card } = await app.offered(signUp({ after }));
  await page.keyboard.press('ArrowDown');
  expect(await page.evaluate(() => window.keys)).toEqual([['ArrowDown', false]]);

  const stops = [];
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight']) {
    await page.keyboard.press(key);
    stops.push(await card.focused());
  }
  expect(stops).toEqual(['Fill', 'Another', 'Details', 'Close', 'Fill']);
  await page.keyboard.press('Shift+Tab');
  expect(await page.evaluate(() => document.activeElement.id)).toBe('new');

  await page.click('#confirm');
  await expect.poll(async () => (await card.box()).bottom).toBeCloseTo((await boxOf(page, '#confirm')).bottom, -1);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect.poll(card.buttons).toContain('Undo');
  expect(await page.evaluate(() => document.activeElement.id)).toBe('confirm');
  await page.keyboard.press('Tab');
  expect(await card.focused()).toBe('Copy');
  const phrase = await card.phrase();
  await page.keyboard.press('Escape');
  expect([await card.staysAway(), await page.evaluate(() => document.activeElement.id)]).toEqual([true, 'confirm']);
  // The user's own submit is a real one, which is what brings up the browser's save prompt.
  const [request] = await Promise.all([page.waitForRequest('**/welcome'), page.keyboard.press('Enter')]);
  expect(request.postDataJSON().password).toBe(phrase);
});

test('Escape closes the card and not the modal dialog around it', async () => {
  const { page, card } = await app.offered(MODAL);
  await page.keyboard.press('Escape');
  expect([await card.isOpen(), await page.$eval('dialog', ({ open }) => open)]).toEqual([false, true]);
});

test('the card goes when the user leaves, or the field does', async () => {
  const { page, card } = await app.offered(signUp());
  await page.click('h1', { position: { x: 5, y: 5 } });
  await expect.poll(card.isOpen).toBe(false);
  await page.click('#new');
  await card.opened();
  await page.$eval('form', (form) => form.remove());
  await expect.poll(card.isOpen).toBe(false);
});

test('a fill is announced without the phrase', async () => {
  const { card, value } = await app.filled(signUp());
  const { nodes } = await card.session.send('Accessibility.getFullAXTree');
  const live = nodes
    .filter(({ role }) => ['status', 'alert'].includes(role?.value))
    .flatMap(({ childIds }) => childIds);
  const spoken = nodes
    .filter(({ nodeId }) => live.includes(nodeId))
    .map(({ name }) => name.value)
    .join();
  expect(spoken).toMatch(/^Filled\./);
  expect(spoken).not.toContain(value.slice(0, 8));
});

test('each other phrase is announced in new words', async () => {
  const { card } = await app.offered(signUp());
  expect(await card.text()).not.toContain('A different passphrase');
  await card.fill('Another');
  expect(await card.text()).toContain('A different passphrase is on offer. (2)');
  await card.fill('Another');
  expect(await card.text()).toContain('A different passphrase is on offer. (3)');
});

test('Home takes a screen reader to the phrase, and Tab leads on from there', async () => {
  const { page, card } = await app.offered(signUp());
  await page.keyboard.press('Tab');
  await page.keyboard.press('Home');
  const { nodes } = await card.session.send('Accessibility.getFullAXTree');
  const focused = nodes.findLast(({ properties }) => properties?.some(({ name }) => name === 'focused'));
  expect(focused.role.value).toBe('paragraph');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.id)).toBe('confirm');
});
