// Runs before anything is installed, so it may use only what comes with Node.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '..');

/**
 * Runs a command line in the project's root, and tells whether it succeeded.
 * @param {string} command
 */
export function attempt(command) {
  return spawnSync(command, { cwd: ROOT, stdio: 'inherit', shell: true }).status === 0;
}

/** @param {string} command */
export function run(command) {
  if (attempt(command)) return;
  console.error(`Failed: ${command}`);
  process.exit(1);
}

/** Installs the dependencies, unless they are newer than the lock file. */
export function install() {
  /** @param {string} file */
  const changed = (file) => statSync(resolve(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed('node_modules/.package-lock.json') + 2000 < changed('package-lock.json'))
    run('npm ci --ignore-scripts --include=dev');
}

/** Lints all the code and checks the source's types. Returns how many of the two failed. */
export function check() {
  return ['npx biome ci --error-on-warnings', 'npx tsc --noEmit'].filter((command) => !attempt(command)).length;
}

/**
 * Runs one kind of tests with this command's arguments, and exits.
 * @param {'unit' | 'browser'} project
 */
export function runTests(project) {
  const command = ['node_modules/vitest/vitest.mjs', 'run', '--project', project, ...process.argv.slice(2)];
  process.exit(spawnSync(process.execPath, command, { cwd: ROOT, stdio: 'inherit' }).status ?? 1);
}

/** Installs, and writes the types and the tsconfig that wxt generates. A build does that too. */
export function prepare() {
  install();
  run('npx wxt prepare');
}

export function build() {
  install();
  run('npx wxt build');
  run('npx wxt build -b firefox');
}

/** Builds both browsers' folders, and zips them. The Firefox zip comes with the zip of sources that its store asks for. */
export function zip() {
  install();
  run('npx wxt zip');
  run('npx wxt zip -b firefox');
}
