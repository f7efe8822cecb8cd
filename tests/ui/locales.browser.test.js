import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { cardOf } from '../support/card.js';
import { launch } from '../support/chromium.js';
import { signUp } from '../support/pages.js';

const FOLDER = new URL('../../public/_locales/', import.meta.url);
const stringsOf = (name) => JSON.parse(readFileSync(new URL(`${name}/messages.json`, FOLDER), 'utf8'));
const lengthOf = (name) =>
  Object.values(stringsOf(name))
    .map(({ message }) => message.replace(/\{.*\}/, ''))
    .join('').length;
const [LONGEST] = readdirSync(FOLDER).sort((one, other) => lengthOf(other) - lengthOf(one));

/** The elements that reach out of their container sideways, or that cut off their own text. Runs in the browser. */
function overflowIn(container) {
  const bounds = container.getBoundingClientRect();
  const spills = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    const isCut = element.matches('button, p, label, li') && element.scrollWidth > element.clientWidth + 1;
    return width > 1 && (left < bounds.left - 1 || right > bounds.right + 1 || isCut);
  };
  return [...container.querySelectorAll('*')]
    .filter((element) => element.checkVisibility() && spills(element))
    .map(({ outerHTML }) => outerHTML);
}

test.each([
  [LONGEST, 'ltr'],
  ['ar', 'rtl'],
  ['he', 'rtl'],
])(
  'in %s, nothing overflows in the card, the popup or options, and a phrase reads in the order of typing',
  async (name, dir) => {
    const tag = name.replace('_', '-');
    const app = await launch({ locale: tag, args: [`--lang=${tag}`], env: { ...process.env, LANGUAGE: name } });
    onTestFinished(() => app.close());
    const text = (key) => stringsOf(name)[key].message;

    const page = await app.open(signUp({ field: 'maxlength="20"', hint: 'Must contain a symbol' }));
    await page.click('#new');
    const card = await cardOf(page);
    for (const key of ['fill', 'details', 'adjust']) await card.press(text(key));
    const { nodes } = await card.session.send('Accessibility.getFullAXTree');
    const { backendDOMNodeId } = nodes.find(({ role }) => role?.value === 'dialog');
    const { objectId } = (await card.session.send('DOM.resolveNode', { backendNodeId: backendDOMNodeId })).object;
    const functionDeclaration = `function () { return [getComputedStyle(this).direction, ...(${overflowIn})(this)] }`;
    expect(
      (await card.session.send('Runtime.callFunctionOn', { objectId, functionDeclaration, returnByValue: true })).result
        .value,
    ).toEqual([dir]);

    const [popup, options] = [await app.popup(page), await app.openOwn('options.html')];
    await options.setViewportSize({ width: 480, height: 700 });
    await popup.locator('ol .buttons button').nth(1).click();
    for (const own of [popup, options]) {
      await own.bringToFront();
      await own.locator('.phrase').first().waitFor();
      for (const summary of await own.locator('summary').all()) await summary.click();
      expect([await own.getAttribute('html', 'dir'), ...(await own.locator('body').evaluate(overflowIn))]).toEqual([
        dir,
      ]);
    }
    const lefts = await popup
      .locator('ol .phrase')
      .first()
      .evaluate((phrase) =>
        [...phrase.querySelectorAll('span:not(.tail)')].map((part) => part.getBoundingClientRect().left),
      );
    expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
    await popup.getByRole('tab').last().click();
    expect(await popup.locator('body').evaluate(overflowIn)).toEqual([]);
  },
);

test('a count takes the form that its language gives it', async () => {
  const app = await launch({ locale: 'pl', args: ['--lang=pl'], env: { ...process.env, LANGUAGE: 'pl' } });
  onTestFinished(() => app.close());
  for (const [limit, words] of [
    [22, '22 znaki'],
    [25, '25 znaków'],
  ]) {
    const page = await app.open(signUp({ field: `maxlength="${limit}"` }));
    await page.click('#new');
    await expect.poll((await cardOf(page)).text).toContain(words);
  }
});
