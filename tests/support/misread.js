import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { rowsOf } from './judge-wording.js';

/** Wordings that are easy to misread, each as its rule and its text. */
export const MISREAD = rowsOf(readFileSync(new URL('../rules/read/misread.tsv', import.meta.url), 'utf8'));

const CLASSES = { upper: /[A-Z]/g, lower: /[a-z]/g, digit: /\d/g, symbol: /[^a-z\d-]/gi };

/** The facts of a rule that a password breaks. One that is shorter than it need be breaks "no maximum". */
function breaks(rule, password) {
  const count = (name) => password.match(CLASSES[name])?.length ?? 0;
  const checks = {
    min: (least) => password.length >= Number(least),
    max: (most) => password.length <= Number(most),
    classes: (least) => Object.keys(CLASSES).filter(count).length >= Number(least),
    occurs: (most) => [...password].every((char) => password.split(char).length - 1 <= Number(most)),
    repeat: (most) => !new RegExp(`(.)\\1{${most}}`).test(password),
    only: (symbols) => [...password.replace(/[a-z\d]/gi, '')].every((char) => symbols.includes(char)),
    no: (what) => (what === 'words' ? password.length < 20 : !password.includes(what === 'space' ? ' ' : what)),
    none: () => true,
  };
  const facts = rule.split(' ').map((fact) => fact.split('='));
  const broken = facts.filter(([name, value]) => !(checks[name]?.(value) ?? count(name) >= Number(value)));
  return /max=|occurs=|no=words/.test(rule) || password.length >= 24 ? broken : [...broken, 'no maximum'];
}

export function expectToMeet(rule, password) {
  expect(breaks(rule, password), password).toEqual([]);
  expect(password.length).toBeGreaterThanOrEqual(Math.min(12, /max=(\d+)/.exec(rule)?.[1] ?? 12));
}
