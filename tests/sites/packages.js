import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} name */
function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--status', name], { encoding: 'utf8' });
  return /^Status: \w+ ok installed$/m.test(stdout ?? '');
}

/**
 * Installs the Debian packages that are missing, and starts no service. Throws what the user has to do where it cannot.
 * @param {string[]} packages
 * @param {string} folder An empty temporary folder.
 */
export function ensurePackages(packages, folder) {
  if (!existsSync('/etc/debian_version')) throw new Error('These tests need Debian, which a container can provide.');
  const missing = [...new Set(packages)].filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const install = ['install', '--no-install-recommends', ...missing];
  if (process.getuid?.() !== 0)
    throw new Error(
      'Packages are missing, and only root can install them. Run this once as root, or install them yourself:\n' +
        `  sudo apt-get ${install.join(' ')}`,
    );

  console.log(`Installing Debian's ${missing.join(', ')}.`);
  // Packages start their services through these two commands. Unlike a policy-rc.d, stand-ins on dpkg's path change
  // nothing in the system that an interruption could leave behind.
  for (const command of ['invoke-rc.d', 'deb-systemd-invoke']) symlinkSync('/bin/true', join(folder, command));
  const path = `DPkg::Path=${folder}:/usr/sbin:/usr/bin:/sbin:/bin`;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive', NEEDRESTART_SUSPEND: '1' };
  /** @param {string[]} args */
  const apt = (...args) => spawnSync('apt-get', ['-qq', ...args], { stdio: 'inherit', env }).status === 0;

  const succeeded = apt('update') && apt('-y', '--no-remove', '-o', path, ...install);
  if (!succeeded) throw new Error(`apt-get could not install ${missing.join(', ')}.`);
}
