import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ADMIN, EDITOR, runningSite } from '../forms.js';
import { MARIADB_PACKAGES, startMariaDb } from '../mariadb.js';
import { PHP_PACKAGES, phpCommand, servePhp } from '../php.js';
import { unpack } from '../unpack.js';

const ROOT = 'usr/share/wordpress';
const LOCALES = { en: 'en_US', es: 'es_ES', he: 'he_IL' };

const settings = ({ socket, url, locale, tables }) => `<?php
define('DB_HOST', 'localhost:${socket}');
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WPLANG', '${locale}');
define('DISABLE_WP_CRON', true);
$table_prefix = '${tables}_';

// WordPress makes no request of its own, and its latest mail goes to a file.
require_once ABSPATH . 'wp-includes/plugin.php';
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', fn($_, $mail) => (bool) file_put_contents(ABSPATH . '../mail.txt', $mail['message']), 10, 2);

require_once ABSPATH . 'wp-settings.php';
`;

const install = (locale) => `
define('WP_INSTALLING', true);
require '${ROOT}/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Blog', '${ADMIN.name}', 'admin@blog.example', false, '', '${ADMIN.password}', '${locale}');
wp_create_user('${EDITOR.name}', '${EDITOR.password}', 'editor@blog.example');
update_option('users_can_register', 1);
update_option('show_avatars', 0);
exit(is_blog_installed() ? 0 : 1);
`;

// WordPress puts a suggestion of its own into every field for a new password.
const PASSWORD_FIELD = { password: '#pass1', prefilled: true };

const addUser = (account) => ({
  account,
  user: ADMIN,
  address: '/wp-admin/user-new.php',
  fields: { '#user_login': account, '#email': `${account}@blog.example` },
  ...PASSWORD_FIELD,
  submit: '#createusersub',
});

export default {
  name: 'WordPress',
  installs: [...PHP_PACKAGES, ...MARIADB_PACKAGES],
  unpacks: [
    'wordpress',
    'wordpress-l10n',
    'libjs-cropper',
    'libjs-underscore',
    'php-getid3',
    'libjs-prototype',
    'libjs-scriptaculous',
  ],
  languages: Object.keys(LOCALES),
  scenarios: {
    'sign-up': {
      account: 'alice',
      async prepare(site, page) {
        const form = { user_login: 'alice', user_email: 'alice@blog.example' };
        await page.request.post(`${site.url}/wp-login.php?action=register`, { form });
        site.link = /http\S+action=rp\S*/.exec(site.latestMail())[0];
      },
      address: (site) => site.link,
      fields: {},
      ...PASSWORD_FIELD,
      submit: '#wp-submit',
    },
    change: {
      account: EDITOR.name,
      user: EDITOR,
      address: '/wp-admin/profile.php',
      reveal: ['.wp-generate-pw'],
      fields: {},
      ...PASSWORD_FIELD,
      submit: '#submit',
    },
    'first added user': addUser('carla'),
    'second added user': addUser('dario'),
    'taken name': { ...addUser('bruno'), mistake: { '#user_login': ADMIN.name } },
    'first set-up': {
      account: 'owner',
      prepare: (site) => site.switchTables('empty'),
      address: (site) => `${site.url}/wp-admin/install.php?step=1&language=${site.locale}`,
      fields: { '#weblog_title': 'Blog', '#user_login': 'owner', '#admin_email': 'owner@blog.example' },
      ...PASSWORD_FIELD,
      submit: '#submit',
    },
  },

  async start(host, language = 'en') {
    await host.copy(unpack(this.unpacks));
    const locale = LOCALES[language];
    const socket = await startMariaDb(host, ['CREATE DATABASE wordpress']);
    const url = await servePhp(host, ROOT);
    const switchTables = (tables) =>
      writeFileSync(join(host.folder, ROOT, 'wp-config.php'), settings({ socket, url, locale, tables }));
    switchTables('wp');
    await host.run([...phpCommand(host), '-r', install(locale)]);

    async function logIn(client, log, pwd) {
      const answer = await client.post(`${url}/wp-login.php`, { form: { log, pwd }, maxRedirects: 0 });
      return (answer.headers()['set-cookie'] ?? '').includes(`=${log}%7C`);
    }
    const latestMail = () => readFileSync(join(host.folder, ROOT, '../mail.txt'), 'utf8');
    return runningSite(url, logIn, { locale, switchTables, latestMail });
  },
};
