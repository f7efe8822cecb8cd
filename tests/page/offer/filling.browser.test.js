import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { framing, inShadowRoots } from '../../support/awkward-pages.js';
import { cardOf } from '../../support/card.js';
import { pause, until } from '../../support/chromium.js';
import { login, STYLE, signUp } from '../../support/pages.js';
import { sharedChromium } from '../../support/suite.js';

const app = sharedChromium();
const values = (page) =>
  page.$$eval('input', (inputs) => Object.fromEntries(inputs.map(({ id, value }) => [id, value])));
const recent = async () => ((await app.stored('session')).recent ?? []).map(({ text }) => text);
const library = (path) =>
  `<script>${readFileSync(new URL(`../../../node_modules/${path}`, import.meta.url), 'utf8')}</script>`;
const script = (code) =>
  `<script>const [first, second] = document.querySelectorAll('[type=password]'); ${code}</script>`;

test('a tighter limit on the confirm field is met, and what is shown and remembered is what the fields hold', async () => {
  const { page, value, card } = await app.filled(signUp({ field: 'maxlength="40"', confirm: 'maxlength="22"' }));
  expect(value.length).toBeLessThanOrEqual(22);
  expect([await page.inputValue('#confirm'), await card.phrase()]).toEqual([value, value]);
  await expect.poll(recent).toEqual([value]);
});

test.each(['#new', '#confirm'])(
  'from %s, leaves the current password, a login, a hint and a code alone',
  async (selector) => {
    const { page, value } = await app.filled(
      `${STYLE}${login()}<form>
      <label>New password <input id="new" type="password"></label>
      <label>Current password <input id="old" type="password" value="mine"></label>
      <label>Repeat new password <input id="confirm" type="password"></label>
      <label>Password hint <input id="hint" name="password_hint"></label>
      <label>One-time password <input id="code" type="password"></label><button>Save</button></form>`,
      selector,
    );
    expect(await values(page)).toEqual({
      user: '',
      current: '',
      new: value,
      old: 'mine',
      confirm: value,
      hint: '',
      code: '',
    });
  },
);

test('no offer on a login marked new-password; an offer on a sign-up marked off', async () => {
  const page = await app.open(login('autocomplete="new-password"') + signUp({ field: 'autocomplete="off"' }));
  const card = await cardOf(page);
  await page.click('#current');
  expect(await card.staysAway()).toBe(true);
  await page.click('#new');
  expect(await card.staysAway()).toBe(false);
});

test('the wait that shows a card to stay away is long enough for the first offer of a page', async () => {
  const page = await app.open(signUp());
  const card = await cardOf(page);
  await page.click('#new');
  expect(await card.staysAway()).toBe(false);
});

test("typing one's own password closes the offer, and none follows on confirm", async () => {
  const { page, card } = await app.offered(signUp());
  await page.keyboard.type('my own');
  expect(await card.isOpen()).toBe(false);
  await page.click('#confirm');
  expect(await card.staysAway()).toBe(true);
});

test('fields that "show password" has made plain text are still offered and filled', async () => {
  const { page, card } = await app.offered(signUp({ after: script("first.type = second.type = 'text'") }));
  await card.fill();
  expect(await page.inputValue('#confirm')).toBe(await card.phrase());
});

const REACT = `${library('react/umd/react.production.min.js')}${library('react-dom/umd/react-dom.production.min.js')}<div id="app"></div><script>
  const h = React.createElement;
  function Form() {
    const [first, setFirst] = React.useState('');
    const [second, setSecond] = React.useState('');
    const [keyed, setKeyed] = React.useState(false);
    const onSubmit = (event) => { event.preventDefault(); window.sent = [first, second] };
    return h('form', { onSubmit },
      h('input', { id: 'new', type: 'password', placeholder: 'New password', value: first, onChange: (e) => setFirst(e.target.value),
        onKeyUp: () => setKeyed(true), onBlur: (e) => { e.target.value = first } }),
      first && h('input', { id: 'confirm', type: 'password', placeholder: 'Confirm', value: second, onChange: (e) => setSecond(e.target.value) }),
      h('p', null, h('button', { id: 'submit', disabled: !keyed || first !== second }, 'Save')));
  }
  ReactDOM.createRoot(app).render(h(Form));
</script>`;
const VUE = `${library('vue/dist/vue.global.prod.js')}<div id="app"></div><script>
  Vue.createApp({
    data: () => ({ first: '', second: '' }),
    methods: { send() { window.sent = [this.first, this.second] } },
    template: \`<form @submit.prevent="send"><input id="new" type="password" placeholder="New password" v-model="first">
      <input id="confirm" type="password" placeholder="Confirm" v-model.lazy="second" :disabled="!first">
      <p><button id="submit" :disabled="!first || first !== second">Save</button></p></form>\`,
  }).mount('#app');
</script>`;

