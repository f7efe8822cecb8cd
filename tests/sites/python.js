import { join } from 'node:path';
import { freePort, LOOPBACK } from './servers.js';

/** Runs a site from `programs`, whose first argument is where it listens, with Debian's Python. Returns its address. */
export async function servePython(host, script, args) {
  const port = await freePort();
  const path = join(import.meta.dirname, 'programs', script);
  await host.serve(['/usr/bin/python3', path, `${LOOPBACK}:${port}`, ...args], { host: LOOPBACK, port });
  return `http://${LOOPBACK}:${port}`;
}
