// Rewrites lib/rules/read/known-sites.json from the copy of Apple's list in Debian's firefox-esr package.
// Usage: node scripts/refresh-known-sites.js [path to browser/omni.ja]
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

const archive = process.argv[2] ?? '/usr/lib/firefox-esr/browser/omni.ja';
// Mozilla's archives put their index first. `unzip` reads them, but may exit with a warning, so its output is the test.
const { stdout, stderr, error } = spawnSync('unzip', ['-p', archive, 'defaults/settings/main/password-rules.json'], {
  encoding: 'utf8',
});
if (!stdout) {
  console.error(
    `No password rules in ${archive}. Install firefox-esr and unzip, or name the archive.\n${error ?? stderr}`,
  );
  process.exit(1);
}

/** @type {{ Domain: string, 'password-rules': string }[]} */
const entries = JSON.parse(stdout).data;
const sites = entries.map((entry) => [entry.Domain.toLowerCase(), entry['password-rules']]).sort();
writeFileSync(
  new URL('../lib/rules/read/known-sites.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(sites), null, 2)}\n`,
);
console.log(`${sites.length} sites`);
