import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ensurePackages } from '../tests/sites/packages.js';
import { ensureBrowser } from './browsers.js';
import { install, ROOT, run } from './setup.js';

/**
 * Asks every process of a group to end, and kills those that are left after five seconds.
 * @param {number} leader
 */
async function stopGroup(leader) {
  try {
    process.kill(-leader, 'SIGTERM');
    for (let waited = 0; waited < 5000 && process.kill(-leader, 0); waited += 50) await pause(50);
    process.kill(-leader, 'SIGKILL');
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH') throw error;
  }
}

/** @type {Promise<number>} */
const interrupted = new Promise((done) => {
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => done(128 + constants.signals[signal]));
});

// One folder holds every temporary file, and one process group every server, so both can be cleared away however the
// tests end. Chromium has a group of its own, and ends when its pipe to the tests closes.
const folder = mkdtempSync(join(tmpdir(), 'wordroll-sites-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));

try {
  ensurePackages(folder);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(1);
}
install();
run('npx wxt build');
const env = { ...process.env, CHROMIUM_PATH: await ensureBrowser('chromium'), TMPDIR: folder };

const command = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/sites/vitest.config.js'];
const tests = spawn(process.execPath, [...command, ...process.argv.slice(2)], {
  cwd: ROOT,
  env,
  stdio: ['ignore', 'inherit', 'inherit'],
  detached: true,
});
const status = await Promise.race([interrupted, once(tests, 'exit').then(([code]) => code ?? 1)]);
if (tests.pid) await stopGroup(tests.pid);
process.exit(status);
