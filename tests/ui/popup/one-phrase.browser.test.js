import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { until } from '../../support/chromium.js';
import { signUp } from '../../support/pages.js';
import { seeded } from '../../support/random.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const STALE = 'your copy is stale';
const row = (popup, number) =>
  popup
    .locator('ol .phrase')
    .nth(number - 1)
    .textContent();

test('the card offers the phrase that was just copied for its site, and right-click fills it', async () => {
  const page = await app.open(signUp());
  const popup = await app.popup(page);
  const copied = await row(popup, 2);
  await popup.getByLabel('Copy phrase 2').click();
  await popup.close();
  await page.click('#new');
  const card = await cardOf(page);
  await expect.poll(card.text).toContain('the phrase that you just copied');
  expect(await card.phrase()).toBe(copied);
  await app.menu(page);
  await expect.poll(() => page.inputValue('#confirm')).toBe(copied);
  expect(await card.text()).not.toContain(STALE);
});

test('a copy is offered to no other site or tab, whose card warns after a fill', async () => {
  const popup = await app.popup(await app.open(signUp()));
  const copied = await row(popup, 1);
  await popup.getByLabel('Copy phrase 1').click();
  await popup.getByText('Copied.').waitFor();
  for (const url of ['https://other.example/', undefined]) {
    const { value, card } = await app.filled(signUp(), '#new', url);
    expect(value).not.toBe(copied);
    await expect.poll(card.text).toContain(STALE);
  }
});

test('with Recent off, no phrase is kept, and a stale copy is still noticed', async () => {
  await app.prefer({ recentMinutes: 0 });
  const page = await app.open(signUp());
  const popup = await app.popup(page);
  const copied = await row(popup, 1);
  await popup.getByLabel('Copy phrase 1').click();
  await popup.getByLabel('Fill phrase 1').click();
  await popup.getByText('Filled.').waitFor();
  expect(await popup.getByText(STALE).count()).toBe(0);
  await popup.getByLabel('Fill phrase 2').click();
  await popup.getByText(STALE).waitFor();
  expect(JSON.stringify(await app.stored('session'))).not.toContain(copied);
});

test('rules pasted over a form bind its card and right-click, and no other site', async () => {
  const page = await app.open(signUp());
  const popup = await app.popup(page);
  await popup.getByText("Paste a site's rules").click();
  await popup.getByLabel('Site rules').fill('At most 22 characters');
  await popup.getByText(/Fitted to .*22 characters at most/).waitFor();
  await popup.close();
  await page.click('#new');
  await expect.poll((await cardOf(page)).text).toContain('22 characters at most');
  await app.menu(page);
  expect((await until(() => page.inputValue('#new'), 'a fill')).length).toBeLessThanOrEqual(22);

  app.serve('https://other.example/', signUp());
  await page.goto('https://other.example/');
  await page.focus('#new');
  await app.menu(page);
  expect((await until(() => page.inputValue('#new'), 'a fill')).length).toBeGreaterThan(22);
});

/** A user's steps, and what should be true after each. `fates` maps each phrase that has left Wordroll to its state. */
async function userOf(page) {
  const card = await cardOf(page);
  const model = { field: '', clipboard: undefined, fates: new Map() };
  let popup;
  const copied = (text) => {
    model.clipboard = text;
    if (!model.fates.has(text)) model.fates.set(text, 'copied');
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
  };
  const onCard = async () => {
    await closePopup();
    await page.bringToFront();
    if (!(await card.isOpen())) await page.click('#new');
    await expect.poll(card.buttons).toContain(model.field ? 'Undo' : 'Fill');
  };
  const onPopup = async () => {
    popup ??= await app.popup(page);
    await popup.bringToFront();
  };
  const steps = {
    async popupCopy(number) {
      await onPopup();
      await popup.getByLabel(`Copy phrase ${number}`).click();
      copied(await row(popup, number));
      await popup.getByText('Copied.').waitFor();
    },
    async popupFill(number) {
      await onPopup();
      await popup.getByLabel(`Fill phrase ${number}`).click();
      await filled(await row(popup, number));
    },
    async reopenPopup() {
      await closePopup();
      await onPopup();
      if (model.field) await popup.locator('.remembered').getByText(model.field).waitFor();
    },
    async reopenCard() {
      await onCard();
      await card.press('Close');
      await page.click('#email');
      await onCard();
    },
    async fillOrCopy() {
      await onCard();
      await card.press(model.field ? 'Copy' : 'Fill');
      if (!model.field) return filled(await card.phrase());
      copied(model.field);
      await expect.poll(card.text).toContain('Copied.');
    },
    async another() {
      await onCard();
      await card.press('Another');
      if (model.field) await filled(await card.phrase());
    },
    async undo() {
      await onCard();
      if (!model.field) return;
      await card.press('Undo');
      model.fates.set(model.field, 'undone');
      model.field = '';
    },
  };
  return { model, steps, screen: () => (popup ? popup.locator('body').innerText() : card.text()) };
}

test.each([1, 2])(
  'after any steps the clipboard and the form agree or a warning shows, and Recent is true (seed %i)',
  async (seed) => {
    const page = await app.open(signUp());
    const { model, steps, screen } = await userOf(page);
    const random = seeded(seed);
    const [names, trail] = [Object.keys(steps), []];
    const fates = async () =>
      new Map(((await app.stored('session')).recent ?? []).map(({ text, action }) => [text, action]));
    for (let count = 0; count < 24; count++) {
      trail.push(names[random() % names.length]);
      await steps[trail.at(-1)](1 + (random() % 3));
      const message = trail.join(' ');
      const differ = !!model.field && !!model.clipboard && model.field !== model.clipboard;
      await expect.poll(() => page.inputValue('#new'), { message }).toBe(model.field);
      await expect.poll(async () => (await screen()).includes(STALE), { message }).toBe(differ);
      await expect.poll(fates, { message }).toEqual(model.fates);
    }
    expect(await app.clipboard()).toBe(model.clipboard);
  },
);
