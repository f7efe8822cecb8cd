import { writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';

// mariadb-server-core is the server without the system service. Its installer needs a tool of the client's.
export const MARIADB_PACKAGES = ['mariadb-server-core', 'mariadb-client-core', 'php-mysql'];

/**
 * MariaDB on a socket in the host's folder, which only this user can enter, and on no port. It runs `statements` as it
 * starts, and its root has no password. Returns the socket's path.
 */
export async function startMariaDb(host, statements, options = []) {
  const path = join(host.folder, 'db.sock');
  const own = ['--no-defaults', `--datadir=${join(host.folder, 'db')}`, '--innodb-log-file-size=8M'];
  const init = join(host.folder, 'init.sql');
  writeFileSync(init, `${statements.join(';\n')};\n`);
  await host.run([
    'mariadb-install-db',
    ...own,
    '--auth-root-authentication-method=normal',
    '--skip-test-db',
    '--force',
  ]);
  const local = [`--socket=${path}`, '--skip-networking', `--user=${userInfo().username}`];
  await host.serve(['/usr/sbin/mariadbd', ...own, ...local, `--init-file=${init}`, ...options], { path });
  return path;
}
