import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardOf } from '../../support/card.js';
import { pause } from '../../support/chromium.js';
import { bundle } from '../../support/corpus.js';
import { STYLE, signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const fault = (name) => readFileSync(new URL(`../pages/${name}.html`, import.meta.url), 'utf8');
const valuesIn = (page) => Promise.all([page.inputValue('#new'), page.inputValue('#confirm')]);

const VUE = `<script>${readFileSync(new URL('../../../node_modules/vue/dist/vue.global.prod.js', import.meta.url))}</script>
  <div id="app"></div><script>
  const Fields = { props: ['modelValue'], emits: ['update:modelValue'], template: \`<form><h1>Sign up</h1>
    <p v-for="(label, id) in { new: 'Password', confirm: 'Confirm password' }"><label>{{ label }} <input :id="id" type="password" :value="modelValue[id]"
      @input="$emit('update:modelValue', { ...modelValue, [id]: $event.target.value })"></label></p></form>\` };
  Vue.createApp({ components: { Fields }, data: () => ({ state: { new: '', confirm: '' } }), template: '<Fields v-model="state" />' }).mount('#app');
  </script>`;

test.each([
  ['a plain script', async () => fault('shared-state')],
  ['Vue', async () => STYLE + VUE],
  ['Preact', async () => `${STYLE}<body><script>${await bundle('preact-form.js')}</script>`],
  ['a page that redraws on a timer', async () => fault('shared-state').replace('queueMicrotask', 'setTimeout')],
])('two fields that share one state in %s both keep the phrase', async (name, html) => {
  const { page, card } = await app.offered(await html());
  const phrase = await card.phrase();
  await card.fill();
  await pause(400);
  expect(await valuesIn(page)).toEqual([phrase, phrase]);
  await card.press('Undo');
  await pause(200);
  expect(await valuesIn(page), name).toEqual(['', '']);
});

test('a phrase that the page masks by script is not taken for lost', async () => {
  const { page, card } = await app.offered(fault('masked-by-script'));
  const phrase = await card.phrase();
  await card.fill();
  await pause(700);
  expect(await page.evaluate(() => window.held.join(''))).toBe(phrase);
  expect(await card.buttons()).toContain('Undo');
});

test.each([
  ['at once', (html) => html],
  [
    'a moment later',
    (html) =>
      html.replace(
        'if (isTrusted) target.value = target.value.slice(0, 16);',
        'if (isTrusted) setTimeout(() => { target.value = target.value.slice(0, 16) }, 400);',
      ),
  ],
])('a page that cuts the value %s on blur is told of, and gets a phrase that fits', async (_, change) => {
  const { page, card } = await app.offered(change(fault('cut-on-blur')));
  await card.fill();
  await expect.poll(card.text).toContain('cuts passwords at 16 characters');
  const phrase = await card.phrase();
  await card.fill();
  await expect.poll(() => valuesIn(page)).toEqual([phrase, phrase]);
  expect([phrase.length <= 16, (await card.bits()) >= 64]).toEqual([true, true]);
});

test('the card comes back to a filled field, and Undo restores what was typed', async () => {
  const page = await app.open(signUp());
  await page.fill('#new', 'typed');
  await app.menu(page);
  const card = await cardOf(page);
  await expect.poll(card.buttons).toContain('Undo');
  await page.click('#email');
  await expect.poll(card.isOpen).toBe(false);
  await page.click('#confirm');
  await expect.poll(card.buttons).toContain('Copy');
  expect(await card.phrase()).toBe(await page.inputValue('#new'));
  await card.press('Undo');
  await expect.poll(() => valuesIn(page)).toEqual(['typed', '']);
});

test('a confirm field that holds a text of its own is left alone, and the card says so', async () => {
  const { page, card } = await app.filled(signUp({ confirm: 'value="mine"' }));
  await expect.poll(card.text).toContain('holds a text of its own');
  expect(await page.inputValue('#confirm')).toBe('mine');
});

test('a double click on Fill fills once, and does nothing else', async () => {
  const { page, card } = await app.offered(
    signUp({ after: '<script>var inputs = 0; oninput = () => inputs++</script>' }),
  );
  const phrase = await card.phrase();
  await card.fill();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await pause(300);
  expect([await valuesIn(page), await page.evaluate('inputs')]).toEqual([[phrase, phrase], 2]);
  expect(await card.text()).not.toContain('Copied');
});

test.each([
  ['the mouse', (card) => card.fill()],
  ['the keyboard', (_, page) => page.keyboard.press('Tab').then(() => page.keyboard.press('Enter'))],
])('Enter after a fill by %s submits the form', async (_, fill) => {
  const { page, card } = await app.offered(signUp());
  await fill(card, page);
  await expect.poll(card.buttons).toContain('Undo');
  await page.keyboard.press('Enter');
  await page.waitForURL('**/welcome');
  expect(await page.textContent('body')).toBe('Done');
});

test('an adjustment that is saved elsewhere rewrites no filled field, and offers a phrase that meets it', async () => {
  const { page, value, card } = await app.filled(signUp());
  await app.inWorker(() =>
    chrome.storage.local.set({ sites: { version: 1, hosts: { 'shop.example': { maxLength: 20 } } } }),
  );
  await expect.poll(card.text).toContain('from before your adjustment');
  expect(await valuesIn(page)).toEqual([value, value]);
  await card.fill();
  await expect.poll(async () => (await page.inputValue('#confirm')).length).toBeLessThanOrEqual(20);
});
