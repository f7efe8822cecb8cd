import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN, EDITOR, readHidden, runningSite } from '../forms.js';
import { MARIADB_PACKAGES, startMariaDb } from '../mariadb.js';
import { PHP_PACKAGES, servePhp } from '../php.js';
import { unpack } from '../unpack.js';

const LIBRARIES = `libjs-codemirror libjs-jquery libjs-jquery-metadata libjs-jquery-mousewheel libjs-jquery-tablesorter
  libjs-jquery-timepicker libjs-jquery-ui php-composer-ca-bundle php-fig-http-message-util php-getallheaders
  php-google-recaptcha php-mariadb-mysql-kbs php-nikic-fast-route php-phpmyadmin-motranslator php-phpmyadmin-shapefile
  php-phpmyadmin-sql-parser php-psr-cache php-psr-container php-psr-http-factory php-psr-http-message php-psr-log
  php-slim-psr7 php-symfony-cache php-symfony-cache-contracts php-symfony-config php-symfony-dependency-injection
  php-symfony-deprecation-contracts php-symfony-expression-language php-symfony-filesystem php-symfony-polyfill-php80
  php-symfony-service-contracts php-symfony-var-exporter php-twig php-twig-i18n-extension php-webmozart-assert`;

const settings = (socket, language) => `<?php
$cfg['blowfish_secret'] = str_repeat('k', 32);
$cfg['Servers'][1] = ['auth_type' => 'cookie', 'host' => 'localhost', 'socket' => '${socket}'];
$cfg['Lang'] = '${language}';
$cfg['VersionCheck'] = false;
$cfg['SendErrorReports'] = 'never';
`;

const PASSWORD_FIELDS = { password: '#text_pma_pw', repeat: '#text_pma_pw2' };

const addUser = (account) => ({
  account,
  user: ADMIN,
  address: '/index.php?route=/server/privileges&adduser=1',
  fields: { '#pma_username': account },
  ...PASSWORD_FIELDS,
  submit: '#adduser_submit',
});

export default {
  name: 'phpMyAdmin',
  installs: [...PHP_PACKAGES, ...MARIADB_PACKAGES],
  unpacks: ['phpmyadmin', ...LIBRARIES.split(/\s+/)],
  languages: ['en', 'it', 'uk'],
  scenarios: {
    'first added user': addUser('carla'),
    'second added user': addUser('dario'),
    'taken name': { ...addUser('bruno'), mistake: { '#pma_username': ADMIN.name } },
    change: {
      account: EDITOR.name,
      user: EDITOR,
      address: '/index.php?route=/',
      reveal: ['#change_password_anchor'],
      fields: {},
      password: '#change_password_form [name=pma_pw]',
      repeat: '#change_password_form [name=pma_pw2]',
      submit: '.ui-dialog-buttonset button:visible, #changePasswordGoButton:visible',
    },
    refusal: { ...addUser('elena'), prepare: (site) => site.requireDigits(2), rule: /\d.*\d/ },
  },

  async start(host, language = 'en') {
    await host.copy(unpack(this.unpacks));
    const accounts = [
      `GRANT ALL ON *.* TO ${ADMIN.name} IDENTIFIED BY '${ADMIN.password}' WITH GRANT OPTION`,
      `CREATE USER ${EDITOR.name} IDENTIFIED BY '${EDITOR.password}'`,
    ];
    const plugins = join(unpack(['mariadb-server']), 'usr/lib/mysql/plugin');
    const socket = await startMariaDb(host, accounts, [`--plugin-dir=${plugins}`]);
    writeFileSync(join(host.folder, 'etc/phpmyadmin/config.inc.php'), settings(socket, language));
    mkdirSync(join(host.folder, 'var/lib/phpmyadmin/tmp'), { recursive: true });
    const url = await servePhp(host, 'usr/share/phpmyadmin');

    async function logIn(client, pma_username, pma_password) {
      const address = `${url}/index.php?route=/`;
      const page = await client.get(address);
      const hidden = { token: await readHidden(page, 'token'), set_session: await readHidden(page, 'set_session') };
      const form = { ...hidden, pma_username, pma_password, server: 1 };
      return (await client.post(address, { form, maxRedirects: 0 })).status() === 302;
    }
    function requireDigits(count) {
      const statements = `INSTALL SONAME 'simple_password_check'; SET GLOBAL simple_password_check_digits = ${count}`;
      return host.run(['mariadb', '--no-defaults', `--socket=${socket}`, '--user=root', '--execute', statements]);
    }
    return runningSite(url, logIn, { requireDigits });
  },
};
