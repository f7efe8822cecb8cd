import { expect, test } from 'vitest';
import { signUp } from '../support/pages.js';
import { openRecent } from '../support/recent.js';
import { sharedChromium } from '../support/suite.js';

const app = sharedChromium();
const ALPHABETS = { Arabic: 'بتسكلم', Hebrew: 'אבגדהש' };

async function useList(alphabet) {
  const words = [...alphabet].flatMap((first) => [...alphabet].map((last) => first + alphabet[2] + last)).join('\n');
  await app.inWorker((local) => chrome.storage.local.set(local), {
    lists: { version: 2, byId: { 'own-a': { name: 'Mine', size: 36, fitForDice: true } } },
    'list:own-a': { version: 2, words, fitForDice: true },
  });
  const shape = { separator: 'custom', customSeparator: '(+', digit: 'number', symbol: true };
  await app.prefer({ list: 'own-a', words: 12, ...shape });
}

/**
 * Runs in the page. Reads a phrase by the boxes of its characters, as a reader of Arabic does: each line from the right,
 * but a number and the tail's box from the left.
 * A bracket in right-to-left text is read as its mirror image.
 */
function readFromRight(phrase) {
  for (const span of phrase.querySelectorAll('[data-text]')) {
    span.textContent = span.dataset.text;
    delete span.dataset.text;
  }
  const seen = [];
  const walker = document.createTreeWalker(phrase, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode())
    for (let place = 0; place < node.length; place++) {
      const range = new Range();
      range.setStart(node, place);
      range.setEnd(node, place + 1);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const isMirrored = node.data[place] === '(' && getComputedStyle(node.parentElement).direction === 'rtl';
      const inTail = node.parentElement.closest('.tail') !== null;
      seen.push({ char: isMirrored ? ')' : node.data[place], inTail, x: left + right, y: (top + bottom) / 2 });
    }
  const findOrder = (a, b) => (a.inTail && b.inTail ? a.x - b.x : b.x - a.x);
  seen.sort((a, b) => (Math.abs(a.y - b.y) > 8 ? a.y - b.y : findOrder(a, b)));
  const read = seen.map(({ char }) => char).join('');
  const tailAt = seen.some(({ inTail }) => inTail) ? seen.findIndex(({ inTail }) => inTail) : seen.length;
  const words = read.slice(0, tailAt).replace(/\d+/g, (number) => [...number].reverse().join(''));
  return { read: words + read.slice(tailAt), typed: phrase.textContent };
}

async function expectDrawnAsTyped(page, selector = '.phrase') {
  const { read, typed } = await page.locator(selector).first().evaluate(readFromRight);
  expect([read, typed]).toEqual([typed, expect.stringMatching(/[\u0590-\u06ff].*[!-~]/)]);
  return typed;
}

test.each(Object.keys(ALPHABETS))('a phrase in %s is drawn as it is typed, on the card and in Recent', async (name) => {
  await useList(ALPHABETS[name]);
  const { page, card, value } = await app.filled(signUp({ field: 'maxlength="20"' }));
  expect(await card.phrase()).toBe(value);
  const { nodes } = await card.session.send('Accessibility.getFullAXTree');
  const { backendDOMNodeId: backendNodeId } = nodes.find(({ role }) => role?.value === 'dialog');
  const { object } = await card.session.send('DOM.resolveNode', { backendNodeId });
  const { result } = await card.session.send('Runtime.callFunctionOn', {
    objectId: object.objectId,
    functionDeclaration: `function () { return (${readFromRight})(this.querySelector('.phrase')) }`,
    returnByValue: true,
  });
  expect([result.value.read, value]).toEqual([value, expect.stringMatching(/[\u0590-\u06ff].*[a-z]/i)]);

  const { popup } = await openRecent(app, page);
  await popup.getByRole('button', { name: 'Show phrase' }).click();
  expect(await expectDrawnAsTyped(popup, '#recent .phrase')).toBe(value);
});

test('so it is in options, on the dice page, in the popup and in large type, whose copy adds nothing', async () => {
  await useList(ALPHABETS.Arabic);
  await expectDrawnAsTyped(await app.openOwn('options.html'));
  const dice = await app.openOwn('dice.html');
  await dice.getByRole('textbox').first().fill('12 21 34 56');
  await expectDrawnAsTyped(dice);

  const popup = await app.popup();
  const typed = await expectDrawnAsTyped(popup);
  const [large] = await Promise.all([
    app.context.waitForEvent('page'),
    popup.getByLabel('Large type for phrase 1').click(),
  ]);
  expect(await expectDrawnAsTyped(large)).toBe(typed);
  const cells = await large.$$eval('.pieces b', (all) =>
    all
      .map((cell) => [cell, cell.getBoundingClientRect()])
      .sort(([, a], [, b]) => a.top - b.top || b.left - a.left)
      .map(([cell]) => (cell.matches(':dir(ltr)') ? cell.textContent : '')),
  );
  expect(cells.join('')).toBe(typed);
  for (const select of [
    () => large.click('.phrase', { clickCount: 3 }),
    () => large.keyboard.press('ControlOrMeta+A'),
  ]) {
    await large.bringToFront();
    await select();
    await large.keyboard.press('ControlOrMeta+C');
    expect(await app.clipboard()).toBe(typed);
  }
});

test('so are the hints of practice, whole, masked and marked', async () => {
  const phrase = 'بسم(+12-كلم(سلم+7(بتك';
  const page = await app.openOwn('practice.html');
  const enter = async (text) => {
    await page.locator('input:focus').fill(text);
    await page.keyboard.press('Enter');
  };
  await enter(phrase);
  expect(await expectDrawnAsTyped(page, '.hints')).toBe(phrase);
  await enter(phrase);
  await page.getByText('Round 2').waitFor();
  await enter(phrase.replace('كلم', 'تتت'));
  await page.locator('mark', { hasText: 'كلم(' }).waitFor();
  await expectDrawnAsTyped(page, '.hints');
});
