import { request } from 'playwright-core';
import { until } from '../support/chromium.js';

/** How long a page makes no request before it counts as having answered, in milliseconds. */
const QUIET = 400;

/** The account that a program has from the start. */
export const ADMIN = { name: 'admin', password: 'The-password-before-27' };

/** Runs `task` with an HTTP client that has cookies of its own, and none to begin with. */
export async function asStranger(url, task) {
  const client = await request.newContext({ baseURL: url });
  try {
    return await task(client);
  } finally {
    await client.dispose();
  }
}

/** The value of a form's hidden field, such as its token against forged requests. */
export async function readHidden(response, name) {
  const html = await response.text();
  const input = new RegExp(`<input[^>]*name=["']${name}["'][^>]*>`).exec(html)?.[0];
  if (!input) throw new Error(`${response.url()} has no field "${name}":\n${html}`);
  return /value=["']([^"']*)/.exec(input)[1];
}

/** Types into each field, by selector, that does not hold its text yet. */
export async function typeFields(page, fields) {
  for (const [selector, text] of Object.entries(fields))
    if ((await page.inputValue(selector)) !== text) await page.fill(selector, text);
}

/** Opens a scenario's form, logged in as its user or as nobody. */
export async function openForm(page, site, scenario) {
  await page.context().clearCookies();
  await scenario.prepare?.(site, page);
  if (scenario.user) await site.logIn(page.context().request, scenario.user.name, scenario.user.password);
  await visitForm(page, site, scenario);
}

/** Goes to a scenario's address, and clicks what uncovers its form. */
export async function visitForm(page, site, { address, reveal = [] }) {
  await page.goto(typeof address === 'function' ? address(site) : site.url + address);
  for (const selector of reveal) await page.click(selector);
}

/** A running program. `logIn(client, account, password)` goes through its login, and tells whether it let the user in. */
export const runningSite = (url, logIn, extras = {}) => ({
  url,
  logIn,
  canLogIn: (account, password) => asStranger(url, (client) => logIn(client, account, password)),
  ...extras,
});

/** Clicks a form's button, and waits until the program has answered and the page is quiet. */
export async function sendForm(page, { submit }) {
  const open = new Set();
  let lastActive = Date.now();
  const began = (sent) => (sent.url().includes('/rest/events') ? open : open.add(sent));
  const ended = (sent) => open.delete(sent) && (lastActive = Date.now());
  page.on('request', began).on('requestfinished', ended).on('requestfailed', ended);
  // The button may be disabled, which a user finds out by clicking it.
  await page.locator(submit).first().click({ force: true });
  lastActive = Date.now();
  await until(() => open.size === 0 && Date.now() - lastActive > QUIET, 'the answer', 60_000);
  page.off('request', began).off('requestfinished', ended).off('requestfailed', ended);
  await page.waitForLoadState();
}

/** Makes the password field visible again: by Back if the form is gone, and by its address if Back fails too. */
export async function returnToForm(page, site, scenario) {
  const isThere = () => page.isVisible(scenario.password);
  if (await isThere()) return true;
  await page.goBack().catch(() => undefined);
  if (await isThere()) return true;
  await visitForm(page, site, scenario);
  return isThere();
}
