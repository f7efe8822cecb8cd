import { ADMIN, AUTHOR, EDITOR, readHidden, runningSite } from '../forms.js';
import { servePython } from '../python.js';

const mailAddress = (name) => `${name}@example.org`;

const signUp = (name) => ({
  account: mailAddress(name),
  address: '/register',
  fields: { 'input#email': mailAddress(name) },
  password: 'input#password',
  repeat: 'input#password_confirm',
  submit: 'input#submit',
});

const change = ({ name, password }) => ({
  account: mailAddress(name),
  user: { name: mailAddress(name), password },
  address: '/change',
  fields: { 'input#password': password },
  password: 'input#new_password',
  repeat: 'input#new_password_confirm',
  submit: 'input#submit',
});

export default {
  name: 'Flask-Security',
  installs: ['python3-flask-security', 'python3-flask-sqlalchemy', 'python3-flask-babel'],
  languages: ['en', 'pt_BR', 'da_DK'],
  scenarios: {
    'sign-up': signUp('alice'),
    'taken name': { ...signUp('bruno'), mistake: { 'input#email': mailAddress(ADMIN.name) } },
    change: change(EDITOR),
    'wrong current password': { ...change(AUTHOR), mistake: { 'input#password': 'not-the-password' } },
    refusal: { ...signUp('elena'), address: (site) => `${site.strictUrl}/register`, rule: /.{64}/ },
  },

  async start(host, language = 'en') {
    const serve = (...args) => servePython(host, 'flask_site.py', [language, ...args]);
    const url = await serve('8', ADMIN.password, ...[ADMIN, EDITOR, AUTHOR].map(({ name }) => mailAddress(name)));
    // Both servers have one database.
    const strictUrl = await serve('64');

    async function logIn(client, email, password) {
      const csrf_token = await readHidden(await client.get(`${url}/login`), 'csrf_token');
      const answer = await client.post(`${url}/login`, { form: { csrf_token, email, password } });
      return (await answer.text()).includes(`<h1>${email}</h1>`);
    }
    return runningSite(url, logIn, { strictUrl });
  },
};
