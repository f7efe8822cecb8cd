import { expect } from 'vitest';
import { until } from './chromium.js';
import { EFF_LONG } from './lists.js';
import { signUp } from './pages.js';

/** How many EFF-long words a hyphenated phrase has. */
export function wordsIn(phrase) {
  const plain = phrase.toLowerCase().replace(/\d/g, '');
  // "drop" and "down" are not in the list, so these can be told from two words.
  const words = plain.match(/(?:drop-down|felt-tip|t-shirt|yo-yo)(?![a-z])|[a-z]+/g);
  expect(words.filter((word) => !EFF_LONG.words.includes(word))).toEqual([]);
  return words.length;
}

export async function copyFromPopup(app) {
  const popup = await app.popup();
  await popup.getByText('77.5 bits').waitFor();
  const phrases = await popup.locator('.phrase').allTextContents();
  expect(phrases.map(wordsIn)).toEqual([6, 6, 6, 6, 6]);
  await popup.getByRole('button', { name: 'Copy phrase 2' }).click();
  await popup.getByText('Copied.').waitFor();
  expect(await app.clipboard()).toBe(phrases[1]);
}

/** Returns the password that the site received. */
export async function fillAndSubmit(app) {
  const page = await app.open(signUp());
  await page.click('#new', { button: 'right' });
  await app.menu(page);
  await until(() => page.inputValue('#confirm'), 'a fill');
  const [request] = await Promise.all([page.waitForRequest('**/welcome'), page.click('#submit')]);
  const { password, confirm } = request.postDataJSON();
  expect(confirm).toBe(password);
  return password;
}

export async function setWords(app, count) {
  const options = await app.openOwn('options.html');
  await options.getByRole('spinbutton', { name: 'Words' }).fill(String(count));
  await options.getByText('Saved', { exact: true }).waitFor();
}
