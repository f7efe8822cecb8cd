// Rewrites the list of known sites in lib/rules/read, from Apple's password-rules.json or from Firefox's copy of it.
// Usage: node scripts/refresh-known-sites.js [password-rules.json | browser/omni.ja] [--date YYYY-MM-DD] [--out folder]
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

/** @typedef {{ Domain: string, 'password-rules': string, 'exact-domain-match-only'?: boolean }} Entry */

/** @param {string} archive */
function unpack(archive) {
  // Mozilla's archives put their index first. `unzip` reads them, but may exit with a warning, so its output is the test.
  const { stdout, stderr, error } = spawnSync('unzip', ['-p', archive, 'defaults/settings/main/password-rules.json'], {
    encoding: 'utf8',
  });
  if (!stdout) throw new Error(`Install firefox-esr and unzip, or name the file.\n${error ?? stderr}`);
  return stdout;
}

/**
 * Firefox's copy is an array with a date. Apple's is keyed by domain, and is as old as its file.
 * @param {string} path
 * @returns {{ entries: Entry[], time: number }}
 */
function read(path) {
  const json = JSON.parse(path.endsWith('.json') ? readFileSync(path, 'utf8') : unpack(path));
  /** @type {Entry[]} */
  const entries = Array.isArray(json.data)
    ? json.data
    : Object.entries(json).map(([Domain, entry]) => ({ ...entry, Domain }));
  if (entries.length === 0 || entries.some((entry) => typeof entry['password-rules'] !== 'string'))
    throw new Error('Each site needs a "password-rules" string.');
  return { entries, time: json.timestamp ?? statSync(path).mtimeMs };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { date: { type: 'string' }, out: { type: 'string' } },
});
const source = positionals[0] ?? '/usr/lib/firefox-esr/browser/omni.ja';
const folder = values.out ?? resolve(import.meta.dirname, '../lib/rules/read');

try {
  const { entries, time } = read(source);
  const date = new Date(values.date ?? time).toISOString().slice(0, 10);
  const sites = entries.map((entry) => [entry.Domain.toLowerCase(), entry['password-rules']]).sort();
  const withoutSubdomains = entries
    .filter((entry) => entry['exact-domain-match-only'])
    .map(({ Domain }) => Domain.toLowerCase())
    .sort();
  const files = {
    'known-sites.json': Object.fromEntries(sites),
    'known-sites-about.json': { date, withoutSubdomains },
  };
  for (const [name, value] of Object.entries(files))
    writeFileSync(resolve(folder, name), `${JSON.stringify(value, null, 2)}\n`);
  console.log(`${sites.length} sites, as of ${date}`);
} catch (error) {
  console.error(`No password rules were taken from ${source}. ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
