import { expect } from 'vitest';
import { ADMIN, AUTHOR, EDITOR, readHidden, runningSite } from '../forms.js';
import { servePython } from '../python.js';

const MINIMUM = 64;
const SCRIPTS = { en: 'Latin', ru: 'Cyrillic', ar: 'Arabic', ja: 'Hiragana', ko: 'Hangul' };
const PASSWORD_FIELDS = { password: '#id_password1', repeat: '#id_password2' };

const signUp = (account) => ({
  account,
  address: '/accounts/signup/',
  fields: { '#id_username': account },
  ...PASSWORD_FIELDS,
  submit: 'form button[type=submit]',
});

const change = (user) => ({
  account: user.name,
  user,
  address: '/accounts/password/change/',
  fields: { '#id_oldpassword': user.password },
  ...PASSWORD_FIELDS,
  submit: 'form button[type=submit]',
});

const addUser = (account) => ({
  ...signUp(account),
  user: ADMIN,
  address: '/admin/auth/user/add/',
  submit: '[name=_addanother]',
});

/** The site tells its minimum only on refusal, in the user's language, and takes the second phrase. */
function checkRefusal([refused, taken, ...more], language) {
  expect(refused.pageBefore).not.toContain(`${MINIMUM}`);
  expect(refused.phrase.length).toBeLessThan(MINIMUM);
  const objection = refused.pageAfter.split('\n').find((line) => line.includes(`${MINIMUM}`));
  expect(objection).toMatch(new RegExp(`\\p{Script=${SCRIPTS[language]}}`, 'u'));
  expect(taken.offer).toContain(`${MINIMUM} characters`);
  expect(taken.pageAfter).toBe('elena');
  expect(taken.buttonsAfter).toContain('Keep for this site');
  expect(more).toEqual([]);
}

export default {
  name: 'Django',
  installs: ['python3-django-allauth', 'libjs-jquery'],
  languages: Object.keys(SCRIPTS),
  scenarios: {
    'sign-up': signUp('alice'),
    'taken name': { ...signUp('bruno'), mistake: { '#id_username': ADMIN.name } },
    change: change(EDITOR),
    'wrong current password': { ...change(AUTHOR), mistake: { '#id_oldpassword': 'not-the-password' } },
    'first added user': addUser('carla'),
    'second added user': addUser('dario'),
    refusal: {
      ...signUp('elena'),
      address: (site) => `${site.strictUrl}/accounts/signup/`,
      rule: new RegExp(`.{${MINIMUM}}`),
      check: checkRefusal,
    },
  },

  async start(host, language = 'en') {
    const serve = (...args) => servePython(host, 'django_site.py', [language, ...args]);
    const url = await serve('8', ADMIN.password, ADMIN.name, EDITOR.name, AUTHOR.name);
    // Both servers have one database.
    const strictUrl = await serve(`${MINIMUM}`);

    async function logIn(client, login, password) {
      const address = `${url}/accounts/login/`;
      const csrfmiddlewaretoken = await readHidden(await client.get(address), 'csrfmiddlewaretoken');
      const answer = await client.post(address, { form: { csrfmiddlewaretoken, login, password } });
      // The greeting would otherwise wait for the next page, which is the form.
      await client.get(`${url}/accounts/email/`);
      return (await answer.text()) === login;
    }
    return runningSite(url, logIn, { strictUrl });
  },
};
