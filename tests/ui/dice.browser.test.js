import { expect, test } from 'vitest';
import { builtIn } from '../support/lists.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const readRows = (page) => page.locator('tbody tr').allTextContents();

async function rolled(text, list = 'eff-long') {
  const page = await app.openOwn('dice.html');
  await page.getByLabel('Word list').selectOption(list);
  await page.getByRole('textbox', { name: 'Dice rolls' }).fill(text);
  return page;
}

test('from the popup, typed and tapped rolls become a phrase to copy, which stays out of Recent', async () => {
  const popup = await app.popup();
  const [page] = await Promise.all([
    app.context.waitForEvent('page'),
    popup.getByRole('link', { name: 'Real dice' }).click(),
  ]);
  const box = page.getByRole('textbox', { name: 'Dice rolls' });
  await box.fill('4-3-6-5-1');
  for (const face of '51263') await page.getByRole('button', { name: face, exact: true }).click();
  await expect.poll(() => readRows(page)).toEqual(['43651pastel+12.912.9 bits', '51263relock+12.925.8 bits']);
  await page.getByRole('button', { name: 'Copy' }).click();
  await page.getByText('Copied.').waitFor();
  expect(await app.clipboard()).toBe('pastel-relock');
  expect(JSON.stringify(await Promise.all(['session', 'local', 'sync'].map(app.stored)))).not.toContain('pastel');
  expect(await box.evaluate(({ spellcheck, autocomplete }) => [spellcheck, autocomplete])).toEqual([false, 'off']);
});

test('a tapped face goes in at the caret, and a second roll under a number replaces the first', async () => {
  const page = await rolled('1. 41\n2. 26144\n2.');
  const box = page.getByRole('textbox', { name: 'Dice rolls' });
  const tap = async (...names) => {
    for (const name of names) await page.getByRole('button', { name, exact: true }).click();
  };
  await page.getByRole('cell', { name: 'exclusion' }).waitFor();
  await tap(...'51263');
  await box.evaluate((element) => element.setSelectionRange(4, 4));
  await tap('3', '2', 'Take back a die', '6', '5');
  expect(await box.inputValue()).toBe('1. 43651\n2. 26144\n2. 51263');
  expect(await page.textContent('.phrase')).toBe('pastel-relock');
  expect((await readRows(page))[1]).toBe('26144Replaced by a later roll with the same number.');
});

