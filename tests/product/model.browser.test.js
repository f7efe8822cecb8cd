import { expect, test } from 'vitest';
import { cardOf } from '../support/card.js';
import { until } from '../support/chromium.js';
import { login, signUp } from '../support/pages.js';
import { seeded } from '../support/random.js';
import { recordsOf } from '../support/recent.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const STALE = 'your copy is stale';
/** It takes every password, says so in new words each time, and stays. A login stands below. */
const PAGE = signUp({
  after: `<p id="news" role="status"></p>${login()}<script>
    let count = 0;
    document.forms[0].onsubmit = (event) => {
      event.preventDefault();
      for (const field of event.target.querySelectorAll('[type=password]')) field.value = '';
      news.textContent = 'Your password has been saved. (' + ++count + ')';
    };
  </script>`,
});

/** A user's steps, and what should be true after each. `fates` maps each phrase that has left Wordroll to its state. */
async function userOf(page) {
  const card = await cardOf(page);
  const model = { field: '', clipboard: undefined, fates: new Map() };
  let popup;
  const row = (number) =>
    popup
      .locator('ol .phrase')
      .nth(number - 1)
      .textContent();
  const left = (text, way) => {
    const fate = model.fates.get(text);
    if (way === 'copied') model.clipboard = text;
    if (!fate || fate === 'shown' || fate === 'practised') model.fates.set(text, way);
  };
  const filled = async (text) => {
    await expect.poll(() => page.inputValue('#confirm')).toBe(text);
    if (model.field) model.fates.set(model.field, 'replaced');
    model.fates.set(text, 'filled');
    model.field = text;
  };
  const closePopup = async () => {
    await popup?.close();
    popup = undefined;
    await page.bringToFront();
  };
  const onCard = async () => {
    await closePopup();
    await page.click('#email');
    await expect.poll(card.isOpen).toBe(false);
    await page.click('#new');
    await expect.poll(card.buttons).toContain(model.field ? 'Undo' : 'Fill');
  };
  const onPopup = async () => {
    popup ??= await app.popup(page);
    await popup.bringToFront();
  };
  const openPage = (label, way) => async (number) => {
    await onPopup();
    const [opened] = await Promise.all([
      app.context.waitForEvent('page'),
      popup.getByLabel(`${label} phrase ${number}`).click(),
    ]);
    left(await row(number), way);
    await opened.locator('main').waitFor();
    await opened.close();
  };
  const send = (press) => async () => {
    if (!model.field) await steps.fillOrCopy();
    await closePopup();
    await press();
    model.fates.set(model.field, 'accepted');
    model.field = '';
  };
  const steps = {
    async popupCopy(number) {
      await onPopup();
      await popup.getByLabel(`Copy phrase ${number}`).click();
      left(await row(number), 'copied');
      await popup.getByText('Copied.').waitFor();
    },
    async popupFill(number) {
      await onPopup();
      await popup.getByLabel(`Fill phrase ${number}`).click();
      await filled(await row(number));
    },
    async reopenPopup() {
      await closePopup();
      await onPopup();
      if (model.field) await popup.locator('.remembered').getByText(model.field).waitFor();
    },
    async reopenCard() {
      await onCard();
      await card.press('Close');
      await onCard();
    },
    async fillOrCopy() {
      await onCard();
      await (model.field ? card.press('Copy') : card.fill());
      if (!model.field) return filled(await card.phrase());
      left(model.field, 'copied');
      await expect.poll(card.text).toContain('Copied.');
    },
    async another() {
      await onCard();
      await card.fill('Another');
      if (model.field) await filled(await card.phrase());
    },
    async undo() {
      await onCard();
      if (!model.field) return;
      await card.press('Undo');
      model.fates.set(model.field, 'undone');
      model.field = '';
    },
    largeType: openPage('Large type for', 'shown'),
    practice: openPage('Practice', 'practised'),
    send: send(() => page.click('#submit')),
    enter: send(() => page.press('#confirm', 'Enter')),
    async logIn(number) {
      if (model.fates.size === 0) await steps.fillOrCopy();
      await closePopup();
      await page.fill('#current', '');
      await onPopup();
      await popup.getByRole('tab', { name: 'Recent' }).click();
      await popup
        .locator('#recent')
        .getByRole('button', { name: 'Fill', exact: true })
        .nth(number % model.fates.size)
        .click();
      expect([...model.fates.keys()]).toContain(await until(() => page.inputValue('#current'), 'the login'));
      await onCard();
    },
    async stopWorker() {
      await closePopup();
      await app.stopWorker(page);
      await onCard();
    },
  };
  return { model, steps, screen: () => (popup ? popup.locator('body').innerText() : card.text()) };
}

test.each([1, 2])(
  'after any steps the clipboard and the form agree or a warning shows, and Recent is true (seed %i)',
  async (seed) => {
    const page = await app.open(PAGE);
    const { model, steps, screen } = await userOf(page);
    const random = seeded(seed);
    // Every step comes twice, in a seeded order.
    const names = [...Object.keys(steps), ...Object.keys(steps)]
      .map((name) => [random(), name])
      .sort(([a], [b]) => a - b);
    const trail = [];
    const fates = async () => new Map((await recordsOf(app)).map(({ text, fate }) => [text, fate]));
    for (const [, name] of names) {
      trail.push(name);
      await steps[name](1 + (random() % 3));
      const message = trail.join(' ');
      await expect.poll(() => page.inputValue('#new'), { message }).toBe(model.field);
      const differ = !!model.clipboard && model.field !== model.clipboard;
      if (model.field) await expect.poll(async () => (await screen()).includes(STALE), { message }).toBe(differ);
      await expect.poll(fates, { message }).toEqual(model.fates);
    }
    expect(await app.clipboard()).toBe(model.clipboard);
  },
  240_000,
);
