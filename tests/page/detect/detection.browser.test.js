import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch } from '../../support/chromium.js';
import { probeScript } from '../../support/corpus.js';

let browser;
let page;
beforeAll(async () => {
  browser = await launch({ extension: null });
  page = await browser.open('<p>');
  await page.evaluate(await probeScript());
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
  ['a form that adds a user', `<form action="/users/add">${EMAIL}${box('Password')}${button('OK')}</form>`, 'new'],
  [
    'a login at the address for adding a user',
    `<form action="/users/add">${EMAIL}${box('Password')}${button('Log in')}</form>`,
    'current',
  ],
  [
    'a form that only its tab names',
    `<ul class="tabs"><li class="active">New user</li><li>Groups</li></ul>${form(EMAIL, box('Password'), button('OK'))}`,
    'new',
  ],
  [
    'two numbered fields with unknown labels',
    form(box('Tick', 'name="my_pw"'), box('Tock', 'name="my_pw2"')),
    'new confirm',
  ],
  [
    'a word for confirming that names the part of the form',
    form('<label>Identity verification user <input></label>', box('Identity verification password'), button('Create')),
    'new',
  ],
  [
    'a hyphen in the word for repeating',
    `<form lang="it">${box('Inserisci')}${box('Re-inserisci')}${box('Genera password')}</form>`,
    'new confirm current',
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
    `[...document.querySelectorAll('[type=password]:not([style])')].map((input) => (bundled.loadWordsAt(input), bundled.findGroup(input).role))`,
  );
  expect(found.join(' ')).toBe(roles);
});

const NEW = 'autocomplete="new-password"';
const OLD = 'autocomplete="current-password"';
const text = (label, more = '') => `<div><label>${label} <input ${more}></label></div>`;
const inSection = (name, label = '') => box(label, `autocomplete="Section-${name} NEW-Password webauthn"`);
const heading = (words) => `<h2>${words}</h2>`;

// Each password field is a letter. Those that one fill writes share it, and a dash gets no offer and is never written.
test.each([
  ['a check under a new password', [box('New password'), box('Enter your password to confirm')], 'a-'],
  ['a check of the changes', [box('New password'), box('Confirm changes with your password')], 'a-'],
  ['a check in German', [box('Neues Passwort'), box('Änderungen mit deinem Passwort bestätigen')], 'a-'],
  ['a check told by its name', [box('New password'), box('Confirm', 'name="old_password"')], 'a-'],
  [
    'a check told by autocomplete',
    [box('New password'), box('Confirm', 'autocomplete="Current-Password webauthn"')],
    'a-',
  ],
  ['a repetition "to confirm"', [box('New password'), box('Re-enter your password to confirm')], 'aa'],
  ['a sign-up whose confirmation is marked current', [EMAIL, box('Password', NEW), box('Confirm password', OLD)], 'aa'],
  ["two people's passwords", [box('Admin password', NEW), box('Guest password', NEW)], 'ab'],
  ['two new passwords', [box('New login password'), box('New payment password')], 'ab'],
  ['two new passwords in Chinese', [box('新登录密码'), box('新支付密码')], 'ab'],
  ['a second kind of password', [EMAIL, box('Password', NEW), box('Transaction password', NEW)], 'ab'],
  ['a memorable word', [EMAIL, box('Password', NEW), box('Memorable word', NEW), button('Register')], 'ab'],
  [
    'unlabelled fields with other names',
    [EMAIL, box('', 'name="admin_password"'), box('', 'name="guest_password"')],
    'ab',
  ],
  [
    'two passwords, and then their confirmations',
    ['New admin', 'New guest', 'Confirm admin', 'Confirm guest'].map((whose) => box(`${whose} password`)),
    'abab',
  ],
  ['a repetition told by its number', [box('Password', 'name="pass1"'), box('Just to be sure', 'name="pass2"')], 'aa'],
  ['a repetition told by a validator', [box('Password', 'id="p"'), box('To be sure', 'data-rule-equalto="#p"')], 'aa'],
  [
    'three fields in a language with no file',
    ['Egungo pasahitza', 'Pasahitz berria', 'Berretsi pasahitza'].map((label) => box(label)),
    '-aa',
  ],
  ['three people', ['Admin', 'Editor', 'Guest'].map((whose) => box(`New ${whose} password`)), 'abc'],
  ['two sections', [inSection('a', 'Password'), inSection('b', 'Password')], 'ab'],
  ['two sections of two', [inSection('a'), inSection('a'), inSection('b'), inSection('b')], 'aabb'],
  ['two sections, interleaved', [inSection('a'), inSection('b'), inSection('a'), inSection('b')], 'abab'],
  ['a section named like a card field', [inSection('cc-admin', 'Password')], 'a'],
  [
    'a section named like a new password',
    [box('Password', 'autocomplete="section-new-password current-password"')],
    '-',
  ],
  ['a rule about the old password', [box('Password, not your current one', NEW)], 'a'],
  ['a rule with no brackets', [box('Password must differ from your old password'), box('Confirm')], 'aa'],
  ['a rule about repeats', [EMAIL, box('Password (no repeated characters)', NEW)], 'a'],
  ['a rule in French', [box("Mot de passe (différent de l'ancien)", NEW)], 'a'],
  ['a rule in Japanese', [box('パスワード(現在のものと異なるもの)', NEW)], 'a'],
  ['a password that may be kept', [box('Password (leave blank to keep the current one)', NEW)], 'a'],
  ['"current" in brackets', [box('Password (current)', NEW), box('Password (new)', NEW)], '-a'],
  ['a proxy', [box('Proxy password', NEW)], '-'],
  ['a client secret', [text('Client ID'), box('Client secret', NEW), button('Create')], '-'],
  ['an API key', [box('API key', `name="password" ${NEW}`)], '-'],
  ['a database in Russian', [box('Пароль базы данных', NEW)], '-'],
  ['a connection', [text('Host'), text('Port'), text('User'), box('Password', NEW), button('Save')], '-'],
  ['a connection in German', [heading('Postausgang'), text('Benutzer'), box('Passwort', NEW)], '-'],
  ['a mail password below a pair', [box('Password'), box('Confirm'), box('SMTP password', NEW)], 'aa-'],
  ['a database password that is being set', [box('Database password'), box('Confirm password')], 'aa'],
  ['a sign-up on a chosen server', [text('Server'), EMAIL, box('Password', NEW), button('Sign up')], 'a'],
  ['a login step that greets', [heading('Welcome back'), box('Password', NEW), button('Next')], '-'],
  ['a login step with a fixed name', [text('User', 'readonly value="ann"'), box('Password', NEW), button('Next')], '-'],
  ['a sign-up step that shows the address', [heading('Create a password'), 'a@b.example', box('Password', NEW)], 'a'],
  ['a reset step', [heading('Enter your new password'), 'a@b.example', box('Password', NEW)], 'a'],
])('offers and fills: %s', async (_, parts, expected) => {
  await page.setContent(form(...parts));
  const groups = await page.evaluate(() => {
    const inputs = [...document.querySelectorAll('[type=password]')];
    window.bundled.loadWordsAt(inputs[0]);
    return inputs.map(window.bundled.findGroup).map((group) => ({
      offered: window.bundled.wantsPhrase(group),
      written: group.members.map((member) => inputs.indexOf(member)),
    }));
  });
  const letters = [...expected];
  expect(groups).toEqual(
    letters.map((letter, at) => ({
      offered: letter !== '-',
      written: letter === '-' ? [at] : letters.flatMap((other, index) => (other === letter ? index : [])),
    })),
  );
});