test.each([
  ['eff-long', '43651 51263 26144 62531 15362 24613 35214 66622 4365 43751 Pneumonoultramicroscopic drop-down 12'],
  ['eff-short-2', '1121 6325 4365 5126 2614 6253 1536 2461 3521 6612'],
  ['bauman', '1121 6325 4365 11'],
])('at 360 pixels, the table of rolls from %s breaks no word or figure', async (list, text) => {
  const page = await rolled(text, list);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.locator('.phrase').waitFor();
  const broken = await page.$eval('.rolls', (table) => {
    const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    const isBroken = (part) => new Set([...part.getClientRects()].map(({ top }) => top)).size > 1;
    const found = [...table.querySelectorAll('code')].filter(isBroken);
    while (walker.nextNode())
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/[\d.]+ bits|\S+/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        const { right } = range.getBoundingClientRect();
        if (isBroken(range) || right > table.parentNode.getBoundingClientRect().right) found.push(word);
      }
    return found.map((item) => item.textContent ?? item);
  });
  expect(broken).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test('a wrong die is pointed at, an unfinished roll waits, and the rest stays', async () => {
  const page = await rolled('43651 51763 26144 62');
  await page.getByText('Waiting for 3 more.').waitFor();
  expect([await page.locator('mark').textContent(), await page.locator('.phrase').textContent()]).toEqual([
    '7',
    'pastel-exclusion',
  ]);
});

test("Bauman's rolls are named, and fewer than four words get a warning", async () => {
  const page = await rolled('1121 6325 11', 'bauman');
  await page.getByText('at least four words').waitFor();
  expect(await readRows(page)).toEqual([
    expect.stringMatching(/page.1, block.1, column.2, row.1actor/),
    expect.stringContaining('trombone'),
    '11Waiting for the column.',
  ]);
});

test.each(['A4', 'Letter'])("Bauman's book prints on six sheets of %s", async (format) => {
  const page = await app.openOwn('book.html?list=bauman');
  await page.getByText('Clayton Bauman').first().waitFor();
  expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(6);
});

test.each([
  ['bauman', 1296],
  ['french', 6144],
])('the printed %s list agrees with the look-up on every roll', async (id, rolls) => {
  const page = await app.openOwn(`book.html?list=${id}`);
  await page.locator('.leaf').first().waitFor();
  // Each roll is put together from the labels that a reader would use.
  const printed = await page.$$eval('.leaf td:not(.again)', (cells) =>
    cells.map((cell) => {
      const { rows } = cell.closest('table');
      const labels = [
        cell.closest('.leaf').querySelector('h2 :last-child'),
        rows[0].cells[0],
        rows[0].cells[cell.cellIndex],
        cell.parentNode.cells[0],
      ];
      return [labels.map(({ textContent }) => textContent.replace(/\D/g, '')).join(''), cell.textContent];
    }),
  );
  const { words } = builtIn(id);
  const lookUp = (roll) =>
    words[
      Number.parseInt(
        roll.replace(/./g, (face) => face - 1),
        6,
      ) % words.length
    ];
  expect(new Map(printed).size).toBe(rolls);
  expect(printed.filter(([roll, word]) => lookUp(roll) !== word)).toEqual([]);
});

test('a phrase from the popup is practised with fewer hints each round, and is gone on reload', async () => {
  const popup = await app.popup();
  const phrase = await popup.locator('.phrase').first().textContent();
  const [page] = await Promise.all([
    app.context.waitForEvent('page'),
    popup.getByRole('button', { name: 'Practice phrase 1' }).click(),
  ]);
  const attempt = async (text) => {
    await page.getByRole('textbox').fill(text);
    await page.keyboard.press('Enter');
  };
  await attempt(`${phrase}x`);
  await page.getByText('Look again at word 6.').waitFor();
  const hints = [];
  for (let round = 1; round <= 4; round++) {
    await attempt(phrase);
    await page.getByText(`Round ${round + 1} of 5`).waitFor();
    hints.push((await page.locator('.phrase').textContent()).replaceAll('•', '').length);
  }
  expect(hints.slice(1)).toEqual([6, 0, 0]);
  await attempt(phrase);
  await page.getByText('with no help at all').waitFor();
  expect([page.url(), ...(await Promise.all(['local', 'sync'].map(app.stored)))]).toEqual([
    `${app.origin}/practice.html`,
    {},
    {},
  ]);
  await page.reload();
  await page.getByText('Learn a phrase that you have').waitFor();
});

test('practice on the dice page hides the rolls, and gives them back', async () => {
  const page = await rolled('43651 51263');
  await page.getByRole('button', { name: 'Practice' }).click();
  await page.getByText('Round 1 of 5').waitFor();
  expect(await page.textContent('body')).not.toContain('43651');
  await page.getByRole('button', { name: 'Back to the rolls' }).click();
  expect(await page.getByRole('textbox', { name: 'Dice rolls' }).inputValue()).toBe('43651 51263');
});

test('Back, Forward and the way through the book keep the rolls', async () => {
  const page = await rolled('1. 1121\n2. 6325', 'bauman');
  const rolls = () => page.getByRole('textbox', { name: 'Dice rolls' }).inputValue();
  for (const [role, name, shown] of [
    ['button', 'Practice', 'Round 1 of 5'],
    ['link', 'Print this list as a book', 'Sheets of A4'],
  ]) {
    await page.getByRole(role, { name }).click();
    await page.getByText(shown).waitFor();
    await page.goBack();
    expect(await rolls()).toBe('1. 1121\n2. 6325');
    await page.goForward();
    await page.getByRole('button', { name: 'Back to the rolls' }).evaluate((button) => {
      button.click();
      button.click();
    });
    expect(await rolls()).toBe('1. 1121\n2. 6325');
  }
  expect(await page.textContent('.phrase')).toBe('actor-trombone');
  await page.goForward();
  await page.getByText('Sheets of A4').waitFor();
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(6);
});

test('rolls that do not look rolled get a warning, and neither grade nor bits', async () => {
  const page = await rolled('11111 '.repeat(6));
  await page.getByText('do not look like fair rolls').waitFor();
  expect(await page.textContent('main')).not.toMatch(/strong|bits/i);
  await page.getByRole('textbox').fill('43651 51263 26144 62531 15362 24613 111111');
  await page.getByText('Very strong').waitFor();
  await page.getByRole('cell', { name: 'This has 6 dice, and a roll takes 5.' }).waitFor();
  expect(await page.textContent('main')).not.toContain('fair rolls');
});

test('settings that change elsewhere leave the phrase alone until they are taken up', async () => {
  const page = await app.openOwn('dice.html');
  await page.getByRole('textbox').fill('43651 51263');
  await page.getByRole('cell', { name: 'relock' }).waitFor();
  for (const [preferences, kept, taken] of [
    [{ separator: 'dot' }, 'pastel-relock', /^pastel\.relock$/],
    [{ separator: 'dot', list: 'german' }, 'pastel.relock', /^(?!pastel)\S+\.\S+$/],
  ]) {
    await app.prefer(preferences);
    await page.getByText('has changed in the settings').waitFor();
    expect(await page.textContent('.phrase')).toBe(kept);
    await page.getByRole('button', { name: 'Use the new settings' }).click();
    await expect.poll(() => page.textContent('.phrase')).toMatch(taken);
  }
  await page.getByText('the same rolls now give other words').waitFor();
  await page.getByLabel('Word list').selectOption('eff-long');
  await page.getByRole('cell', { name: 'relock' }).waitFor();
  expect(await page.textContent('main')).not.toContain('has changed');
});

test('a list that is replaced or removed under the rolls keeps its words, and the page says so', async () => {
  const store = (stem) =>
    app.inWorker(
      (words) =>
        chrome.storage.local.set({
          lists: { version: 1, byId: { 'own-a': { name: 'Mine', size: 36, fitForDice: true } } },
          'list:own-a': { version: 1, words, fitForDice: true },
        }),
      Array.from({ length: 36 }, (_, place) => `${stem}${place}x`).join('\n'),
    );
  await store('old');
  const page = await rolled('12 21', 'own-a');
  await page.getByRole('cell', { name: 'old6x' }).waitFor();
  await store('new');
  await page.getByText('has changed in the settings').waitFor();
  expect(await page.textContent('.phrase')).toBe('old1x-old6x');
  await app.inWorker(() => chrome.storage.local.clear());
  await page.getByText('This list has been removed').waitFor();
  expect(await page.textContent('.phrase')).toBe('old1x-old6x');
});
