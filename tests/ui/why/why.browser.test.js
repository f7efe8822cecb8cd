import { expect, test } from 'vitest';
import { expectAccessible } from '../../support/accessibility.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();

test('the chart follows the keyboard, the mouse and the list, and has the published figures', async () => {
  const page = await app.openOwn('why.html');
  const expectText = (selector, pattern) => expect.poll(() => page.innerText(selector)).toMatch(pattern);
  await expectText('.sample', /77\.5 bits.*12 random characters/s);
  await expectText('main', /One more word\s+12\.9 bits\s+A random digit\s+3\.3 bits.*at the start\s+0\.0 bits/s);
  await expectText('main', /Account\s+5 words\s+64\.6 bits\s+Master password\s+6 words\s+77\.5 bits/);

  await expectText('main', /one of 7,716: 12\.914 bits.*all 7,776.*12\.925 bits.*the 94 .*6\.555 bits/s);
  await expectText('main', /one of these 10: !#\$%&\*\+=\?@\./);

  await page.getByRole('slider', { name: 'Words' }).press('ArrowLeft');
  await expectText('main', /64\.6 bits.*fast hash.*About 4\.3 years/s);
  await page.locator('.column').nth(1).click();
  await expectText('.sample', /51\.7 bits.*takes 8 random characters[^\n]*\s+\S{8}$/s);
  expect(await page.getByRole('slider').inputValue()).toBe('4');

  await page.getByLabel('Word list').selectOption('eff-short-1');
  await expectText('.sample', /41\.3 bits/);
  await page.getByText('The chart as a table').click();
  await expectText('details', /6\s+61\.9 Fair.*8\s+82\.7 Very strong/s);
  await expectAccessible(page);
});

test.each([
  ['french', 8],
  ['german', 6],
])('on the %s list, this page, the dice page and the book give a master password %i words', async (id, words) => {
  for (const [path, text] of [
    ['why.html', new RegExp(`Master password\\s+${words} words`)],
    ['dice.html', `For a master password, roll ${words} words.`],
    [`book.html?list=${id}`, `For a master password, roll ${words} words.`],
  ]) {
    const page = await app.openOwn(path);
    if (!path.includes(id)) await page.getByLabel('Word list').selectOption(id);
    await expect.poll(() => page.innerText('main')).toMatch(text);
  }
});
