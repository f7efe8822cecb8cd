import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { expectToMeet, MISREAD } from '../../support/misread.js';
import { STYLE, signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();

/** Lines with tabs become a table, bulleted lines a list, and other lines are parted by line breaks. */
function htmlOf(text) {
  if (text.includes('\t')) return `<table>${text.replace(/^(?=.)/gm, '<tr><td>').replaceAll('\t', '<td>')}</table>`;
  return text.replace(/(\n• .*)+/, (items) => `<ul>${items.replaceAll('\n• ', '<li>')}</ul>`).replaceAll('\n', '<br>');
}

// A single line needs no page, and is tested in Node.
test.each([
  ...MISREAD.filter(([, text]) => /[\n\t]/.test(text)).map(([rule, text]) => [rule, htmlOf(text)]),
  ['min=8 max=20', '<table><tr><th>Minimum length<td>8<tr><th>Maximum length<td>20</table>'],
  ['min=8 max=20', '<dl><dt>Minimum length<dd>8<dt>Maximum length<dd>20</dl>'],
  [
    'max=24',
    '<table><tr><th><th>Min length<th>Max length<tr><td>Username<td>3<td>10<tr><td>Password<td>8<td>24</table>',
  ],
])('a fill meets %s where the page says %s', async (rule, hint) => {
  const { value } = await app.filled(signUp({ hint }));
  expectToMeet(rule, value);
});

test('a sentence that looks like a rule and is not understood is quoted on the card', async () => {
  const { card } = await app.offered(signUp({ hint: 'Welcome. Your password must include an emoji.' }));
  expect(await card.text()).toContain('Your password must include an emoji.');
  expect(await card.text()).not.toContain('Welcome');
});

test('the popup reads pasted rules in a language that it loads for them', async () => {
  const popup = await app.popup();
  await popup.getByText('Presets and more settings').click();
  await popup.locator('textarea').fill('Salasanassa saa olla enintään 24 merkkiä.');
  const longest = async () =>
    Math.max(...(await popup.locator('.phrase').allTextContents()).map(({ length }) => length));
  await expect.poll(longest).toBeLessThanOrEqual(24);
});

const pair = (lang, first, second, before = '') =>
  `${STYLE}<form lang="${lang}">${before}<label>${first} <input id="a" type="password"></label>
  <label>${second} <input id="b" type="password"></label><button>→</button></form>`;

test.each([
  ['el', 'Τρέχων κωδικός', 'Νέος κωδικός'],
  ['en', 'סיסמה נוכחית', 'סיסמה חדשה'],
  ['hi', 'वर्तमान पासवर्ड', 'नया पासवर्ड'],
  ['cy', 'Cyfrinair presennol', 'Cyfrinair newydd'],
  ['ka', 'პაროლი', 'ახალი პაროლი'],
])('with lang="%s", "%s" is left alone when "%s" is filled', async (lang, current, fresh) => {
  const { page, card } = await app.offered(pair(lang, current, fresh), '#b');
  await card.fill();
  await expect.poll(() => page.inputValue('#b')).not.toBe('');
  await page.focus('#a');
  await expect.poll(card.isOpen).toBe(false);
  expect(await card.staysAway()).toBe(true);
  expect(await page.inputValue('#a')).toBe('');
});

test('in a language with no file, a field that may be the confirmation is offered the same phrase', async () => {
  const { page, value } = await app.filled(
    pair('eu', 'Pasahitza', 'Idatzi berriro', '<label>Posta <input type="email"></label>'),
    '#a',
  );
  expect(await page.inputValue('#b')).toBe('');
  await page.focus('#b');
  const card = await cardOf(page);
  await expect.poll(card.buttons).toContain('Fill');
  await card.fill();
  await expect.poll(() => page.inputValue('#b')).toBe(value);
});
