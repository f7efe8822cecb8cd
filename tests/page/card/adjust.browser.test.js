import { expect, test } from 'vitest';
import { signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const stored = async () => JSON.stringify([await app.stored('sync'), await app.stored('local')]);

test('Adjust refuses a minimum above the maximum, and says when it has saved', async () => {
  const { page, card } = await app.offered(signUp());
  await card.adjust();
  await card.press('Minimum', 'spinbutton');
  await page.keyboard.type('30');
  await card.press('Maximum', 'spinbutton');
  await page.keyboard.type('20');
  await card.press('Save for this site');
  await expect.poll(card.text).toContain('the minimum, 30, is above the maximum, 20');
  expect(await stored()).not.toContain('maxLength');

  await card.press('Maximum', 'spinbutton');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('30');
  await card.press('Save for this site');
  await expect.poll(card.text).toContain('Saved');
  expect(await stored()).toContain('"maxLength":30');
  await card.press('Minimum', 'spinbutton');
  await page.keyboard.press('ArrowDown');
  await expect.poll(card.text).not.toContain('Saved');
});
