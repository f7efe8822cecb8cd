import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The name by which the command line picks each program: that of its module. */
export const PROGRAM_NAMES = readdirSync(join(import.meta.dirname, 'programs'))
  .filter((file) => file.endsWith('.js'))
  .map((file) => file.slice(0, -'.js'.length));

/** The programs that SITE_PROGRAMS names, with spaces between them, or all. */
export function loadPrograms(picked = process.env.SITE_PROGRAMS) {
  const names = picked ? picked.split(' ') : PROGRAM_NAMES;
  return Promise.all(names.map(async (name) => (await import(`./programs/${name}.js`)).default));
}
