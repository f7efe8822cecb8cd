import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDER = new URL('../../public/_locales/', import.meta.url);
const LOCALES = readdirSync(FOLDER);
const PLURAL = /\{(\d) ([^{}]*)\}/g;

const stringsOf = (name) =>
  Object.entries(JSON.parse(readFileSync(new URL(`${name}/messages.json`, FOLDER), 'utf8'))).map(
    ([key, { message }]) => [key, message],
  );
const slotsOf = (name) =>
  stringsOf(name)
    .map(([key, text]) => [key, ...[...new Set(text.match(/\$.?/g))].sort()].join())
    .sort();

test('there are twenty languages', () => {
  expect(new Set(LOCALES.map((name) => name.split('_')[0])).size).toBeGreaterThanOrEqual(20);
});

test.each(LOCALES)('%s has every English string, with the same values in it', (name) => {
  const strings = Object.fromEntries(stringsOf(name));
  expect(slotsOf(name)).toEqual(slotsOf('en'));
  expect([strings.language, strings.direction]).toEqual([
    name.replace('_', '-'),
    ['ar', 'he'].includes(name) ? 'rtl' : 'ltr',
  ]);
  expect(strings.decimalMark).toBe(new Intl.NumberFormat(strings.language, { numberingSystem: 'latn' }).format(0.5)[1]);
  // The Chrome Web Store's limit.
  expect(strings.description.length).toBeLessThanOrEqual(132);
});

test.each(LOCALES)('%s has a form for each plural category that a count can fall in', (name) => {
  const rules = new Intl.PluralRules(name.replace('_', '-'));
  const needed = new Set(['other', ...Array.from({ length: 200 }, (_, count) => rules.select(count))]);
  const known = rules.resolvedOptions().pluralCategories;
  const isSound = ([, , choices]) => {
    const categories = choices.split('|').map((choice) => choice.split(':')[0]);
    return [...needed].every((one) => categories.includes(one)) && categories.every((one) => known.includes(one));
  };
  const faulty = stringsOf(name).filter(
    ([, text]) => ![...text.matchAll(PLURAL)].every(isSound) || /[{}]/.test(text.replace(PLURAL, '')),
  );
  expect(faulty).toEqual([]);
});
