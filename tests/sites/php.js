import { freePort, LOOPBACK } from './servers.js';

export const PHP_PACKAGES = ['php-cli', 'php-sqlite3', 'php-mbstring', 'php-xml', 'php-intl'];

// Each program has its requests and mail turned off by its own settings. These catch what a setting misses.
const OFFLINE = [
  'allow_url_fopen=0',
  'sendmail_path=/bin/true',
  'disable_functions=curl_exec,curl_multi_exec,fsockopen,stream_socket_client,checkdnsrr,dns_get_record,getmxrr,ldap_connect',
];

/** The command that runs PHP for this host, with these environment variables. */
export function phpCommand(host, variables = {}) {
  const settings = [
    ...OFFLINE,
    `session.save_path=${host.folder}`,
    `include_path=.:${host.folder}/usr/share/php`,
    `pdo_mysql.default_socket=${host.folder}/db.sock`,
    // A scenario may change a program's settings between two requests.
    'opcache.revalidate_freq=0',
  ];
  const assignments = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  return ['env', ...assignments, '/usr/bin/php', ...settings.flatMap((setting) => ['-d', setting])];
}

/** Serves a folder with PHP's own server. Returns its address. */
export async function servePhp(host, root, { variables, router = [] } = {}) {
  const port = await freePort();
  const command = [...phpCommand(host, variables), '-S', `${LOOPBACK}:${port}`, '-t', root, ...router];
  await host.serve(command, { host: LOOPBACK, port });
  return `http://${LOOPBACK}:${port}`;
}
