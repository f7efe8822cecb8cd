import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { expectAccessible } from '../support/accessibility.js';
import { DATA } from '../support/corpus.js';
import { signUp } from '../support/pages.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const WORDS = Array.from({ length: 216 }, (_, place) => `café${place}x`);

async function importing(buffer, encoding = 'utf-8', name = 'Mine.txt') {
  const options = await app.openOwn('options.html');
  await options.getByLabel('Encoding').selectOption(encoding);
  await options
    .getByLabel('Import a word list')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(buffer) });
  return options;
}
const fixture = (name) => readFileSync(new URL(`../wordlists/list-fixtures/${name}`, import.meta.url));
const press = (options, name) => options.getByRole('button', { name }).click();
async function add(options, button = 'Add this list') {
  await press(options, button);
  await options.getByText('The list was added.').waitFor();
  return options;
}
async function downloaded(options, button) {
  const [download] = await Promise.all([options.waitForEvent('download'), press(options, button)]);
  return readFileSync(await download.path(), 'utf8');
}
const preferences = async () => (await app.stored('sync')).preferences;
const storedLists = async () =>
  Object.entries(await app.stored('local')).flatMap(([key, list]) => (key.startsWith('list:') ? list : []));

const IMPORTS = `${DATA}/wordlists/imports`;

