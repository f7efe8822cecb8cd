import { readFileSync } from 'node:fs';

export function linesOf(file) {
  return readFileSync(new URL(`../../wordlists/${file}`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n');
}

export const listOf = (words, id = 'test') => ({ id, words, fitForDice: true });
export const builtIn = (id) => listOf(linesOf(`${id}.txt`), id);
export const EFF_LONG = builtIn('eff-long');
