import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wantedBits } from '../../lib/generator/plan';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { findDocumentKind, SIGNATURE_BYTES } from '../../lib/wordlists/list-file/documents';
import { readWordList } from '../../lib/wordlists/list-file/read';
import { ownList } from '../../lib/wordlists/wordlist';
import { EFF_LONG } from '../support/lists.js';

const bytes = (name) => readFileSync(new URL(`list-fixtures/${name}`, import.meta.url));
const read = (name, encoding) => readWordList(new TextDecoder(encoding).decode(bytes(name)));
const WORDS = EFF_LONG.words.slice(0, 50);

test('error cells and 0 are left out and reported, and no word keeps a character that cannot be seen', () => {
  const { words, omissions, unfit } = read('error-cells.csv');
  expect(omissions).toEqual([{ reason: 'noValue', count: 5, line: 32, text: '#N/A' }]);
  expect(words.slice(30, 33)).toEqual(['sea lion', 'softhyphen', 'it’s']);
  expect([words.length, unfit]).toEqual([63, 'gaps']);
});

test.each(['#DIV/0!', '#NV', '#¿NOMBRE?', '#ЗНАЧ!', 'Err:502', '0'])('%s is no word in any layout', (error) => {
  const cells = WORDS.toSpliced(20, 0, error);
  for (const write of [(word) => word, (word, at) => `${word};${at}`, (word, at) => `${at}\t${word}`])
    expect(readWordList(cells.map(write).join('\n'))).toMatchObject({
      words: WORDS,
      omissions: [{ reason: 'noValue', line: 21 }],
    });
});

test('0 is a word beside other numbers', () => {
  expect(readWordList([...WORDS, '0', '1', '2'].join('\n')).words).toEqual([...WORDS, '0', '1', '2']);
});

test('an escape in JSON brings in no unseen character', () => {
  const text = JSON.stringify(WORDS).replace(']', ',"a\\u00a0b\\u00adc"]');
  expect(readWordList(text).words.at(-1)).toBe('a bc');
});

test('the count in a row of totals is no word, whatever the row is called', () => {
  for (const label of ['Total', 'Yhteensä']) {
    const { words } = readWordList(String(bytes('total-row.csv')).replace('Total', label));
    expect([words.length, words[0], words.at(-1)]).toEqual([60, 'otter', 'llama']);
  }
});

test('"Total" below capitalised words is a word only where its number is no sum', () => {
  const lastWord = (count) => readWordList(`${bytes('capitalised.csv')}Total;${count}`).words.at(-1);
  expect([lastWord(3000), lastWord(7)]).toEqual(['Llama', 'Total']);
});

test('capitalised words are drawn with "Only a–z" on', () => {
  const list = ownList('own', read('capitalised.csv').words, true);
  const recipe = { ...DEFAULT_RECIPE, list: 'own', onlyAToZ: true };
  expect(wantedBits({ recipe, list, fallback: EFF_LONG })).toBeCloseTo(6 * Math.log2(60), 6);
});

// One sheet as LibreOffice Calc saves it: a title, a heading, notes of two lines, four failed formulas and a total.
const HOUSE =
  `anchor basket candle desk engine fence garden hammer island jacket kettle ladder magnet needle orchard pencil
  quilt ribbon saddle tunnel doorbell umbrella violin wagon yarn zipper bridge crayon drum feather glove helmet igloo jigsaw
  kite lantern mirror café piñata true`
    .split(/\s+/)
    .toSpliced(20, 0, 'tea pot');

test.each([
  ['comma', 'utf-8'],
  ['semicolon-quoted', 'windows-1252'],
  ['tab', 'utf-16le'],
])("LibreOffice's %s CSV in %s gives the words of its sheet", (form, encoding) => {
  const { words, omissions } = read(`libreoffice/${form}.${encoding}.csv`, encoding);
  expect(words).toEqual(HOUSE);
  expect(omissions.map(({ reason, count }) => [reason, count])).toEqual([
    ['notWords', 2],
    ['noValue', 4],
  ]);
});

test.each(['ods', 'xlsx'])("LibreOffice's %s is known as a workbook, even under another name", (extension) => {
  const head = bytes(`libreoffice/workbook.${extension}`).subarray(0, SIGNATURE_BYTES);
  expect(findDocumentKind('words.csv', head)).toBe('workbook');
});
