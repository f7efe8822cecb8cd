import { expect, test } from 'vitest';
import sites from '../../../lib/rules/read/known-sites.json';
import { cardOf } from '../../support/card.js';
import { STYLE, signUp } from '../../support/pages.js';
import { parseSite, siteAccepts } from '../../support/site-checker.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const [DOMAIN, RULES] = Object.entries(sites).find(([, rules]) => /maxlength: 20;.*required: \[/.test(rules));

test("a known site's rules apply to a bare form on a subdomain, and in the popup there", async () => {
  const { value } = await app.filled(signUp(), '#new', `https://join.${DOMAIN}/`);
  expect(siteAccepts(parseSite(RULES), value)).toBe(true);
  const popup = await app.popup(await app.open('<p>No form here', `https://www.${DOMAIN}/`));
  await popup.getByText(`Fitted to the rules of www.${DOMAIN}`).waitFor();
  const phrases = await popup.locator('.phrase').allTextContents();
  expect(phrases.filter((text) => siteAccepts(parseSite(RULES), text))).toHaveLength(5);
});

test("a pattern is met by the browser's own check", async () => {
  const { page } = await app.filled(signUp({ field: 'pattern="(?=.*\\d{1})(?=.*[@%])[a-z\\d@%]{12,28}"' }));
  expect(await page.$eval('form', (form) => form.checkValidity())).toBe(true);
});

test('a catastrophic pattern and an endless hint are skipped, and the card says so', async () => {
  const { card } = await app.offered(
    signUp({ field: 'pattern="(?!(\\S+\\S+)+ ).*"', hint: 'At most 9 characters. '.repeat(5000) }),
  );
  expect(await card.text()).toMatch(/Skipped the page's text: too long.*Could not check against the field's pattern/);
  expect(await card.bits()).toBe(80.8);
});

const RULE = 'Use 8 to 20 characters';
test.each([
  ['a description', { field: 'aria-describedby="far"', after: `<aside><p id="far" hidden>${RULE}</p></aside>` }],
  ['a placeholder', { field: `placeholder="${RULE}"` }],
  ['a title', { field: `title="${RULE}"` }],
  ['a tooltip on an icon', { hint: `<i data-bs-content="<ul><li>${RULE}</li></ul>">?</i>` }],
  [
    'a list with markup inside its lines',
    { hint: '<ul><li>Use <b>8</b> to <b>20</b> characters</li><li>No spaces</li></ul>' },
  ],
  ['a tooltip at the end of the page', { after: `<div hidden><h4>Password rules</h4><ul><li>${RULE}</li></ul></div>` }],
])('a hint is found in %s', async (_, parts) => {
  expect((await app.filled(signUp(parts))).value.length).toBeLessThanOrEqual(20);
});

test("the user name's limits next door are not the password's", async () => {
  const html = `${STYLE}<form><label>Pick a login <input></label><small>4 to 12 characters</small>
    <label>New password <input id="new" type="password"></label>
    <label for="team">Team</label><input id="team"><small>At most 14 characters</small><button>Sign up</button></form>`;
  expect(await (await app.filled(html)).card.bits()).toBe(80.8);
});

test('a hint that appears after focus refits the offer', async () => {
  const after = `<script>document.querySelector('#new').onfocus = () => setTimeout(() => { hint.textContent = '${RULE}' }, 300)</script>`;
  const { card } = await app.offered(signUp({ after }));
  await expect.poll(async () => (await card.phrase()).length).toBeLessThanOrEqual(20);
});

test('an error that follows a fill is noticed, and the next Fill meets it', async () => {
  const after = `<script>document.querySelector('#new').onchange = () => { hint.textContent = 'Too long. ${RULE}' }</script>`;
  const { page, card } = await app.filled(signUp({ after }));
  await expect.poll(card.text).toContain('The page is not satisfied');
  await card.fill();
  await expect.poll(async () => (await page.inputValue('#confirm')).length).toBeLessThanOrEqual(20);
});

test('Adjust shows where a rule came from and corrects it for the site, until options removes that', async () => {
  const html = signUp({ hint: 'At most 16 characters' });
  const { page, card } = await app.filled(html);
  await card.adjust();
  expect(await card.text()).toMatch(/From the page's text16 characters at most/);
  await card.press('Maximum length', 'spinbutton');
  await page.keyboard.type('64');
  await page.keyboard.press('Enter');
  await expect.poll(card.bits).toBe(80.8);
  await card.fill();
  expect(await page.inputValue('#confirm')).toBe(await card.phrase());
  expect(await (await app.filled(html)).card.bits()).toBe(80.8);
  expect((await app.filled(html, '#new', 'https://other.example/')).value.length).toBeLessThanOrEqual(16);

  const options = await app.openOwn('options.html');
  await options.getByText('64 characters at most').waitFor();
  await options.getByRole('button', { name: 'Remove shop.example' }).click();
  await options.getByText('None yet').waitFor();
  expect((await app.filled(html)).value.length).toBeLessThanOrEqual(16);
});

test('offers can be turned off for a site or everywhere, and right-click goes on working', async () => {
  const { page, card } = await app.offered(signUp());
  await card.adjust();
  await card.press('Offer phrases on this site', 'checkbox');
  await card.press('Save for this site');
  await expect.poll(card.isOpen).toBe(false);
  await page.click('#confirm');
  expect(await card.staysAway()).toBe(true);
  await app.offered(signUp(), '#new', 'https://other.example/');

  await app.prefer({ offers: false });
  const other = await app.open(signUp(), 'https://other.example/');
  await other.click('#new');
  expect(await (await cardOf(other)).staysAway()).toBe(true);
  await app.menu(other);
  await expect.poll(() => other.inputValue('#confirm')).not.toBe('');
});

test.each(['8 to 24 characters, with a digit. No symbols.', 'maxlength: 24; required: digit; allowed: lower'])(
  'the popup fits to "%s"',
  async (rules) => {
    const popup = await app.popup();
    await popup.getByText('Presets and more settings').click();
    await popup.getByLabel('Site rules').fill(rules);
    await popup.getByText(/^Fitted to the pasted rules: 24 characters at most/).waitFor();
    const phrases = await popup.locator('.phrase').allTextContents();
    expect(phrases.filter((text) => /^(?=.*\d)[a-z\d]{8,24}$/i.test(text))).toHaveLength(5);
  },
);
