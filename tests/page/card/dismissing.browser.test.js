import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { date } from '../../../lib/rules/read/known-sites-about.json';
import { signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const LIMITED = signUp({ hint: 'At most 16 characters' });

test('one click dismisses a rule for the host, and another brings it back', async () => {
  const { page, card } = await app.filled(LIMITED);
  await card.press('Details');
  await card.press('Dismiss: 16 characters at most');
  await expect.poll(card.bits).toBe(80.8);
  expect((await page.inputValue('#confirm')).length).toBeLessThanOrEqual(16);
  await card.fill();
  expect(await page.inputValue('#confirm')).toBe(await card.phrase());
  expect(await card.buttons()).toContain('Restore: 16 characters at most');
  const { hosts } = (await app.stored('local')).sites;
  expect(hosts).toEqual({ 'shop.example': { dismissed: [expect.stringMatching(/^maxLength-\w{1,7}$/)] } });
  expect((await app.filled(LIMITED, '#new', 'https://other.example/')).value.length).toBeLessThanOrEqual(16);

  const later = await app.filled(LIMITED);
  expect(await later.card.bits()).toBe(80.8);
  await later.card.press('Details');
  await later.card.press('Restore: 16 characters at most');
  await later.card.fill();
  await expect.poll(async () => (await later.page.inputValue('#new')).length).toBeLessThanOrEqual(16);
  expect((await app.stored('local')).sites.hosts).toEqual({});
});

test('dismissing one of two rules that conflict gives a phrase', async () => {
  const { card } = await app.offered(signUp({ field: 'passwordrules="minlength: 20; maxlength: 10"' }));
  await card.press('Details');
  await card.press('Dismiss: 10 characters at most');
  await expect.poll(card.bits).toBe(80.8);
});

test('a dismissal is listed in options, and survives export and import', async () => {
  const { card } = await app.offered(LIMITED);
  await card.press('Details');
  await card.press('Dismiss: 16');
  const options = await app.openOwn('options.html');
  await options.getByText('Dismissed rules: 1').waitFor();
  await options.getByText(`dated ${date}`).waitFor();
  const [download] = await Promise.all([
    options.waitForEvent('download'),
    options.getByRole('button', { name: 'Export settings' }).click(),
  ]);
  const buffer = readFileSync(await download.path());
  await options.getByRole('button', { name: 'Remove shop.example' }).click();
  await options.getByText('None yet').waitFor();
  await options.getByLabel('Import settings').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await options.getByText('Dismissed rules: 1').waitFor();
  expect(await (await app.filled(LIMITED)).card.bits()).toBe(80.8);
});

test('a rule is traced to the text that it was read from, which stays text', async () => {
  const { card } = await app.offered(signUp({ field: 'pattern="(?!<b>x</b>).{8,40}"' }));
  await card.press('Details');
  expect(await card.text()).toMatch(/From the field's pattern.*40 characters at most.*\(\?!<b>x<\/b>\)/);
});

test("a known site's card gives the date of the list", async () => {
  const { card } = await app.offered(signUp(), '#new', 'https://apple.com/');
  await card.press('Details');
  expect(await card.text()).toContain(`The list of known sites is dated ${date}`);
});

test('the popup dismisses a pasted rule for that visit only', async () => {
  const popup = await app.popup();
  await popup.getByText('Presets and more settings').click();
  await popup.getByLabel('Site rules').fill('At most 16 characters');
  await popup.getByRole('button', { name: 'Dismiss: 16 characters at most' }).click();
  await popup.getByText('77.5 bits').waitFor();
  await popup.getByRole('button', { name: 'Restore: 16 characters at most' }).click();
  await popup.getByText('38.6 bits').waitFor();
  expect((await app.stored('local')).sites).toBeUndefined();
});

const ODD = (count) => `Password must contain at least ${count} glyphs.`;

test('the card quotes three sentences that were not understood, and counts the rest', async () => {
  const { card } = await app.offered(signUp({ hint: [2, 3, 4, 5].map((count) => `<p>${ODD(count)}`).join('') }));
  const text = await card.text();
  expect(text).toMatch(/Not understood.*at least 2 glyphs.*at least 4 .*And 1 more/);
  expect(text).not.toContain('at least 5');
});

test('the popup quotes a long sentence in part', async () => {
  const popup = await app.popup();
  await popup.getByText('Presets and more settings').click();
  await popup.getByLabel('Site rules').fill(`Password must contain at least 2 ${'quite odd '.repeat(25)}glyphs`);
  expect(await popup.locator('.warning .quote').textContent()).toMatch(/^Password must .{120,150}…$/);
});

test('the card says why a ban on dictionary words gives random characters, and quotes the ban', async () => {
  const { card } = await app.offered(signUp({ hint: 'Must not contain dictionary words' }));
  expect(await card.text()).toContain('these rules forbid dictionary words');
  await card.press('Details');
  expect(await card.text()).toMatch(/From the page's textno dictionary words×Must not contain dictionary words/);
});