test.each([
  ['React, which adds confirm later, resets on blur and waits for a key', REACT],
  ['Vue, which enables confirm later and waits for change', VUE],
])('the phrase is submitted by %s', async (_, html) => {
  const { page, value } = await app.filled(STYLE + html);
  await page.click('#submit');
  expect(await page.evaluate(() => window.sent)).toEqual([value, value]);
});

test.each([
  ['clears it at once', "first.oninput = () => { first.value = '' }"],
  ['cuts it', 'first.oninput = () => { first.value = first.value.slice(0, 12) }', 'cuts passwords at 12'],
  ['drops its hyphens', "first.oninput = () => { first.value = first.value.replaceAll('-', '') }"],
  ['clears it a moment later', "first.oninput = () => setTimeout(() => { first.value = '' }, 300)"],
  [
    'swaps the field for an empty one',
    "first.oninput = () => setTimeout(() => first.replaceWith(Object.assign(first.cloneNode(), { value: '' })), 20)",
  ],
])('says so, and leaves no part of the phrase, when the page %s', async (_, code, news = 'did not keep the phrase') => {
  const { page, card } = await app.offered(signUp({ after: script(code) }));
  await card.fill();
  await expect.poll(card.text).toContain(news);
  expect(await card.text()).not.toContain('Filled');
  expect(await values(page)).toMatchObject({ new: '', confirm: '' });
});

test('a page that scrambles the value as it sends it is left to do so', async () => {
  const code = `document.forms[0].onsubmit = (event) => {
    event.preventDefault();
    first.value = 'hashed';
    setTimeout(() => { window.sent = first.value }, 400);
  }`;
  const { page, card } = await app.filled(signUp({ after: script(code) }));
  await page.keyboard.press('Enter');
  await expect.poll(() => page.evaluate(() => window.sent)).toBe('hashed');
  expect(await card.isOpen()).toBe(false);
});

test('a field that is swapped for one with the same value stays filled', async () => {
  const code = 'first.oninput = () => setTimeout(() => first.replaceWith(first.cloneNode()), 20)';
  const { page, value, card } = await app.filled(signUp({ after: script(code) }));
  await pause(400);
  expect(await values(page)).toMatchObject({ new: value, confirm: value });
  expect(await card.text()).toContain('Filled');
});

test('a confirm field that appears after the user has moved on is filled', async () => {
  const code = 'second.hidden = true; email.onfocus = () => setTimeout(() => { second.hidden = false }, 300)';
  const { page, value } = await app.filled(signUp({ field: 'autocomplete="new-password"', after: script(code) }));
  await page.click('#email');
  await page.click('#confirm');
  await expect.poll(() => page.inputValue('#confirm')).toBe(value);
});

test('a second step that asks to confirm is offered the same phrase', async () => {
  const { page, value, card } = await app.filled(
    `${STYLE}<form><label>New password <input id="new" type="password"></label></form>`,
  );
  await page.$eval('form', (form) => {
    form.innerHTML = '<label>Confirm password <input id="confirm" type="password"></label>';
  });
  await page.click('#confirm');
  await card.fill();
  expect(await page.inputValue('#confirm')).toBe(value);
});

test('a read-only that lifts on focus is no obstacle', async () => {
  const lifts = 'readonly onfocus="this.readOnly = false"';
  const { page, card } = await app.offered(signUp({ field: lifts, confirm: lifts }));
  await card.fill();
  expect(await page.inputValue('#confirm')).toBe(await card.phrase());
});

