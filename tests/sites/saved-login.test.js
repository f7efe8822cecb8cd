import { describe, expect, onTestFinished, test } from 'vitest';
import { hasScreenTools } from '../../scripts/browsers.js';
import { until } from '../support/chromium.js';
import { BROWSERS, sharedPerson } from '../support/desktop/person.js';
import dokuwiki from './programs/dokuwiki.js';
import mediawiki from './programs/mediawiki.js';
import { newHost } from './servers.js';

const WIKIS = [
  {
    program: mediawiki,
    login: { address: '/index.php?title=Special:UserLogin', password: '#wpPassword1', submit: '#wpLoginAttempt' },
    logOut: '#pt-logout',
  },
  {
    program: dokuwiki,
    login: { address: '/doku.php?do=login', password: '#dw__login [name=p]', submit: '#dw__login [type=submit]' },
    logOut: '.action.logout',
    current: '#dw__register [name=oldpass]',
    // Chromium takes the login form that answers a sign-up for a failure, also after typing, and asks at the first login.
    firstLoginName: { Chromium: '#dw__login [name=u]' },
  },
];

async function send(person, { submit }) {
  const started = () => person.read(`document.readyState === 'complete' && performance.timeOrigin`).catch(() => false);
  const before = await started();
  await person.click(submit);
  await until(async () => ![false, before].includes(await started()), 'the answer', 60_000);
}

describe.skipIf(!hasScreenTools()).each(BROWSERS)('in %s', (browser) => {
  const person = sharedPerson(browser);

  for (const { program, login, logOut, current, firstLoginName } of WIKIS)
    test(`a user of ${program.name} signs up, changes the password, and logs in with what the browser fills`, async () => {
      const host = newHost();
      onTestFinished(host.stop);
      const site = await program.start(host);
      const { 'sign-up': signUp, change } = program.scenarios;

      async function saveAndLogIn(phrase) {
        expect(await person.acceptPrompt(signUp.account), 'the browser asks to save').toBe(true);
        expect(await site.canLogIn(signUp.account, phrase), 'the server has the phrase').toBe(true);
        await person.forgetCookies();
        await person.visit(site.url + login.address);
        const isLoggedIn = () => person.read(`document.querySelector('${logOut}') !== null`);
        expect(await isLoggedIn()).toBe(false);
        await until(() => person.isAutofilled(login.password), 'the browser to fill');
        await send(person, login);
        expect(await isLoggedIn(), 'what the browser filled logs in').toBe(true);
      }

      await person.newTab();
      await person.visit(site.url + signUp.address);
      for (const [field, text] of Object.entries(signUp.fields)) await person.type(field, text);
      const first = await person.fill(signUp.password, 'card');
      await send(person, signUp);
      if (firstLoginName?.[browser]) {
        await person.type(firstLoginName[browser], signUp.account);
        await person.type(login.password, first);
        await send(person, login);
      }
      await saveAndLogIn(first);

      await person.visit(site.url + change.address);
      if (current) await person.type(current, first);
      for (const field of [change.password, change.repeat]) await person.type(field, 'First-draft-52');
      const second = await person.fill(change.password, 'menu');
      await send(person, change);
      await saveAndLogIn(second);
      expect(await site.canLogIn(signUp.account, first)).toBe(false);
    });
});
