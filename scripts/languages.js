import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const FOLDER = resolve(import.meta.dirname, '../lib/languages');

/**
 * Every language's file, by its code.
 * @returns {Record<string, import('../lib/rules/language/language').Language>}
 */
export function readLanguages() {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));
  return Object.fromEntries(
    names.map((name) => [name.slice(0, -5), JSON.parse(readFileSync(resolve(FOLDER, name), 'utf8'))]),
  );
}

/** The constants that a bundle of the page's code is built with. */
export function languageConstants() {
  const stems = [...new Set(Object.values(readLanguages()).flatMap((language) => language.stems))];
  const needed = stems.filter((stem) => !stems.some((other) => other !== stem && stem.includes(other)));
  return { PASSWORD_STEMS: JSON.stringify(needed.join('|')) };
}
