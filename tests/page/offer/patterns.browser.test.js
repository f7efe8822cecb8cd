import { expect, test } from 'vitest';
import { FAULTS } from '../../rules/read/patterns.js';
import { signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const NOTICES = { malformed: 'Skipped a malformed', tooWeak: 'Set aside', notMet: 'was not found' };
const ANY_NOTICE = /Skipped|Set aside|not found|takes too long|No password can/g;

test.each(FAULTS)('%s gives its right result on a page, and pasted', async (pattern, shape, bits, notice) => {
  const expectNotice = (text) =>
    notice ? expect(text).toContain(NOTICES[notice]) : expect(text).not.toMatch(ANY_NOTICE);
  const { page, value, card } = await app.filled(signUp({ field: `pattern="${pattern}"` }));
  expect(value).toMatch(shape);
  expect(await card.bits()).toBeGreaterThanOrEqual(bits);
  expectNotice(await card.text());
  // No text can match a literal with its slashes.
  if (!notice && !pattern.startsWith('/')) expect(await page.$eval('form', (form) => form.checkValidity())).toBe(true);

  const popup = await app.popup(await app.open('<p>No form here'));
  await popup.getByText('Presets and more settings').click();
  await popup.getByLabel('Site rules').fill(`pattern="${pattern}"`);
  await popup.locator('.rules, .warning:not(:empty)').first().waitFor();
  expect((await popup.locator('ol .phrase').allTextContents()).filter((text) => shape.test(text))).toHaveLength(5);
  expectNotice(await popup.locator('main').innerText());
});
