import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch } from '../../support/chromium.js';
import { probeScript } from '../../support/corpus.js';

let browser;
let page;
let probe;
beforeAll(async () => {
  [browser, probe] = await Promise.all([launch({ extension: null }), probeScript()]);
  page = await browser.open('<p>');
});
afterAll(() => browser.close());

const box = (label, more = '') => `<div><label>${label} <input type="password" ${more}></label></div>`;
const EMAIL = '<div><label>Email <input type="email"></label></div>';
const form = (...parts) => `<form>${parts.join('')}</form>`;
const button = (text) => `<button>${text}</button>`;
const BARE = '<input type="password">';

test.each([
  [
    'a login marked new-password',
    form(EMAIL, box('Password', 'autocomplete="new-password"'), button('Log in')),
    'current',
  ],
  ['a sign-up marked off', form(EMAIL, box('Password', 'autocomplete="off"'), button('Create account')), 'new'],
  [
    'a sign-up marked current-password throughout',
    form(box('Password', 'autocomplete="current-password"'), box('Repeat', 'autocomplete="current-password"')),
    'new confirm',
  ],
  ['a lone step marked new-password', form(box('Password', 'autocomplete="new-password"'), button('Continue')), 'new'],
  ['a lone step of signing in', form(box('Password'), '<a href="/">Forgot it?</a>', button('Next')), 'current'],
  ['a check before deleting', form(box('Confirm your password'), button('Delete my account')), 'current'],
  ['a check before saving settings', form(EMAIL, box('Confirm with your password'), button('Save')), 'current'],
  [
    'a login with a decoy',
    form(
      '<input type="password" style="position: fixed; left: -9999px">',
      EMAIL,
      '<input type="password" style="opacity: 0">',
      box('Password'),
      button('Continue'),
    ),
    'current',
  ],
  [
    'a login with a second secret',
    form(EMAIL, box('Password'), box('Memorable word'), button('Log in')),
    'current current',
  ],
  ['two unlabelled fields', form(BARE, BARE), 'new confirm'],
  ['three unlabelled fields', form(BARE, BARE, BARE), 'current new confirm'],
  [
    'two fields told apart by autocomplete',
    form(box('', 'autocomplete="current-password"'), box('', 'autocomplete="new-password"')),
    'current new',
  ],
  ['a plain password before a new one', form(box('Password'), box('New password')), 'current new'],
  ['a plain password after a new one', form(box('New password'), box('Password')), 'new current'],
  ['the current password last', form(box('New password'), box('Again'), box('Your password')), 'new confirm current'],
  [
    'the current password in the middle',
    form(box('New password'), box('Old password'), box('Confirm new password')),
    'new current confirm',
  ],
  ['confirm before new', form(box('Confirm new password'), box('New password')), 'confirm new'],
  ['a current password that is "confirmed"', form(box('New password'), box('Confirm current password')), 'new current'],
  [
    'a login and a sign-up in one form',
    form(EMAIL, box('Password'), button('Sign in'), EMAIL, box('Password'), button('Register')),
    'current new',
  ],
  [
    'the same with no form',
    [EMAIL, box('Password'), '<a class="btn">Sign in</a>', EMAIL, box('Password'), box('Confirm'), button('Join')].join(
      '',
    ),
    'current new confirm',
  ],
  ['a field between password and confirm', form(box('Password'), EMAIL, box('Confirm password')), 'new confirm'],
  [
    'other secrets',
    form(
      box('Password'),
      box('Retype'),
      box('Security answer'),
      box('Card CVV'),
      box('Code', 'autocomplete="one-time-code"'),
    ),
    'new confirm other other other',
  ],
  [
    'labels after their fields',
    form(`<div>${BARE}<label for="x">New password</label></div><div>${BARE}<label for="y">Old password</label></div>`),
    'new current',
  ],
  ['an old table', `<table><form><tr><td>Password<td>${BARE}<tr><td>Verify<td>${BARE}</form></table>`, 'new confirm'],
  ['German', form(box('Bisheriges Kennwort'), box('Neues Kennwort')), 'current new'],
  ['French', form(EMAIL, box('Mot de passe'), button("S'inscrire")), 'new'],
  ['Spanish', form(EMAIL, box('Contraseña', 'autocomplete="new-password"'), button('Iniciar sesión')), 'current'],
  ['Russian', form(EMAIL, box('Пароль'), button('Зарегистрироваться')), 'new'],
  ['Chinese', form(box('原密码'), box('新密码'), box('确认新密码')), 'current new confirm'],
  ['Japanese', form(EMAIL, box('パスワード'), button('会員登録')), 'new'],
])('%s', async (_, html, roles) => {
  await page.setContent(html);
  const found = await page.evaluate(
    `${probe}; [...document.querySelectorAll('[type=password]:not([style])')].map((input) => (bundled.loadWordsAt(input), bundled.groupOf(input).role))`,
  );
  expect(found.join(' ')).toBe(roles);
});
