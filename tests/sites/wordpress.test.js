import { beforeAll, expect, test } from 'vitest';
import { cardOf } from '../support/card.js';
import { sharedHost } from './servers.js';
import { newUser, submit } from './user.js';
import { ADMIN, startWordPress } from './wordpress-site.js';

const host = sharedHost();
let blog;

beforeAll(async () => {
  blog = await startWordPress(host);
});

/** Logs in with no cookie from before. Returns the name on the profile that opens, or WordPress's objection. */
async function logIn(page, name, password) {
  await page.context().clearCookies();
  await page.goto(`${blog.url}/wp-login.php?redirect_to=/wp-admin/profile.php`);
  // The page moves the focus a moment after it loads, which would send typing to the wrong field.
  await page.waitForSelector('#user_login:focus');
  await page.fill('#user_login', name);
  await page.fill('#user_pass', password);
  await submit(page, '#wp-submit');
  return page.url().endsWith('/profile.php') ? page.inputValue('#user_login') : page.innerText('#login_error');
}

/** Replaces WordPress's own suggestion from the right-click menu. Returns the phrase that the card showed. */
async function replaceSuggestion(app, page) {
  await expect.poll(() => page.inputValue('#pass1')).not.toBe('');
  const suggestion = await page.inputValue('#pass1');
  await page.click('#pass1', { button: 'right' });
  await app.menu(page);
  const card = await (await cardOf(page)).opened();
  await expect.poll(card.buttons).toContain('Undo');
  const phrase = await card.phrase();
  expect(phrase).not.toBe(suggestion);
  return phrase;
}

test('a new user of WordPress sets a phrase from the link in the mail, and logs in with it', async () => {
  const { app, page } = await newUser();
  await page.goto(`${blog.url}/wp-login.php?action=register`);
  await page.fill('#user_login', 'reader');
  await page.fill('#user_email', 'reader@blog.example');
  await submit(page, '#wp-submit');

  await page.goto(/http\S+action=rp\S*/.exec(blog.latestMail())[0]);
  const phrase = await replaceSuggestion(app, page);
  await submit(page, '#wp-submit');

  expect(await logIn(page, 'reader', phrase)).toBe('reader');
});

test('a phrase filled on the profile page of WordPress replaces the old password', async () => {
  const { app, page } = await newUser();
  expect(await logIn(page, ADMIN.name, ADMIN.password)).toBe(ADMIN.name);
  await page.click('.wp-generate-pw');
  const phrase = await replaceSuggestion(app, page);
  await submit(page, '#submit');

  expect(await logIn(page, ADMIN.name, phrase)).toBe(ADMIN.name);
  expect(await logIn(page, ADMIN.name, ADMIN.password)).toContain('is incorrect');
});
