import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const HINT = 'Your password must be 6 to 8 characters long.';

async function openCard(hint, origin) {
  const page = await app.open(signUp({ hint }), origin);
  await page.click('#new');
  return { page, card: await (await cardOf(page)).opened() };
}

test('the card stays strong, quotes a short limit, and follows it on a click', async () => {
  const { page, card } = await openCard(HINT, 'https://click.example/');
  await expect.poll(card.text).toMatch(/Not followed.*6 to 8 characters.*Follow it anyway \(\d\d\.\d bits\)/);
  expect(await card.text()).not.toMatch(/Fitted|nothing stronger/);
  expect(await card.bits()).toBeGreaterThan(77);
  const promised = Number(/anyway \((.*?) bits/.exec(await card.text())[1]);
  await card.press('Follow it anyway');
  await expect.poll(card.bits).toBe(promised);
  await card.fill();
  expect(await page.inputValue('#new')).toHaveLength(8);
});

test('so does the popup', async () => {
  const popup = await app.popup(await app.open(signUp({ hint: HINT }), 'https://popup.example/'));
  await popup.getByRole('button', { name: 'Follow it anyway' }).click();
  await popup.getByText('This is below your floor').waitFor();
  expect(await popup.locator('ol .phrase').first().textContent()).toHaveLength(8);
});

test('a list of symbols is said back as a list', async () => {
  const { card } = await openCard('Only these special characters are allowed: ! @ #', 'https://list.example/');
  await card.press('Details');
  await expect.poll(card.text).toMatch(/From the page's text.*only [^×]*[!@#] ?[!@#] ?[!@#]/i);
  expect(await card.text()).not.toMatch(/no spaces|\$%/);
});