test.each([
  ['sibling open shadow roots', inShadowRoots('open', false)],
  ['sibling closed shadow roots', inShadowRoots('closed', false)],
  ['one closed root that already has the focus', inShadowRoots('closed', true)],
  [
    'no form, added late',
    `<script>setTimeout(() => { document.body.innerHTML = '<input type=password><br><input type=password>'; window.fields = [...document.querySelectorAll('input')] }, 200)</script><body>`,
  ],
])('offer and fill work in %s', async (_, html) => {
  const page = await app.open(html);
  await page.waitForFunction(() => window.fields);
  await page.evaluate(() => window.fields[0].focus());
  const card = await cardOf(page);
  await card.fill();
  expect(await page.evaluate(() => window.fields.map(({ value }) => value))).toEqual(
    Array(2).fill(await card.phrase()),
  );
});

test('a field with autofocus gets its offer', async () => {
  await (await cardOf(await app.open(signUp({ field: 'autofocus' })))).opened();
});

const FRAME = 'https://accounts.example/join';

test('in a cross-origin frame, the card, its Copy, the shortcut and the popup all work', async () => {
  app.serve(FRAME, signUp());
  const page = await app.open(framing(FRAME));
  const frame = page.frame({ url: FRAME });
  await frame.click('#new');
  const card = await cardOf(page, frame);
  await card.fill();
  const first = await frame.inputValue('#confirm');
  await card.press('Copy');
  await expect.poll(card.text).toContain('Copied');
  await app.shortcut(page);
  await expect.poll(() => frame.inputValue('#confirm')).not.toBe(first);
  expect(await app.clipboard()).toBe(first);

  const popup = await app.popup(page);
  await popup.getByText('field on accounts.example').waitFor();
  await popup.getByRole('button', { name: 'Fill phrase 1' }).click();
  await expect.poll(() => frame.inputValue('#new')).toBe(await popup.locator('ol .phrase').first().textContent());
  await expect
    .poll(async () => (await app.stored('session')).recent.map(({ origin }) => origin))
    .toEqual(Array(3).fill('https://accounts.example'));
});

test('a srcdoc frame is served too', async () => {
  const page = await app.open(
    `<iframe width="800" height="400" srcdoc="${signUp().replaceAll('"', '&quot;')}"></iframe>`,
  );
  const [, frame] = page.frames();
  await frame.click('#new');
  await app.menu(page, 'about:srcdoc');
  await expect.poll(() => frame.inputValue('#confirm')).not.toBe('');
});

test('a frame too small for the card gets no offer; right-click fills, and Recent has the phrase', async () => {
  app.serve(FRAME, '<input id="new" type="password" placeholder="New password">');
  const page = await app.open(framing(FRAME, 'width="260" height="44"'));
  const frame = page.frame({ url: FRAME });
  await frame.click('#new');
  expect(await (await cardOf(page, frame)).staysAway()).toBe(true);
  await app.menu(page, FRAME);
  const value = await until(() => frame.inputValue('#new'), 'a fill');
  await expect.poll(recent).toEqual([value]);
});

test('the fill works on a page that changes thousands of elements a frame', async () => {
  const code = `setInterval(() => { list.replaceChildren(...Array.from({ length: 2000 }, () => document.createElement('li'))) }, 16)`;
  const { page, value } = await app.filled(signUp({ after: `<ul id="list" hidden></ul>${script(code)}` }));
  expect(await page.inputValue('#confirm')).toBe(value);
});

test('where extensions cannot run, the popup says so and offers no Fill', async () => {
  const page = await app.context.newPage();
  await page.goto('chrome://version');
  const popup = await app.popup(page);
  await popup.getByText('cannot run on this page').waitFor();
  expect(await popup.getByRole('button', { name: /^Fill/ }).count()).toBe(0);
  expect(await popup.getByRole('button', { name: /^Copy phrase/ }).count()).toBe(5);
});

test('the popup does not report a fill into a field that has gone', async () => {
  const page = await app.open(signUp());
  const popup = await app.popup(page);
  await popup.getByText('Fitted to').waitFor();
  await page.$eval('form', (form) => form.remove());
  await popup.getByRole('button', { name: 'Fill phrase 1' }).click();
  await popup.getByText('nothing was filled').waitFor();
});
