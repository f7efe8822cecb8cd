import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { until } from '../support/chromium.js';

export const LOOPBACK = '127.0.0.1';

export async function freePort() {
  const probe = createServer().listen(0, LOOPBACK);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function accepts(address) {
  const socket = connect(address);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** A host that lasts as long as the test file. */
export function sharedHost() {
  const host = newHost();
  afterAll(host.stop);
  return host;
}

/** A temporary folder, and a way to run programs in it. Both last until `stop`. */
export function newHost() {
  const folder = mkdtempSync(join(tmpdir(), 'wordroll-'));
  const started = [];

  function start([command, ...args]) {
    const child = spawn(command, args, { cwd: folder, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    child.on('error', ({ message }) => (output += message));
    const ended = new Promise((done) => child.on('close', done));
    started.push({ child, ended });
    return { ended, output: () => output, failure: (what) => new Error(`${command} ${what}:\n${output}`) };
  }

  return {
    folder,

    async stop() {
      for (const { child, ended } of started.reverse()) {
        child.kill('SIGKILL');
        await ended;
      }
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },

    /** Copies unpacked packages into the folder, and points the paths that their PHP files name at the copy. */
    async copy(root) {
      await this.run(['cp', '--archive', `${root}/.`, folder]);
      const repoint = `s#(['"])(/etc/|/usr/share/|/var/(lib|cache|log)/)#\\1${folder}\\2#g`;
      const script = `grep -rlZE --include='*.php' '/(etc|usr|var)/' . | xargs -0r sed -i -E "$0"`;
      await this.run(['sh', '-c', script, repoint]);
    },

    /** Runs a command to its end. Returns what it printed. */
    async run(command) {
      const { ended, output, failure } = start(command);
      if ((await ended) !== 0) throw failure('failed');
      return output();
    },

    /** Starts a server, and waits until it listens at `{ host, port }` or `{ path }`. */
    async serve(command, address) {
      const { ended, failure } = start(command);
      let hasEnded = false;
      ended.then(() => (hasEnded = true));
      const inTime = await until(() => hasEnded || accepts(address), 'a server', 60_000).catch(() => false);
      if (hasEnded || !inTime) throw failure('did not start');
    },
  };
}
