import { request } from 'playwright-core';
import { until } from '../support/chromium.js';

/** How long a page makes no request before it counts as having answered, in milliseconds. */
const QUIET = 400;

/** An account that a program has from the start. */
export const ADMIN = { name: 'admin', password: 'The-password-before-27' };
// Each scenario that changes a password has an account of its own, so that none depends on another.
export const EDITOR = { ...ADMIN, name: 'editor' };
export const AUTHOR = { ...ADMIN, name: 'author' };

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
  await page.goto(formAddress(site, scenario));
  await uncover(page, scenario);
}

const formAddress = (site, { address }) => (typeof address === 'function' ? address(site) : site.url + address);

async function uncover(page, { unlock = {}, reveal = [], password }) {
  await typeFields(page, unlock);
  for (const selector of reveal) await page.click(selector);
  await page.waitForSelector(password);
}

/** A running program. `logIn(client, account, password)` goes through its login, and tells whether it let the user in. */
export const runningSite = (url, logIn, extras = {}) => ({
  url,
  logIn,
  canLogIn: (account, password) => asStranger(url, (client) => logIn(client, account, password)),
  ...extras,
});

/** Clicks a form's button, and waits until the program has answered and the page is quiet. */
export async function sendForm(page, { account, password, submit, longPoll, basicAuth }) {
  // The user answers the browser's own prompt with the password that they have just set.
  if (basicAuth)
    await page.context().setHTTPCredentials({ username: account, password: await page.inputValue(password) });
  const open = new Set();
  let lastActive;
  const began = (sent) => longPoll?.test(sent.url()) || open.add(sent);
  const ended = (sent) => {
    if (open.delete(sent)) lastActive = Date.now();
  };
  // Requests of a page that is left are never reported as ended.
  const forget = () => open.forEach(ended);
  page.on('load', forget).on('request', began).on('requestfinished', ended).on('requestfailed', ended);
  for (const step of [submit].flat())
    await (typeof step === 'string' ? page.locator(step).first().click() : typeFields(page, step));
  lastActive = Date.now();
  await until(() => open.size === 0 && Date.now() - lastActive > QUIET, 'the answer', 60_000);
  page.off('load', forget).off('request', began).off('requestfinished', ended).off('requestfailed', ended);
  await page.waitForLoadState();
}

/**
 * Looks for the password field on the page, then behind Back, then at the form's address. Returns whether it is there:
 * a form for setting up, or from a link in a mail, is gone once it has been used.
 */
export async function returnToForm(page, site, scenario) {
  const { password, reveal = [] } = scenario;
  const ways = [() => undefined, () => page.goBack(), () => page.goto(formAddress(site, scenario))];
  for (const go of ways) {
    try {
      await go();
      if (!(await page.isVisible(password)) && reveal.length > 0 && (await page.isVisible(reveal[0])))
        await uncover(page, scenario);
      if (await page.isVisible(password)) return true;
    } catch (error) {
      // The browser does not send a form again unasked.
      if (!error.message.includes('net::ERR_')) throw error;
      await page.waitForURL(/^chrome-error:/, { timeout: 2000 }).catch(() => undefined);
    }
  }
  return false;
}
