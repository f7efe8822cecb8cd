import { readFileSync } from 'node:fs';

export const catalogue = JSON.parse(readFileSync(new URL('../../wordlists/catalogue.json', import.meta.url), 'utf8'));

export function linesOf(file) {
  return readFileSync(new URL(`../../wordlists/${file}`, import.meta.url), 'utf8')
    .split('\n')
    .filter(Boolean);
}

export const listOf = (words, id = 'test') => ({ id, words, fitForDice: true });
export function builtIn(id) {
  const { size, usable } = catalogue.find((entry) => entry.id === id);
  return { ...listOf(linesOf(`${id}.txt`), id), excluded: usable < size ? linesOf(`${id}.excluded.txt`) : [] };
}

export const EFF_LONG = builtIn('eff-long');
