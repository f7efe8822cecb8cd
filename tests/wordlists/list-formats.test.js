import { existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { findDocumentKind } from '../../lib/wordlists/list-file/documents';
import { openListFile, readWordList, selectList } from '../../lib/wordlists/list-file/read';
import { writeWordList } from '../../lib/wordlists/list-file/write';
import { DATA } from '../support/corpus.js';
import { builtIn, catalogue, EFF_LONG } from '../support/lists.js';

const every = (words, step, count) => Array.from({ length: count }, (_, place) => words[(place * step) % words.length]);
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const GERMAN = every(builtIn('german').words, 23, 300);
const KINDS = ['animal', 'food', 'tool'];
const rollOf = (place) => [...place.toString(6).padStart(3, '0')].map((digit) => Number(digit) + 1).join('');

// Neither has a size that gives a heading away.
describe.each([
  ['sorted', every(EFF_LONG.words, 25, 300)],
  ['unsorted', every(EFF_LONG.words, 3001, 300)],
])('%s words', (_, words) => {
  const rows = (write) => words.map(write).join('\n');
  const inRowsOf = (width, mark) =>
    Array.from({ length: 300 / width }, (_, row) => words.slice(row * width, (row + 1) * width).join(mark)).join('\n');
  const PLAIN = words.join('\n');
  const json = JSON.stringify;

  test.each([
    ['a heading of its own', `Creatures\n${PLAIN}`],
    ['a heading in another script', `מונחים\n${PLAIN}`],
    ['a heading in lower case', `nouns\n${PLAIN}`],
    ['a title above a heading', `Spring term\n\nCreatures\n${PLAIN}`],
    [
      'a licence above a rule',
      `Custom list\nCopyright 2016 by its author\n\nLicence\nUse it as you like.\n---\n${PLAIN}`,
    ],
    ['a licence below', `${PLAIN}\n\nLicence\nAnyone may use this list.\nhttps://lists.example/`],
    ['a count above', `300\n${PLAIN}`],
    ['sections', rows((word, at) => (at % 50 ? word : `\nPart ${at}:\n${word}`))],
    ['titled sections', rows((word, at) => (at % 50 ? word : `\n${capital(GERMAN[at])}\n${word}`))],
    ['sections in a table', rows((word, at) => `${at % 50 ? '' : `${capital(GERMAN[at])},\n`}${word},${at}`)],
    ['definitions under unknown names', `thing,about\n${rows((word, at) => `${word},one of ${at} such things`)}`],
    ['times and addresses first', `When,Who,What\n${rows((word, at) => `1/2/2020 10:30:00,p${at}@a.example,${word}`)}`],
    ['a tuple in Python', `WORDS = (\n${rows((word) => `    '${word}',`)}\n)`],
    ['comments in Python', `WORDS = [\n    # Mine\n${rows((word, at) => `    "${word}",  # number ${at}`)}\n]`],
    ['numbers for keys', `words = {\n${rows((word, at) => `  ${at}: '${word}',`)}\n}`],
    ['bullets', `---\nwords:\n${rows((word) => `  - ${word}`)}`],
    ['an indent', rows((word) => `\t${word}`)],
    ['notes on few rows', `Thing,Why\n${rows((word, at) => (at % 9 === 4 ? `${word},seen on day ${at}` : word))}`],
    ['notes after a tab', rows((word, at) => (at % 40 ? word : `${word}\tcheck this`))],
    ['notes in brackets', rows((word, at) => (at % 7 === 3 ? `${word} (rare)` : word))],
    ['notes after a dash', rows((word, at) => `${word} - thing ${at}, or the like; rare`)],
    ['notes after a colon', rows((word, at) => `${word}: thing ${at}, or the like`)],
    [
      'notes of two lines',
      `Thing,Why\n${rows((word, at) => `${word},${at % 3 ? '' : '"first\n\nand, ""then"" more"'}`)}`,
    ],
    ['notes before the word', `Clue;Answer\n${rows((word, at) => `thing ${at}, or the like;${word}`)}`],
    ['a sparse first column', rows((word, at) => `${at % 20 ? '' : `part${at}`}\t${word}`)],
    ['a category first, no heading', rows((word, at) => `${KINDS[at % 3]},${word}`)],
    ['a part of speech, no heading', rows((word, at) => `${word},${at % 2 ? 'verb' : 'noun'}`)],
    ['unknown names in lower case', `sort,thing\n${rows((word, at) => `${KINDS[at % 3]},${word}`)}`],
    ['codes first', `Ref,Thing\n${rows((word, at) => `W-${at},${word}`)}`],
    ['a translation after', `Left,Right\n${rows((word, at) => `${word},${GERMAN[at]}`)}`],
    ['a translation before "Word"', `German,Word\n${rows((word, at) => `${GERMAN[at]},${word}`)}`],
    ['forms after', rows((word) => `${word},${word}s,${word}ed,${word}ing`)],
    ['details above', `Author,Someone\nSaved,2020-01-02\n,\nThing,Uses\n${rows((word, at) => `${word},${at}`)}`],
    ['a total', `Thing,Uses\n${rows((word, at) => `${word},${at}`)}\nTotal,44850`],
    ['an empty first column', `,,\n,Thing,\n${rows((word) => `,${word},`)}`],
    ['numbers that stop early', `No,Thing\n${rows((word, at) => `${at < 290 ? at : ''},${word}`)}`],
    ['a data frame', `,0\n${rows((word, at) => `${at},${word}`)}`],
    ['a data frame of R', `"","x"\n${rows((word, at) => `"${at + 1}","${word}"`)}`],
    ['a column named #', `#,Thing\n${rows((word, at) => `${at + 1},${word}`)}`],
    ['a repeated heading', rows((word, at) => `${at % 50 ? '' : 'Thing,Uses\n'}${word},${at}`)],
    ['a Markdown table', `# List\n\n| # | Thing |\n|--:|---|\n${rows((word, at) => `| ${at} | ${word} |`)}`],
    ['counts after a colon', rows((word, at) => `${word}:${9000 - at}`)],
    ['counts first', rows((word, at) => `${String(9000 - at).padStart(7)} ${word}`)],
    ['counts with a heading', `form occurrences\n${rows((word, at) => `${word} ${9000 - at}`)}`],
    [
      'ranks and shares',
      `rank\tform\tPoS\tshare\n${rows((word, at) => `${at}\t${word}\tn\t${(1 / (at + 2)).toFixed(4)}`)}`,
    ],
    ['decimal commas first', rows((word, at) => `${at},5;${word}`)],
    ['logarithms', rows((word, at) => `${word}\t-${at}.25e-3`)],
    ['scores like rolls', rows((word, at) => `${word},${rollOf((at * 7) % 216).replace(/./, '$&.')}`)],
    [
      'twenty-sided dice',
      `Roll three dice\n\n${rows((word, at) => `1-${1 + Math.floor(at / 20)}-${1 + (at % 20)} ${word}`)}`,
    ],
    ['pronunciations', `;;; A dictionary\n${rows((word) => `${word}  ${[...word.toUpperCase()].join(' ')}`)}`],
    ['a grid', inRowsOf(6, ',')],
    ['wrapped lines under a title', ` Wordlist of 2020\n${inRowsOf(6, '  ')}`],
    ['a title and one line', `My own list\n${words.join(';')}`],
    ['one quoted line', words.map((word) => `"${word}"`).join()],
    ['Hunspell', `310\n\tBy its authors\n${rows((word, at) => word + ['/SM', '', '/12,7\tpo:noun', ' st:x'][at % 4])}`],
    ['Ispell', rows((word, at) => word + (at % 2 ? '/DGS' : ''))],
    ['JSON beside a title', json({ title: 'Mine', tags: ['a', 'b'], data: words })],
    ['JSON in groups', json({ first: words.slice(0, 20), second: words.slice(20, 150), third: words.slice(150) })],
    ['JSON counts', json(Object.fromEntries(words.map((word) => [word, 1])))],
    ['JSON definitions', json(Object.fromEntries(words.map((word, at) => [word, { means: `thing ${at}` }])))],
    [
      'JSON records',
      json(
        words.map((word, at) => ({ id: at, sort: KINDS[at % 3], en: word })),
        null,
        2,
      ),
    ],
    ['JSON pairs', json(words.map((word, at) => [word, at]))],
    ['JSON Lines', rows((word, at) => json({ n: at, word }))],
    ['a module', `// Mine\nexport default [\n${rows((word) => `  '${word}',`)}\n];`],
    ['an array in C', `/* Mine */\nconst char *words[300] = {\n${rows((word) => `"${word}",`)}\n};`],
  ])('are found with %s', (_, text) => {
    expect(readWordList(text)).toMatchObject({ words, unfit: undefined });
  });

  test.each([
    ['names', words.map(capital)],
    ['a few names first', ['Africa', 'Berlin', 'China', ...words]],
    ['spaces', words.map((word, at) => (at % 30 === 29 ? `${word} cream` : word))],
    ['two words each', words.map((_, at) => `${words[at % 15]} ${words[20 + Math.floor(at / 15)]}`)],
    ['a capital on the first of 256', [capital(words[0]), ...words.slice(1, 256)]],
    ['"word" among them', words.toSpliced(2, 0, 'word')],
    ['punctuation', [...words, 'cc:', '[', '{', '"', ']', '}']],
  ])('lose no entry with %s', (_, list) => {
    expect(readWordList(list.join('\n')).words).toEqual(list);
  });
});

test('every built-in list is read whole from its plain file', () => {
  for (const { id } of catalogue) {
    const { words } = builtIn(id);
    expect([id, readWordList(words.join('\n')).words?.join() === words.join()]).toEqual([id, true]);
  }
});

test('a heading shows by making a large list one too long', () => {
  const words = every(EFF_LONG.words, 3001, 1296);
  expect(readWordList(['creatures', ...words].join('\n')).words).toEqual(words);
  expect(readWordList([...EFF_LONG.words, 'zulu'].join('\n')).words[0]).toBe('abacus');
});

test("a spreadsheet's TRUE is the word that it was", () => {
  expect(readWordList([...GERMAN, 'TRUE'].join('\n')).words.at(-1)).toBe('true');
  expect(readWordList([...GERMAN, 'NASA', 'TRUE'].join('\n')).words.at(-1)).toBe('TRUE');
});

test('another column, or another answer on the heading, gives those words', () => {
  const words = every(EFF_LONG.words, 25, 300);
  const file = openListFile(`Left,Right\n${words.map((word, at) => `${word},${GERMAN[at]}`).join('\n')}\n,extra`);
  expect(file.sheet.guess).toEqual({ column: 0, hasHeading: true });
  expect(selectList(file, { column: 1, hasHeading: true }).words).toEqual([...GERMAN, 'extra']);
  expect(selectList(file, { column: 0, hasHeading: false }).words).toEqual(['Left', ...words]);
  expect(selectList(file, { column: 'all', hasHeading: true }).words.slice(0, 3)).toEqual([
    words[0],
    GERMAN[0],
    words[1],
  ]);
});

test('a duplicate in JSON is reported with its line, and broken JSON as such', () => {
  const text = JSON.stringify(GERMAN.toSpliced(9, 0, GERMAN[2]), null, 1);
  expect(readWordList(text).omissions).toEqual([{ reason: 'duplicate', count: 1, line: 11, text: GERMAN[2] }]);
  expect(readWordList(text.slice(0, -20))).toEqual({ kind: 'brokenJson' });
});

test('any list is exported and read back the same, and as fit for dice', () => {
  const odd = fc.constantFrom('word', 'Nouns', '#', '# no', '40', 'a,b', 'x/SM', '["', 'to be or not to be', '-----');
  const lists = fc.tuple(fc.uniqueArray(odd), fc.integer({ min: 36, max: 60 }), fc.uniqueArray(odd), fc.boolean());
  fc.assert(
    fc.property(lists, ([above, size, below, fitForDice]) => {
      const words = [...new Set([...above, ...GERMAN.slice(0, size), ...below])];
      const again = readWordList(writeWordList({ id: 'own', words, fitForDice }));
      expect([again.words, !again.unfit]).toEqual([words, fitForDice]);
    }),
    { seed: 16, numRuns: 150 },
  );
});

const FAULTS = `${DATA}/faults/lists`;

test.skipIf(!existsSync(FAULTS))('each troublesome file gives its words', () => {
  const read = (name) => {
    const { words, unfit } = readWordList(readFileSync(`${FAULTS}/${name}`, 'utf8'));
    return [name, [words.length, words[0], words.at(-1), unfit].join(' ').trim()];
  };
  expect(Object.fromEntries(readdirSync(FAULTS).map(read))).toEqual({
    'array.json': '216 bam lyt',
    'definitions.csv': '216 hoof luggage',
    'duplicate.txt': '215 bam lyt duplicates',
    'flags.dic': '216 bam lyt',
    'half-with-notes.csv': '600 hoof leek',
    'heading.csv': '1296 abdomen zoo',
    'numbered-duplicate.csv': '215 hoof luggage duplicates',
    'right-to-left.txt': '216 אאא ווו',
    'rolls.json': '216 bam lyt',
    'second-column.csv': '216 hoof luggage',
    'sparse-columns.csv': '600 hoof leek',
    'wide.csv': '216 hoof luggage',
  });
});

const zipped = (part) => zipSync({ [part]: strToU8('<x/>') });
const OLD_OFFICE = Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1);

test.each([
  ['a.xlsx', 'workbook', zipped('[Content_Types].xml')],
  ['a.numbers', 'workbook', zipped('Index/Document.iwa')],
  ['a.ods', 'workbook', zipped('mimetype')],
  ['renamed.csv', 'workbook', zipped('xl/workbook.xml')],
  ['a.XLS', 'workbook', OLD_OFFICE],
  ['a.doc', 'document', OLD_OFFICE],
  ['a.docx', 'document', zipped('[Content_Types].xml')],
  ['a.txt', 'document', strToU8('{\\rtf1\\ansi')],
  ['page.txt', 'document', strToU8('\n<!DOCTYPE html>')],
  ['a', 'pdf', strToU8('%PDF-1.7\n')],
  ['a.zip', 'archive', zipped('words.txt')],
  ['export.xls', undefined, strToU8('Word\tNote\n')],
])('%s is known as %s', (name, kind, bytes) => {
  expect(findDocumentKind(name, bytes)).toBe(kind);
});
