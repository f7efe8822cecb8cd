import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { signUp } from '../../support/pages.js';
import { openRealPopup } from '../../support/real-popup.js';
import { sharedChromium } from '../../support/suite.js';
import { wordsIn } from '../../support/uses.js';

const app = sharedChromium();
const words = (popup) => popup.getByRole('spinbutton', { name: 'Words' });

test('settings and presets last for the visit, and only Make default keeps them', async () => {
  const page = await app.open('<p>Wi-Fi for guests', 'https://router.example/');
  let popup = await app.popup(page);
  await popup.getByText('Presets and more settings').click();
  await popup.getByRole('button', { name: 'Phone' }).click();
  await popup.getByText('82.7 bits').waitFor();
  await words(popup).fill('3');
  await popup.getByText('Differs from your default').waitFor();
  await popup.close();
  expect(await app.stored('sync')).toEqual({});
  expect(wordsIn((await app.filled(signUp())).value)).toBe(6);
  await (await app.popup(await app.open('<p>News'))).getByText('77.5 bits').waitFor();

  popup = await app.popup(page);
  await popup.getByText('30.9 bits').waitFor();
  await popup.getByRole('button', { name: 'Make default' }).click();
  await popup.getByText('Differs from your default').waitFor({ state: 'detached' });
  await expect.poll(() => app.stored('sync')).toEqual({ preferences: { version: 2, words: 3, list: 'eff-short-1' } });
});

test('the real popup, reopened, shows what was copied with the settings and rules of that visit, and on no other site', async () => {
  const page = await app.open(signUp());
  const open = async () => {
    const popup = await openRealPopup(app, page);
    const read = (selector) =>
      popup.evaluate(`() => [...document.querySelectorAll('${selector}')].map((one) => one.value ?? one.textContent)`);
    await expect.poll(() => read('ol .phrase')).toHaveLength(5);
    await expect.poll(() => read('.settings')).toHaveLength(1);
    const type = (selector, text) =>
      popup.evaluate(
        `() => Object.assign(document.querySelector('${selector}'), { value: '${text}' }).dispatchEvent(new Event('input'))`,
      );
    const press = (selector) => popup.evaluate(`() => document.querySelector('${selector}').click()`);
    return { ...popup, read, type, press };
  };
  let popup = await open();
  await popup.type('[type=number]', '7');
  await popup.press('details:last-of-type summary');
  await expect.poll(() => popup.read('textarea')).toEqual(['']);
  await popup.type('textarea', 'Must contain a symbol');
  await expect.poll(() => popup.read('.chip')).toHaveLength(1);
  // The phrases stay in view, and the popup itself does not scroll.
  const view = () =>
    popup.evaluate(() => [
      document.querySelector('ol .phrase').getBoundingClientRect().top > 0,
      document.documentElement.scrollHeight <= innerHeight,
      innerHeight <= 600,
    ]);
  await expect.poll(view).toEqual([true, true, true]);
  const [copied] = await popup.read('ol .phrase');
  await popup.press('[aria-label="Copy phrase 1"]');
  await popup.close();

  popup = await open();
  await expect.poll(() => popup.read('.remembered :is(.fate, .phrase)')).toEqual(['Copied', copied]);
  expect(await popup.read('ol .phrase')).not.toContain(copied);
  expect([(await popup.read('[type=number]'))[0], ...(await popup.read('textarea'))]).toEqual([
    '7',
    'Must contain a symbol',
  ]);
  await popup.close();
  await page.click('#new');
  await expect.poll((await cardOf(page)).phrase).toBe(copied);

  popup = await open();
  await popup.press('[aria-label="Fill phrase 2"]');
  await expect.poll(async () => String(await popup.read('[role=alert]'))).toContain('your copy is stale');
  await popup.close();

  await page.goto('https://elsewhere.example/');
  popup = await open();
  expect([await popup.read('.remembered'), (await popup.read('[type=number]'))[0]]).toEqual([[], '6']);
  await popup.close();
});

test('a phrase stays in view while any setting is changed, and the popup has one scroll bar', async () => {
  const popup = await app.popup(await app.open(signUp()));
  await popup.setViewportSize({ width: 470, height: 600 });
  for (const fold of await popup.locator('summary').all()) await fold.click();
  await popup.getByLabel('How many').fill('30');
  await popup.getByLabel('Site rules').fill('At least 8 characters\n'.repeat(20));
  const layout = await popup.evaluate(() => {
    const scrolls = (box) =>
      box.scrollHeight > box.clientHeight + 1 &&
      (box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowY));
    const boxes = [...document.querySelectorAll('*')].filter(scrolls);
    const { top, bottom } = document.querySelector('.glimpse .phrase').getBoundingClientRect();
    return { scrolling: boxes.map(({ localName }) => localName), inView: top > 0 && bottom > top && bottom < 200 };
  });
  expect(layout).toEqual({ scrolling: ['main'], inView: true });
});

test('large type shows each character with its place and kind, and prints as a slip', async () => {
  const { page, card, value } = await app.filled(signUp());
  const [large] = await Promise.all([app.context.waitForEvent('page'), card.press('Large type')]);
  await large.getByText('shop.example').waitFor();
  expect(await large.locator('li b').allTextContents()).toEqual([...value]);
  expect(await large.getByRole('listitem').first().innerText()).toMatch(/^1\s+[A-Z]\s+Capital$/);
  expect(await large.getByText('Digit', { exact: true }).count()).toBe(1);
  expect(large.url() + (await large.title())).toBe(`${app.origin}/large.htmlLarge type`);
  await large.emulateMedia({ media: 'print' });
  expect([await large.getByText(value).isVisible(), await large.getByRole('button').count()]).toEqual([true, 0]);
  await large.emulateMedia({ media: 'screen' });
  await large.reload();
  await large.getByText('There is no phrase here').waitFor();

  await page.bringToFront();
  await page.click('#new');
  const [practice] = await Promise.all([app.context.waitForEvent('page'), card.press('Practice')]);
  await practice.getByText(value).waitFor();
});

test('the welcome page has a field that the real card fills, and the popup works beside it', async () => {
  const welcome = await app.openOwn('welcome.html');
  await welcome.getByLabel('Try it here').click();
  const card = await (await cardOf(welcome)).opened();
  expect(await card.text()).toMatch(/^Wordroll/);
  await card.fill();
  await welcome.getByText('That is all there is to it').waitFor();
  expect(await welcome.getByLabel('Try it here').inputValue()).toBe(await card.phrase());
  expect(wordsIn((await app.filled(signUp())).value)).toBe(6);
});
