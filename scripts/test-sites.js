import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { loadPrograms, PROGRAM_NAMES } from '../tests/sites/list.js';
import { ensurePackages } from '../tests/sites/packages.js';
import { unpack } from '../tests/sites/unpack.js';
import { ensureBothBrowsers } from './browsers.js';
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

const args = process.argv.slice(2);
const picked = args.filter((arg) => PROGRAM_NAMES.includes(arg)).join(' ');
const forVitest = args.filter((arg) => !PROGRAM_NAMES.includes(arg));
if (!forVitest.some((arg) => arg.startsWith('--project'))) forVitest.push('--project=wordroll');
if (picked) forVitest.push('programs.test', 'by-script.test');

// The programs' modules import packages from npm.
install();
try {
  const programs = await loadPrograms(picked);
  ensurePackages(
    programs.flatMap(({ installs }) => installs),
    folder,
  );
  for (const { unpacks } of programs) if (unpacks) unpack(unpacks);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exit(1);
}
run('npx wxt build');
run('npx wxt build -b firefox');
await ensureBothBrowsers();
const env = { ...process.env, TMPDIR: folder, SITE_PROGRAMS: picked };

const command = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'tests/sites/vitest.config.js'];
const tests = spawn(process.execPath, [...command, ...forVitest], {
  cwd: ROOT,
  env,
  stdio: ['ignore', 'inherit', 'inherit'],
  detached: true,
});
const status = await Promise.race([interrupted, once(tests, 'exit').then(([code]) => code ?? 1)]);
if (tests.pid) await stopGroup(tests.pid);
process.exit(status);
