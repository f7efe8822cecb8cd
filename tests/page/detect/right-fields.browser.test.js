import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const pageNamed = (name) => readFileSync(new URL(`../pages/${name}.html`, import.meta.url), 'utf8');

test.each([
  ['old-password-last', 'old-secret'],
  ['second-password', 'db-secret'],
])('%s: the other password is not written, whether it is filled in or empty', async (name, secret) => {
  for (const held of [secret, '']) {
    const { page } = await app.filled(pageNamed(name).replace(secret, `"${held}"`));
    expect(await page.inputValue('#other')).toBe(held);
  }
});

test('a label that mentions the old password in a rule gets an offer', async () => {
  const { card } = await app.offered(pageNamed('rule-in-label'));
  expect(await card.buttons()).toContain('Fill');
});

test.each(['mail-server', 'login-step'])('%s: there is no offer, and right-click still fills', async (name) => {
  const page = await app.open(pageNamed(name));
  await page.click('#new');
  expect(await (await cardOf(page)).staysAway()).toBe(true);
  await app.menu(page);
  await expect.poll(() => page.inputValue('#new')).not.toBe('');
});

test.each([
  ['-webkit-text-security', '-webkit-text-security: disc'],
  ['a font', 'font-family: text-security-disc, sans-serif'],
])('text fields masked by %s get an offer on either, and both are filled', async (_, style) => {
  const html = pageNamed('masked-by-style').replace('-webkit-text-security: disc', style);
  const { page, card } = await app.offered(html, '#confirm');
  const phrase = await card.phrase();
  await card.fill();
  await expect.poll(() => page.$$eval('input', (all) => all.map(({ value }) => value))).toEqual([phrase, phrase]);
});
