import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();

async function offerAt(page, width, height, selector = '#new') {
  await page.setViewportSize({ width, height });
  await page.click(selector);
  return (await cardOf(page)).opened();
}

const findCovered = async (page, card, selector) =>
  page.$$eval(
    selector,
    (elements, { left, right, top, bottom }) =>
      elements
        .filter((element) => {
          const other = element.getBoundingClientRect();
          return other.left < right && left < other.right && other.top < bottom && top < other.bottom;
        })
        .map(({ outerHTML }) => outerHTML),
    await card.box(),
  );

test('at 360 pixels the card covers no field, label or button, before a fill or after it', async () => {
  const page = await app.open(signUp());
  const card = await offerAt(page, 360, 640);
  await expect.poll(() => findCovered(page, card, 'input, label, button')).toEqual([]);
  await card.fill();
  await expect.poll(() => findCovered(page, card, 'input, label, button')).toEqual([]);
});

test("the card keeps off a longer confirm field and the site's message", async () => {
  const style = '<style>h1, [for=email], #email { display: none } #confirm { width: 480px }</style>';
  const page = await app.open(signUp({ hint: `<span>${'That did not work. '.repeat(4)}</span>`, after: style }));
  const card = await offerAt(page, 1000, 700);
  await expect.poll(() => findCovered(page, card, 'input, span')).toEqual([]);
});

test('at 400% the phrase and Fill are in sight without scrolling', async () => {
  const page = await app.open(signUp());
  await page.setViewportSize({ width: 320, height: 180 });
  await page.$eval('#new', (field) => field.scrollIntoView({ block: 'center' }));
  const card = await offerAt(page, 320, 180);
  expect(await findCovered(page, card, '#new, #submit')).toEqual([]);
  const { top, bottom } = await card.box();
  const { nodes } = await card.session.send('Accessibility.getFullAXTree');
  const { backendDOMNodeId: backendNodeId } = nodes.find(({ name }) => name?.value === 'Fill');
  const [[left, fillTop, , , , fillBottom]] = (await card.session.send('DOM.getContentQuads', { backendNodeId })).quads;
  expect([top >= 0, fillTop - top > 30, fillBottom <= bottom, bottom <= 180]).toEqual([true, true, true, true]);
  await page.mouse.click(left + 10, fillTop + 10);
  await expect.poll(() => page.inputValue('#new')).toBe(await card.phrase());
});

test.each([1280, 800, 360])('on the welcome page at %i pixels, the instruction stays in sight', async (width) => {
  const page = await app.openOwn('welcome.html');
  await page.waitForFunction(() => globalThis.wordrollElements);
  const card = await offerAt(page, width, 720, '#trial');
  await expect.poll(() => findCovered(page, card, 'section:has(#trial) h2, p.trial, #trial')).toEqual([]);
  await card.adjust();
  await expect.poll(card.text).toContain('Correct the rules for Wordroll');
  await expect.poll(() => card.box().then(({ top, bottom }) => bottom - top)).toBeGreaterThanOrEqual(300);
});

test('in a card that scrolls, Adjust opens in sight', async () => {
  const card = await offerAt(await app.open(signUp()), 360, 640, '#new');
  await card.adjust();
  const isInSight = async () => {
    const { nodes } = await card.session.send('Accessibility.getFullAXTree');
    const { backendDOMNodeId: backendNodeId } = nodes.find(({ role }) => role?.value === 'combobox');
    const [[, top, , , , bottom]] = (await card.session.send('DOM.getContentQuads', { backendNodeId })).quads;
    const box = await card.box();
    return top >= box.top && bottom <= box.bottom;
  };
  await expect.poll(isInSight).toBe(true);
});
