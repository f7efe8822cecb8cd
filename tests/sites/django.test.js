import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { cardOf } from '../support/card.js';
import { freePort, LOOPBACK, sharedHost } from './servers.js';
import { newUser, submit } from './user.js';

const MINIMUM = 64;
const SUBMIT = 'form button[type=submit]';

const host = sharedHost();
let site;

beforeAll(async () => {
  const port = await freePort();
  const script = join(import.meta.dirname, 'django_site.py');
  await host.serve(['/usr/bin/python3', script, `${LOOPBACK}:${port}`, `${MINIMUM}`], { host: LOOPBACK, port });
  site = `http://${LOOPBACK}:${port}`;
});

/** Clicks the field, Fill and Submit. Returns what the card said, and the phrase that it showed. */
async function tryOffer(page) {
  await page.click('#id_password1');
  const card = await (await cardOf(page)).opened();
  const notes = await card.text();
  await card.press('Fill');
  await expect.poll(card.buttons).toContain('Undo');
  const phrase = await card.phrase();
  await submit(page, SUBMIT);
  return { notes, phrase };
}

test.each([
  ['en', 'Latin'],
  ['ru', 'Cyrillic'],
  ['ar', 'Arabic'],
  ['ja', 'Hiragana'],
  ['ko', 'Hangul'],
])('Django in %s takes the second phrase, after telling its minimum length in %s', async (language, script) => {
  const { app, page } = await newUser();
  const name = `user-${language}`;
  await app.context.addCookies([{ name: 'django_language', value: language, url: site }]);
  await page.goto(`${site}/accounts/signup/`);
  expect(await page.innerText('body')).not.toContain(`${MINIMUM}`);
  await page.fill('#id_username', name);

  const refused = await tryOffer(page);
  expect(refused.phrase.length).toBeLessThan(MINIMUM);
  const objection = await page.innerText('.errorlist');
  expect(objection).toContain(`${MINIMUM}`);
  expect(objection).toMatch(new RegExp(`\\p{Script=${script}}`, 'u'));

  const { notes, phrase } = await tryOffer(page);
  expect(notes).toContain(`From the site's answers: ${MINIMUM} characters at least`);
  expect(page.url(), `the answer to "${phrase}":\n${await page.content()}`).toBe(`${site}/accounts/profile/`);
  await expect.poll((await cardOf(page)).buttons).toContain('Keep for this site');

  await app.context.clearCookies();
  await page.goto(`${site}/accounts/login/`);
  await page.fill('#id_login', name);
  await page.fill('#id_password', phrase);
  await submit(page, SUBMIT);
  expect(await page.innerText('body')).toBe(name);
});
