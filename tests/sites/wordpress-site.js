import { readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort, LOOPBACK } from './servers.js';

export const ADMIN = { name: 'admin', password: 'the-password-before' };

/** MariaDB on a socket in the host's folder, which only this user can enter, and on no port. */
async function startDatabase(host) {
  const path = join(host.folder, 'db.sock');
  const data = join(host.folder, 'db');
  await host.run(['mkdir', '-p', join(data, 'wordpress')]);
  const own = ['--no-defaults', `--datadir=${data}`, `--socket=${path}`, `--user=${userInfo().username}`];
  const small = ['--skip-networking', '--skip-grant-tables', '--innodb-log-file-size=8M'];
  await host.serve(['/usr/sbin/mariadbd', ...own, ...small], { path });
  return path;
}

const configuration = (socket, url) => `<?php
define('DB_HOST', 'localhost:${socket}');
define('DB_NAME', 'wordpress');
define('DB_USER', 'wordpress');
define('DB_PASSWORD', '');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('DISABLE_WP_CRON', true);
$table_prefix = 'wp_';

// WordPress makes no request of its own, and its latest mail goes to a file.
require_once ABSPATH . 'wp-includes/plugin.php';
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_wp_mail', fn($_, $mail) => (bool) file_put_contents(ABSPATH . '../mail.txt', $mail['message']), 10, 2);

require_once ABSPATH . 'wp-settings.php';
`;

const INSTALL = `
define('WP_INSTALLING', true);
require 'wordpress/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Blog', '${ADMIN.name}', 'admin@blog.example', false, '', '${ADMIN.password}');
update_option('users_can_register', 1);
update_option('show_avatars', 0);
exit(is_blog_installed() ? 0 : 1);
`;

/** A new blog that anyone may register with, served by PHP's own server. */
export async function startWordPress(host) {
  const root = join(host.folder, 'wordpress');
  // A copy, because Debian's wp-config.php reads its settings from /etc.
  await host.run(['cp', '--recursive', '--dereference', '/usr/share/wordpress', root]);
  const socket = await startDatabase(host);
  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  writeFileSync(join(root, 'wp-config.php'), configuration(socket, url));
  const php = ['/usr/bin/php', '-d', 'allow_url_fopen=0'];
  await host.run([...php, '-r', INSTALL]);
  await host.serve([...php, '-S', `${LOOPBACK}:${port}`, '-t', root], { host: LOOPBACK, port });
  return { url, latestMail: () => readFileSync(join(host.folder, 'mail.txt'), 'utf8') };
}
