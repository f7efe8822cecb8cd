import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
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
  await options.getByText('café0x').waitFor();
});

test('a word that was damaged before it was saved is reported, and never generated', async () => {
  const options = await importing([...WORDS.slice(0, 63), 'caf\ufffd'].join('\n'));
  await options.getByText(/Damaged in the file.*line 64/).waitFor();
  await options.getByRole('button', { name: 'Use this list' }).click();
  await options.getByText('35.9 bits').waitFor();
});

test('a byte-order mark decides the encoding', async () => {
  await (await importing(Buffer.from(`\ufeff${WORDS.join('\r\n')}`, 'utf16le'))).getByText('216 words').waitFor();
});

test('a file past the limits, or a full store, changes nothing', async () => {
  await (await importing(Buffer.alloc(5 * 2 ** 20 + 1, 'a'))).getByText('larger than the limit of 5 MB').waitFor();
  await (await importing('one\ntwo')).getByText('at least 36').waitFor();
  await app.inWorker(() => chrome.storage.local.set({ filler: 'x'.repeat(chrome.storage.local.QUOTA_BYTES - 1000) }));
  await (await importing(WORDS.join('\n'))).getByText(/Not saved.*Nothing was changed/).waitFor();
  expect(await app.inWorker(() => chrome.storage.local.getKeys())).toEqual(['filler']);
});

test('an imported list works everywhere, and can be renamed, exported and removed', async () => {
  const options = await importing(WORDS.join('\n'));
  await options.getByRole('button', { name: 'Use this list' }).click();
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

  const [download] = await Promise.all([
    options.waitForEvent('download'),
    options.getByRole('button', { name: 'Export <i>Cafés' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^111\tcafé0x\n112\tcafé1x\n/);

  await options.getByRole('button', { name: 'Remove <i>Cafés' }).click();
  await expect.poll(storedLists).toEqual([]);
  const popup = await app.popup();
  await popup.getByText('Your word list is missing').waitFor();
  await popup.getByText('77.5 bits').waitFor();
  expect(await (await app.filled(signUp())).card.text()).toContain('Your word list is missing');
});
