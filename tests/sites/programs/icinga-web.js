import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN, AUTHOR, EDITOR, readHidden, runningSite } from '../forms.js';
import { MARIADB_PACKAGES, startMariaDb } from '../mariadb.js';
import { PHP_PACKAGES, phpCommand, servePhp } from '../php.js';
import { unpack } from '../unpack.js';

const ROOT = 'usr/share/icingaweb2';

const SETTINGS = {
  'config.ini': '[global]\nconfig_resource = db\n[logging]\nlog = none\n',
  'resources.ini': '[db]\ntype = db\ndb = mysql\nhost = localhost\ndbname = icinga\nusername = root\npassword = ""\n',
  'authentication.ini': '[users]\nbackend = db\nresource = db\n',
  'roles.ini': '[everyone]\nusers = "*"\npermissions = "*"\n',
};

// What Debian's Apache settings do: files are served as they are, and all else goes to the program.
const ROUTER = `<?php
if (is_file($_SERVER['DOCUMENT_ROOT'] . parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH))) return false;
$_SERVER['SCRIPT_NAME'] = $_SERVER['PHP_SELF'] = '/index.php';
$_SERVER['SCRIPT_FILENAME'] = $_SERVER['DOCUMENT_ROOT'] . '/index.php';
require $_SERVER['SCRIPT_FILENAME'];
`;

const addUser = (account) => ({
  account,
  user: ADMIN,
  address: '/user/add?backend=users',
  fields: { '[name=user_name]': account },
  password: '[name=password]',
  submit: '#col1 [name=btn_submit]',
});

const change = (user) => ({
  account: user.name,
  user,
  address: '/account',
  fields: { '[name=old_password]': user.password },
  password: '[name=new_password]',
  repeat: '[name=new_password_confirmation]',
  submit: 'form:has([name=new_password]) [name=btn_submit]',
});

export default {
  name: 'Icinga Web',
  installs: [...PHP_PACKAGES, ...MARIADB_PACKAGES],
  unpacks: ['icingaweb2', 'icingaweb2-common', 'php-icinga', 'icinga-php-library', 'icinga-php-thirdparty'],
  // Debian does not package its translations.
  languages: ['en'],
  scenarios: {
    'first added user': addUser('carla'),
    'second added user': addUser('dario'),
    'taken name': { ...addUser('bruno'), mistake: { '[name=user_name]': ADMIN.name } },
    change: change(EDITOR),
    'wrong current password': { ...change(AUTHOR), mistake: { '[name=old_password]': 'not-the-password' } },
  },

  async start(host) {
    await host.copy(unpack(this.unpacks));
    const path = (name) => join(host.folder, name);
    mkdirSync(path('etc/icingaweb2'), { recursive: true });
    for (const [name, text] of Object.entries(SETTINGS)) writeFileSync(path(`etc/icingaweb2/${name}`), text);
    writeFileSync(path('router.php'), ROUTER);
    const hash = await host.run([
      ...phpCommand(host),
      '-r',
      `echo password_hash('${ADMIN.password}', PASSWORD_BCRYPT);`,
    ]);
    await startMariaDb(host, [
      'CREATE DATABASE icinga',
      'USE icinga',
      readFileSync(path(`${ROOT}/schema/mysql.schema.sql`), 'utf8').replace(/;\s*$/, ''),
      ...[ADMIN, EDITOR, AUTHOR].map(
        ({ name }) => `INSERT INTO icingaweb_user VALUES ('${name}', 1, '${hash}', NOW(), NULL)`,
      ),
    ]);
    const url = await servePhp(host, `${ROOT}/public`, { router: ['router.php'] });

    return runningSite(url, async (client, username, password) => {
      const address = `${url}/authentication/login`;
      const page = await client.get(address);
      const hidden = { CSRFToken: await readHidden(page, 'CSRFToken'), formUID: await readHidden(page, 'formUID') };
      const answer = await client.post(address, { form: { ...hidden, username, password, btn_submit: 'Login' } });
      return answer.url().endsWith('/dashboard');
    });
  },
};
