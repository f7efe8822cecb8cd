import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN, AUTHOR, EDITOR, readHidden, runningSite } from '../forms.js';
import { PHP_PACKAGES, phpCommand, servePhp } from '../php.js';
import { unpack } from '../unpack.js';

const ROOT = 'usr/share/postfixadmin';
const SETUP_PASSWORD = 'The-password-for-setup-55';
/** PostfixAdmin's own default, which no form states. */
const TWO_DIGITS = /\d.*\d/;

const settings = (folder, language) => `<?php
$CONF['database_type'] = 'sqlite';
$CONF['database_name'] = '${folder}/mail.sqlite';
$CONF['setup_password'] = password_hash('${SETUP_PASSWORD}', PASSWORD_BCRYPT, ['cost' => 4]);
// PostfixAdmin follows the browser's language, which is English in every test.
$_SERVER['HTTP_ACCEPT_LANGUAGE'] = '${language}';
$CONF['emailcheck_resolve_domain'] = 'NO';
$CONF['sendmail'] = 'NO';
$CONF['show_footer_text'] = 'NO';
`;

const mailAddress = (name) => `${name}@example.org`;
const withAddress = (user) => ({ ...user, name: mailAddress(user.name) });

const change = (user) => ({
  account: mailAddress(user.name),
  user: withAddress(user),
  address: '/edit.php?table=adminpassword',
  fields: { '[name="value[oldpass]"]': user.password },
  password: '[name="value[password]"]',
  repeat: '[name="value[password2]"]',
  submit: '[name=submit]',
  rule: TWO_DIGITS,
});

const addUser = (name) => ({
  account: mailAddress(name),
  user: withAddress(ADMIN),
  address: '/edit.php?table=admin',
  fields: { '[name="value[username]"]': mailAddress(name) },
  password: '[name="value[password]"]',
  repeat: '[name="value[password2]"]',
  submit: '[name=submit]',
  rule: TWO_DIGITS,
});

export default {
  name: 'PostfixAdmin',
  installs: PHP_PACKAGES,
  unpacks: ['postfixadmin'],
  languages: ['en', 'nl', 'pl'],
  scenarios: {
    'first added user': addUser('carla'),
    'second added user': addUser('dario'),
    'taken name': { ...addUser('bruno'), mistake: { '[name="value[username]"]': mailAddress(ADMIN.name) } },
    change: change(EDITOR),
    'wrong current password': { ...change(AUTHOR), mistake: { '[name="value[oldpass]"]': 'not-the-password' } },
    'first set-up': {
      account: mailAddress('owner'),
      address: '/setup.php',
      unlock: { '[name=authenticate] [name=setup_password]': SETUP_PASSWORD },
      reveal: ['[name=authenticate] [type=submit]'],
      fields: { '[name=create_admin] [name=setup_password]': SETUP_PASSWORD, '[name=username]': mailAddress('owner') },
      password: '[name=password]',
      repeat: '[name=password2]',
      submit: '[name=create_admin] [type=submit]',
      rule: TWO_DIGITS,
    },
  },

  async start(host, language = 'en') {
    await host.copy(unpack(this.unpacks));
    const write = (name, text) => writeFileSync(join(host.folder, name), text);
    write('mail.sqlite', '');
    write('etc/postfixadmin/dbconfig.inc.php', '<?php $dbtype = $dbuser = $dbpass = $dbname = "";');
    write('etc/postfixadmin/config.local.php', settings(host.folder, language));
    mkdirSync(join(host.folder, 'var/cache/postfixadmin/templates_c'), { recursive: true });
    await host.run([...phpCommand(host), `${ROOT}/public/upgrade.php`]);
    for (const { name, password } of [ADMIN, EDITOR, AUTHOR]) {
      const options = ['--password', password, '--password2', password, '--superadmin', '1', '--active', '1'];
      const add = [`${ROOT}/scripts/postfixadmin-cli.php`, 'admin', 'add', mailAddress(name), ...options];
      await host.run([...phpCommand(host), ...add]);
    }
    const url = await servePhp(host, `${ROOT}/public`);

    return runningSite(url, async (client, fUsername, fPassword) => {
      const token = await readHidden(await client.get(`${url}/login.php`), 'token');
      const answer = await client.post(`${url}/login.php`, { form: { token, fUsername, fPassword } });
      return answer.url().endsWith('/main.php');
    });
  },
};