test.skipIf(!existsSync(IMPORTS))('each published list gives what expected.tsv says', async () => {
  const rows = readFileSync(`${IMPORTS}/expected.tsv`, 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t'));
  expect(rows).toHaveLength(11);
  for (const [file, encoding, , entries, distinct, dice, first, last] of rows) {
    const options = await importing(
      readFileSync(`${IMPORTS}/${file}`),
      encoding === 'Windows-1252' ? 'windows-1252' : 'utf-8',
      file,
    );
    await options.getByText(`${Number(distinct).toLocaleString('en')} words`).waitFor();
    await add(options);
    const [{ words, fitForDice }] = await storedLists();
    const list = words.split('\n');
    expect([file, list.length, list[0], list.at(-1), fitForDice]).toEqual([
      file,
      Number(distinct),
      first,
      last,
      entries === distinct,
    ]);
    if (dice && fitForDice) await options.getByText(`${dice} dice a word`).waitFor();
    await app.reset();
  }
});

test('bytes that do not decode are refused with their line, until the encoding is chosen', async () => {
  const options = await importing(Buffer.from(`plain\n${WORDS.join('\n')}`, 'latin1'));
  await options.getByText('Line 2 has bytes that are not UTF-8').waitFor();
  expect(await app.stored('local')).toEqual({});
  await options.getByLabel('Encoding').selectOption('windows-1252');
  await options.getByText('217 words').waitFor();
  await options.getByRole('cell', { name: 'café0x' }).waitFor();
});

test('every encoding on offer is one that the browser decodes, and an Arabic file opens in its own', async () => {
  const options = await importing(fixture('windows-1256.csv'));
  await options.getByText('has bytes that are not UTF-8').waitFor();
  const menu = options.getByLabel('Encoding');
  const names = await menu.evaluate((select) => [...select.options].map(({ text }) => new TextDecoder(text).encoding));
  // The Encoding Standard has 40, with `replacement` and `x-user-defined`.
  expect(new Set(names).size).toBe(38);
  await menu.selectOption('windows-1256');
  await options.getByText('60 words').waitFor();
  await options.getByRole('cell', { name: 'كتاب', exact: true }).waitFor();
});

test('the preview gives the bits of the words that the settings leave, capitalised ones among them', async () => {
  await app.prefer({ onlyAToZ: true, capitals: 'coinFlip', digit: 'number' });
  const more = ['Café', 'Señor', 'Sea-Lion', 'otter'].map((word) => `${word};1\r\n`).join('');
  const options = await importing(`${fixture('capitalised.csv')}${more}`);
  // log2(60) is 5.91, and log2(64) is 6.
  await options.getByText('64 words · 5.9 bits a word').waitFor();
  await options.getByText('Words that can be drawn with your settings: 60').waitFor();
  const emptied = await importing(WORDS.join('\n'));
  await emptied.getByText('Words that can be drawn with your settings: 0').waitFor();
  expect(await emptied.textContent('.import-summary')).not.toContain('bits');
});

test('a word that was damaged before it was saved is reported, and never generated', async () => {
  const options = await importing([...WORDS.slice(0, 63), 'caf\ufffd'].join('\n'));
  await options.getByText(/Damaged in the file.*line 64/).waitFor();
  await options.getByText('would have 35.9 bits instead of 77.5').waitFor();
  await press(await add(options), 'Use this list');
  await options.getByText('35.9 bits', { exact: true }).waitFor();
});

test('a byte-order mark decides the encoding', async () => {
  await (await importing(Buffer.from(`\ufeff${WORDS.join('\r\n')}`, 'utf16le'))).getByText('216 words').waitFor();
});

test('a file past the limits, or a full store, changes nothing', async () => {
  await (await importing(Buffer.alloc(5 * 2 ** 20 + 1, 'a'))).getByText('larger than the limit of 5 MB').waitFor();
  await (await importing('one\ntwo')).getByText('at least 36').waitFor();
  await app.inWorker(() => chrome.storage.local.set({ filler: 'x'.repeat(chrome.storage.local.QUOTA_BYTES - 1000) }));
  const options = await importing(WORDS.join('\n'));
  await press(options, 'Add and use as default');
  await options.getByText(/Not saved.*Nothing was changed/).waitFor();
  expect(await app.inWorker(() => chrome.storage.local.getKeys())).toEqual(['filler']);
  expect(await preferences()).toBeUndefined();
});

test('an imported list works everywhere, and can be renamed, exported and removed', async () => {
  const options = await add(await importing(WORDS.join('\n')), 'Add and use as default');
  await options.getByLabel('Name of the list').fill('<i>Cafés');
  await options.getByText('Saved', { exact: true }).waitFor();
  const SIX = /^(café\d+x-){5}café\d+x$/;
  expect(await (await app.popup()).locator('.phrase').first().textContent()).toMatch(SIX);
  expect((await app.filled(signUp({ field: 'passwordrules="required: lower; allowed: unicode"' }))).value).toMatch(SIX);
  const swapped = await app.filled(signUp({ field: 'passwordrules="minlength: 8"' }));
  expect(await swapped.card.text()).toContain('so EFF long is used');
  const dice = await app.openOwn('dice.html');
  await dice.getByRole('textbox', { name: 'Dice rolls' }).fill('112');
  await dice.getByRole('cell', { name: 'café1x' }).waitFor();

  expect(await downloaded(options, 'Export <i>Cafés')).toMatch(/^111\tcafé0x\n112\tcafé1x\n/);
  expect(await (await app.openOwn('options.html')).locator('li', { hasText: 'entries' }).last().innerText()).toContain(
    '<i>Cafés',
  );

  await press(options, 'Remove <i>Cafés');
  await options.getByText('Your default is now EFF long, with 6 words.').waitFor();
  expect([await storedLists(), await preferences()]).toEqual([[], { version: 2 }]);
  const popup = await app.popup();
  await popup.getByText('77.5 bits').waitFor();
  expect(await popup.textContent('body')).not.toContain('missing');
});

test('a default list that is not on this device is named as missing', async () => {
  await app.prefer({ list: 'own-elsewhere' });
  await (await app.popup()).getByText('Your word list is missing').waitFor();
  expect(await (await app.filled(signUp())).card.text()).toContain('Your word list is missing');
});

test.each([
  // 6 × log2(20,000) is 85.7 bits, and 7 words of EFF long have 90.4.
  [6, 7, /with 7 words\.$/],
  [20, 20, /with 20 words\. A phrase now has 258\.\d bits instead of 285\.\d\.$/],
])('a larger default list of %i words gives way to %i, and Undo restores both', async (words, after, news) => {
  await app.prefer({ words });
  const large = Array.from({ length: 20_000 }, (_, place) => `w${place}x`).join('\n');
  const options = await add(await importing(large), 'Add and use as default');
  await options.getByText('Saved', { exact: true }).waitFor();
  const before = [await app.stored('local'), await preferences()];
  await press(options, 'Remove Mine');
  await options.getByText(news).waitFor();
  expect(await preferences()).toEqual({ version: 2, words: after });
  await press(options, /^Undo/);
  await expect.poll(async () => [await app.stored('local'), await preferences()]).toEqual(before);
});

test('the preview stores nothing, and follows the choice of column and heading', async () => {
  const rows = WORDS.map((word, place) => `${['animal', 'food'][place % 2]},${word},<b>שלום${place % 100}!`);
  const options = await importing(`Sort,Thing,Other\n${rows.join('\n')}`, 'utf-8', 'Mine.csv');
  const column = options.getByLabel('Column to import');
  await options.getByText('216 words').waitFor();
  expect(await options.locator('th.chosen').allTextContents()).toEqual(['Thing']);
  await options.getByRole('cell', { name: '<b>שלום0!' }).waitFor();
  await expectAccessible(options);

  await column.selectOption('Sort');
  await options.getByText('Too few distinct entries: 2').waitFor();
  expect(await options.getByRole('button', { name: 'Add this list' }).count()).toBe(0);
  await column.selectOption('Other');
  await options.getByText('100 words').waitFor();
  await column.selectOption('Thing');
  await options.getByLabel('The first row is a heading').uncheck();
  await options.getByText('217 words').waitFor();
  expect(await app.stored('local')).toEqual({});

  await options.getByRole('button', { name: 'Add this list' }).dblclick();
  await options.getByText('The list was added.').waitFor();
  expect((await storedLists()).map(({ words }) => words)).toEqual([['Thing', ...WORDS].join('\n')]);
  expect(await preferences()).toBeUndefined();
});

test('the same words are not added twice, unless their order differs', async () => {
  await add(await importing(WORDS.join('\n')));
  const again = await importing(JSON.stringify(WORDS), 'utf-8', 'Other.json');
  await again.getByText('already imported the same words, as “Mine”').waitFor();
  expect(await again.getByRole('button', { name: /^Add/ }).count()).toBe(0);
  const reversed = await importing(WORDS.toReversed().join('\n'));
  await reversed.getByText('already imported').waitFor();
  await add(reversed);
  expect(await storedLists()).toHaveLength(2);
});

test('a list that lost a duplicate stays unfit for dice through both kinds of export', async () => {
  const options = await importing(WORDS.toSpliced(5, 0, WORDS[0]).join('\n'));
  await options.getByText('later rolls would give other words').waitFor();
  await add(options);
  const [list, settings] = [await downloaded(options, 'Export Mine'), await downloaded(options, 'Export settings')];
  const unfit = [{ version: 2, words: WORDS.join('\n'), fitForDice: false }];
  await app.reset();
  const again = await importing(list);
  await again.getByText('Not fit for dice: entries are missing').waitFor();
  await add(again);
  expect(await storedLists()).toEqual(unfit);
  await app.reset();
  const restored = await app.openOwn('options.html');
  await restored
    .getByLabel('Import settings')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(settings) });
  await restored.getByText('not fit for dice').waitFor();
  expect(await storedLists()).toEqual(unfit);
});

test('a workbook and a PDF are answered with what to save them as', async () => {
  await (await importing('PK\x03\x04\x14\0', 'utf-8', 'Mine.xlsx')).getByText('save the sheet as CSV').waitFor();
  await (await importing('%PDF-1.7\n', 'utf-8', 'Mine.pdf')).getByText(/PDF.*plain text/).waitFor();
});
