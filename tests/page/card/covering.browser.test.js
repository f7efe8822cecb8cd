import { expect, test } from 'vitest';
import { framing } from '../../support/awkward-pages.js';
import { cardOf } from '../../support/card.js';
import { pause, until } from '../../support/chromium.js';
import { signUp } from '../../support/pages.js';
import { COVERS, faultPage } from '../../support/panels.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const PAGE = faultPage('covered-card');

test.each(Object.keys(COVERS))('a click through %s fills nothing, and the keyboard still does', async (name) => {
  const { page, card } = await app.offered(PAGE);
  await page.evaluate(COVERS[name]);
  await card.press('Fill');
  expect([await page.inputValue('#new'), await card.text()]).toEqual([
    '',
    expect.stringContaining('click was ignored'),
  ]);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.inputValue('#new')).toBe(await card.phrase());
});

test('a click counts again once the cover has gone', async () => {
  const { page, card } = await app.offered(PAGE);
  await page.evaluate(COVERS['a popover']);
  await card.press('Fill');
  await page.$eval('#cover', (cover) => cover.hidePopover());
  await pause(500);
  await card.press('Fill');
  await expect.poll(() => page.inputValue('#new')).toBe(await card.phrase());
});

test.each([
  ['a popover under the card', '<script>cover.showPopover()</script>', ''],
  ['a toast elsewhere', '', "cover.style = 'inset: auto 0 0 auto'; cover.showPopover()"],
  ['a page that inverts its colours', '<style>html { filter: invert(1) }</style>', ''],
])('%s costs no click', async (_, before, after) => {
  const { page, card } = await app.offered(PAGE + before);
  await page.evaluate(after);
  await pause(300);
  await card.press('Fill');
  await expect.poll(() => page.inputValue('#new')).toBe(await card.phrase());
});

test.each([
  'opacity: 0',
  'filter: opacity(0)',
  'clip-path: inset(100%)',
  'mask: linear-gradient(#0000 0 0)',
  'scale: 0.1',
])('a page with %s leaves the card as it is drawn', async (style) => {
  const { page, card } = await app.offered(PAGE);
  const { left, top } = await card.box();
  await page.evaluate((css) => document.documentElement.setAttribute('style', css), style);
  await pause(200);
  const box = await card.box();
  const clip = { x: box.left + 12, y: box.top + 12, width: 250, height: 20 };
  const shown = await page.screenshot({ clip });
  await page.evaluate(() => document.documentElement.removeAttribute('style'));
  await expect.poll(card.box).toMatchObject({ left, top });
  const plain = await page.screenshot({ clip: { ...clip, x: left + 12, y: top + 12 } });
  // A blank picture packs into a fraction of the bytes.
  expect(shown.length).toBeGreaterThan(plain.length / 2);
});

test('a card that the page pushes under the pointer takes no click at once', async () => {
  const { page, card } = await app.offered(PAGE);
  const { left, bottom } = await card.box();
  await page.mouse.move(left + 30, bottom + 300 - 28);
  await page.evaluate(() => {
    document.body.style.marginTop = '420px';
    return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 50))));
  });
  await page.mouse.down();
  await page.mouse.up();
  expect([await page.inputValue('#new'), await card.text()]).toEqual([
    '',
    expect.stringContaining('click was ignored'),
  ]);
  await pause(800);
  await card.press('Fill');
  await expect.poll(() => page.inputValue('#new')).toBe(await card.phrase());
});

test.each([
  ['faded', 'iframe { opacity: 0.02 }'],
  ['covered', "body::after { content: ''; position: fixed; inset: 0; background: #fff; pointer-events: none }"],
])("a click into another site's frame that is %s fills nothing", async (_, css) => {
  const url = 'https://id.example/frame';
  app.serve(url, `<!doctype html>${signUp()}`);
  const page = await app.open(`${framing(url)}<style>${css}</style>`);
  const frame = await until(() => page.frame({ url }), 'the frame');
  await frame.click('#new');
  const card = await (await cardOf(page, frame)).opened();
  await pause(600);
  await card.press('Fill');
  await expect.poll(card.text).toContain('click was ignored');
  expect(await frame.inputValue('#new')).toBe('');
});

const FORMLESS = signUp().replace(/<(\/?)form[^>]*>/g, '<$1section>');
const AT_TOP = '<style>h1, [for=email], #email { display: none } #submit { width: 100% }</style>';

test.each([
  [360, 640, signUp() + AT_TOP],
  [360, 330, signUp() + AT_TOP],
  [360, 640, FORMLESS + AT_TOP],
  [320, 400, signUp()],
  [600, 220, signUp() + AT_TOP],
  [900, 260, signUp() + AT_TOP],
])('in a window of %i by %i, the card covers neither the focused field nor the button', async (width, height, html) => {
  const page = await app.open(html);
  await page.setViewportSize({ width, height });
  await page.click('#new');
  const card = await cardOf(page);
  const faults = async () => {
    const box = await card.box();
    const covered = await page.$$eval(
      'input:focus, #submit',
      (elements, { left, right, top, bottom }) =>
        elements
          .filter((element) => {
            const other = element.getBoundingClientRect();
            return other.left < right && left < other.right && other.top < bottom && top < other.bottom;
          })
          .map(({ id }) => id),
      box,
    );
    return box.left < 0 || box.top < 0 || box.right > width || box.bottom > height ? ['off screen'] : covered;
  };
  expect(await faults()).toEqual([]);
  await card.press('Fill');
  await expect.poll(() => page.inputValue('#new')).toBe(await card.phrase());
  await page.focus('#confirm');
  await expect.poll(faults).toEqual([]);
  await card.adjust();
  await expect.poll(faults).toEqual([]);
});
