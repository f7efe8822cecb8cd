import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'wordroll', 'sites');

/**
 * The folder that holds the files of these Debian packages, as `/` would. Nothing is installed, so no service starts.
 * @param {string[]} packages
 */
export function unpack(packages) {
  const digest = createHash('sha256').update(packages.join(' ')).digest('hex');
  const root = join(CACHE, `${packages[0]}-${digest.slice(0, 8)}`);
  if (existsSync(root)) return root;

  mkdirSync(CACHE, { recursive: true });
  // The folder gets its name last, so an interrupted download never counts as done.
  const work = mkdtempSync(join(CACHE, 'partial-'));
  try {
    download(packages, work);
    for (const file of readdirSync(work)) execFileSync('dpkg', ['-x', file, 'root'], { cwd: work });
    repointLinks(join(work, 'root'));
    renameSync(join(work, 'root'), root);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
  return root;
}

/**
 * @param {string[]} packages
 * @param {string} cwd
 */
function download(packages, cwd) {
  /** @param {string[]} args */
  const apt = (...args) => execFileSync('apt-get', ['-qq', ...args], { cwd, stdio: 'pipe' });
  try {
    apt('download', ...packages);
  } catch (error) {
    // The lists of packages may be absent or out of date, and only root can fetch them.
    if (process.getuid?.() !== 0) throw error;
    apt('update');
    apt('download', ...packages);
  }
}

/**
 * Makes absolute links relative, so that they stay inside the folder and inside any copy of it.
 * @param {string} root
 */
function repointLinks(root) {
  const list = execFileSync('find', [root, '-lname', '/*', '-printf', '%p\t%l\n'], { encoding: 'utf8' });
  for (const line of list.split('\n').filter(Boolean)) {
    const [link = '', target = ''] = line.split('\t');
    execFileSync('ln', ['--symbolic', '--force', '--no-dereference', '--relative', join(root, target), link]);
  }
}
