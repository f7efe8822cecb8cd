import { describe, expect, test } from 'vitest';
import { toShape } from '../../../lib/rules/refusal/answer';
import { judge, judgePasted } from '../../../lib/rules/refusal/judge';
import { languagesFor } from '../../support/languages.js';

const SHAPE = toShape('Mousy-retold-remorse-strudel7');
const field = (key, more) => ({
  key,
  isPassword: key !== 'email',
  isInvalid: false,
  hasValue: key === 'email',
  ...more,
});
const SIGN_UP = [field('email'), field('new'), field('confirm')];
const CHANGE = [field('old'), field('new'), field('confirm')];
const LOG_IN = [field('email', { hasValue: false }), field('password')];
const marking = (fields, ...keys) => fields.map((one) => ({ ...one, isInvalid: keys.includes(one.key) }));

const toned = (tone) => (text, key) => ({ text, tone, field: key });
const [plain, red, green, alert, link] = [undefined, 'error', 'success', 'alert', 'link'].map(toned);

function verdictOn(
  written,
  { lang = 'en', fields = SIGN_UP, baseline = [], isSent = true, stale = false, ...rest } = {},
) {
  const lines = written.map((line) => (typeof line === 'string' ? plain(line) : line));
  const languages = languagesFor(lines.map(({ text }) => text).join('\n'), lang);
  const last = { shape: SHAPE, fields: ['new', 'confirm'], baseline, isSent };
  return judge({ lang, fields, lines, ...rest }, last, languages, stale);
}
const onNextPage = (lines, options) => verdictOn(lines, { fields: [], ...options });

const BY_WORDS = { kind: 'accepted', by: 'words' };
const BY_ABSENCE = { kind: 'accepted', by: 'absence' };
const BY_NOTICE = { kind: 'accepted', by: 'notice' };
const EMPTIED = [field('email', { hasValue: false }), field('new'), field('confirm')];
const VAGUE = { kind: 'refused', objection: { isVague: true } };
const AT_MOST_20 = { kind: 'refused', rules: [{ kind: 'maxLength', value: 20 }], objection: { isVague: false } };

describe('a form that is still there', () => {
  test.each([
    'Account created. Keep your password safe.',
    'The admin has been added!',
    'You have added a new user.',
    'Created new profile.',
    'Account bruno added.',
    'The user was created but an error kept us from mailing them.',
    'Password changed. Never use a weak password elsewhere.',
    'Your password was changed, but it is weak.',
    'Your account is created, but we could not log you in.',
  ])('is accepted on "%s"', (text) => {
    expect(verdictOn([text])).toEqual(BY_WORDS);
  });

  test.each([
    'Your password must be changed.',
    'Your password was not found in any data breach.',
    'Do not share your password.',
    'Is your password too weak?',
    'If your password is too weak, we will tell you.',
    'Please enter your password again.',
    'Please wait…',
    'To use what you entered, put this hash into config.php.',
  ])('has no verdict on "%s"', (text) => {
    expect(verdictOn([text])).toEqual({ kind: 'unknown', keepsEntries: true });
  });

  test.each([
    'You already have an account. Please log in or reset your password.',
    'The passwords do not match.',
    'Incorrect password',
    'The previous password does not match.',
    'The previous password cannot be blank.',
    'Your current password is invalid.',
    'Invalid user name or password.',
    'The password recovery voucher is invalid.',
    'The link to reset your password is invalid, as it was used before.',
    'The user name must be at most 20 characters, and this one is too long.',
  ])('is held up by "%s", in any tone', (text) => {
    for (const line of [plain, red, alert])
      for (const fields of [SIGN_UP, CHANGE])
        expect(verdictOn([line(text)], { fields })).toMatchObject({ kind: 'heldUp', sentence: text });
  });

  test.each([
    'Invalid password.',
    'That password does not meet our requirements.',
    'Please choose a different password.',
    'It must not be one of your recent passwords.',
    'Password must have at least 8 characters',
  ])('is vaguely refused by "%s", at its field, in a summary or in a toast', (text) => {
    for (const lines of [[plain(text, 'new')], ['There is a problem', `• ${text}`], [alert(text)]])
      expect(verdictOn(lines)).toMatchObject({ kind: 'refused', objection: { sentence: text, isVague: true } });
  });

  test.each([
    ['en', 'The password has forbidden characters.'],
    ['zh', '密码中有非法字符。'],
    ['de', 'Im Passwort stehen unzulässige Zeichen.'],
    ['ru', 'В пароле есть недопустимые символы.'],
  ])('is refused by a word on bad characters that names none: %s, "%s"', (lang, text) => {
    expect(verdictOn([red(text)], { lang }).kind).toBe('refused');
  });

  test('a user who is not created is no success', () => {
    for (const text of ['User not created.', 'Account never added.'])
      expect(verdictOn([text]).kind).not.toBe('accepted');
  });

  test('a rule that names no field counts alone, and not beside an error about something else', () => {
    const rule = 'At most 20 characters';
    expect(verdictOn([rule])).toMatchObject(AT_MOST_20);
    expect(verdictOn([red('That email is already taken.'), rule]).kind).toBe('heldUp');
  });

  test('the years of a copyright are no range of lengths', () => {
    expect(verdictOn(['© 2006-2022 Anna Long']).kind).toBe('unknown');
  });

  test("a line is old although an earlier phrase's shape hid a part of it", () => {
    const line = red('Mary-Margaret says: this password is too weak.');
    expect(verdictOn([line], { baseline: ['…t says: this password is too weak.'] }).kind).toBe('unknown');
    expect(verdictOn([line], { baseline: ['Mary…', '…'] }).kind).toBe('refused');
  });

  test('bad characters in another field hold the form up', () => {
    expect(verdictOn([red('The user name has invalid characters.')]).kind).toBe('heldUp');
  });

  test('in the style of an error, it is enough to say "already" or "not" of another field', () => {
    for (const text of ['We already know that email.', 'That user name is not free.']) {
      expect(verdictOn([red(text)])).toMatchObject({ kind: 'heldUp', sentence: text });
      expect(verdictOn([text]).kind).toBe('unknown');
    }
  });

  test('a word that begins like "when" starts no condition', () => {
    expect(verdictOn([red('当前密码有误')], { lang: 'zh', fields: CHANGE }).kind).toBe('heldUp');
    expect(verdictOn([red('当密码有误时')], { lang: 'zh', fields: CHANGE }).kind).toBe('unknown');
  });

  test('good news is not believed beside an error in words that are not known', () => {
    const news = green('The address was verified.');
    expect(verdictOn([news])).toEqual(BY_WORDS);
    expect(verdictOn([red('Our gremlins have eaten your form.'), news]).kind).toBe('unknown');
  });

  test('"Invalid password" may mean the current one, where the form asks for it', () => {
    expect(verdictOn([red('Invalid password.', 'new')], { fields: CHANGE }).kind).toBe('heldUp');
    expect(verdictOn([red('The new password is invalid.')], { fields: CHANGE })).toMatchObject(VAGUE);
  });

  test('a broken rule is learnt, and outweighs good news and other errors', () => {
    const rule = 'Password must be at most 20 characters.';
    for (const other of ['Your profile was saved.', red('That email is taken.')])
      expect(verdictOn([other, rule])).toMatchObject(AT_MOST_20);
  });

  test('a rule that a shape cannot show is not vague', () => {
    const verdict = verdictOn(['Password must not have more than 2 identical characters in a row.']);
    expect(verdict).toMatchObject({
      kind: 'refused',
      rules: [{ kind: 'maxRepeating' }],
      objection: { isVague: false },
    });
  });

  test('"just add a number" is learnt as a demand, and not as a PIN', () => {
    expect(verdictOn(['Your password is nearly there. Just add 2 numbers.']).rules).toMatchObject([
      { kind: 'required', chars: '0123456789', count: 2 },
    ]);
  });

  test('a limit that names no field is learnt with a doubt, unless another field is marked', () => {
    expect(verdictOn([red('Must be at most 20 characters.')])).toMatchObject(AT_MOST_20);
    expect(verdictOn([red('Must be at most 8 characters.')]).rules).toMatchObject([{ value: 8, doubt: 'unplaced' }]);
    expect(verdictOn([red('Must be at most 20 characters.')], { fields: marking(SIGN_UP, 'email') }).kind).toBe(
      'heldUp',
    );
  });

  test('a rule that is met, beside an error about something else, is a reminder', () => {
    expect(verdictOn([red('That email is taken.'), 'Passwords must have at least 8 characters.']).kind).toBe('heldUp');
  });

  test('a rule that is met is no refusal unless its own sentence demands something', () => {
    const text = 'Omejitev števila sprememb gesla je dosežena. Zdaj morate počakati.';
    expect(verdictOn([red(text)], { lang: 'sl' }).kind).not.toBe('refused');
  });

  test('a checklist that came up while typing is no refusal afterwards', () => {
    const lines = ['Your password must contain:', '• 8 characters'].map((text) => ({
      text,
      field: 'new',
      isStale: true,
    }));
    expect(verdictOn(lines, { stale: true }).kind).toBe('unknown');
  });

  test('a marked field is a refusal, unless something else explains the mark', () => {
    const fields = marking(SIGN_UP, 'new');
    expect(verdictOn([], { fields })).toMatchObject(VAGUE);
    expect(verdictOn([red('The passwords do not match.', 'confirm')], { fields }).kind).toBe('heldUp');
    expect(verdictOn([red('This field is required.', 'new')], { fields }).kind).toBe('unknown');
    expect(verdictOn([], { fields: marking(CHANGE, 'old', 'new') }).kind).toBe('heldUp');
    expect(verdictOn(['Your password has been changed.'], { fields })).toEqual(BY_WORDS);
  });

  test('a colour, a link, an earlier line and a stale one are no evidence', () => {
    const weak = 'This password is too weak.';
    expect(verdictOn([red('hash-tool --password', 'new'), green('Lorem ipsum')]).kind).toBe('unknown');
    expect(verdictOn([link(weak)]).kind).toBe('unknown');
    expect(verdictOn([red(weak)], { baseline: [weak] }).kind).toBe('unknown');
    expect(verdictOn([{ text: weak, isStale: true }]).kind).toBe('unknown');
    expect(verdictOn([{ text: weak, isStale: true }], { stale: true })).toMatchObject(VAGUE);
  });

  test('the meter of an emptied field does not undo a success', () => {
    const meter = plain('Strength: very weak', 'new');
    expect(verdictOn([meter, green('Settings saved.')])).toEqual(BY_WORDS);
    expect(verdictOn([meter]).kind).toBe('unknown');
  });

  test('good news about something else, beside an error, is no verdict', () => {
    expect(verdictOn([green('Profile updated.'), red('This password is too common.')]).kind).toBe('unknown');
  });

  test('with no verdict, it tells whether the other fields are still filled', () => {
    expect(verdictOn([], { fields: EMPTIED })).toEqual({ kind: 'unknown', keepsEntries: false });
  });

  test('a notice of success in unknown words counts only over an emptied form with no error', () => {
    const notice = green('One more aboard the ship.');
    expect(verdictOn([notice], { fields: EMPTIED })).toEqual(BY_NOTICE);
    expect(verdictOn([notice]).kind).toBe('unknown');
    expect(verdictOn([notice, red('Computer says nay, dear visitor.')], { fields: EMPTIED }).kind).toBe('unknown');
    expect(verdictOn([{ ...notice, field: 'email' }], { fields: EMPTIED }).kind).toBe('unknown');
  });

  test('an error at another field holds the phrase up on a slight word, but not on its colour', () => {
    const sentence = 'Somebody already goes by that.';
    expect(verdictOn([red(sentence, 'email')])).toMatchObject({ kind: 'heldUp', sentence });
    for (const line of [plain(sentence, 'email'), red('Mind the spelling.', 'email')])
      expect(verdictOn([line]).kind).toBe('unknown');
  });

  test('an error that names the current password holds the phrase up', () => {
    const sentence = 'Пожалуйста, введите свой текущий пароль.';
    expect(verdictOn([red(sentence)], { lang: 'ru', fields: CHANGE })).toMatchObject({ kind: 'heldUp', sentence });
    expect(verdictOn([sentence], { lang: 'ru', fields: CHANGE }).kind).toBe('unknown');
  });

  test('a request to confirm is no error', () => {
    expect(verdictOn(['Are you sure?', 'This cannot be undone.']).kind).toBe('unknown');
    expect(verdictOn([red('Something went wrong.'), 'Need help?']).kind).toBe('heldUp');
  });

  test("an error's number, an address and a query teach no symbols", () => {
    const query =
      "GRANT USAGE ON *.* TO 'ann'@'%' IDENTIFIED VIA native_password REQUIRE NONE WITH MAX_QUERIES_PER_HOUR";
    for (const lines of [
      [red('#1819 - Your password does not satisfy the current policy requirements')],
      [red('Your password does not meet the requirements of help@shop.example')],
      [red('Your password is too weak.'), query],
    ])
      expect(verdictOn(lines)).toMatchObject({ ...VAGUE, rules: [] });
    expect(verdictOn([query]).kind).toBe('unknown');
    expect(verdictOn([red('#1819 - Your password must contain one of # @ _')]).rules).toMatchObject([
      { kind: 'required', chars: '#@_' },
    ]);
  });
});

describe('before the form is sent', () => {
  const whileTyping = (lines, options) => verdictOn(lines, { isSent: false, ...options });

  test('a checklist at the field objects with the rule that is broken, in any colour', () => {
    for (const line of [plain, red, green]) {
      const verdict = whileTyping([green('• ✓ At least 10 characters', 'new'), line('• ○ One of ! @ # $', 'new')]);
      expect(verdict).toMatchObject({ kind: 'refused', objection: { isVague: false } });
      expect(verdict.rules).toContainEqual(expect.objectContaining({ kind: 'required', chars: '!#$@' }));
    }
  });

  test('a weak meter objects only if it blocks the form or is marked as an error', () => {
    expect(whileTyping([plain('Password strength: weak', 'new')], { isBlocked: true })).toMatchObject(VAGUE);
    expect(whileTyping([red('Weak', 'new')])).toMatchObject(VAGUE);
    expect(whileTyping([plain('Password strength: weak', 'new')]).kind).toBe('unknown');
    expect(whileTyping([plain('Password strength: strong', 'new')], { isBlocked: true }).kind).toBe('unknown');
  });

  test('nothing else is a verdict', () => {
    for (const line of [red('That email is taken.', 'email'), green('Saved.'), red('Passwords do not match.', 'new')])
      expect(whileTyping([line], { isBlocked: true }).kind).toBe('unknown');
    expect(whileTyping([], { fields: [] }).kind).toBe('unknown');
  });
});

describe('a page without the form', () => {
  const MENU = ['Navigation', 'Tools', 'Recent changes', 'Statistics', 'Site map', 'Languages', 'About', 'Print'];

  test('is a refusal if it states a broken rule or rejects the password, with no colour', () => {
    expect(onNextPage(['Error', 'Password must be at most 20 characters.'])).toMatchObject(AT_MOST_20);
    expect(onNextPage(['Error', 'Must be at most 20 characters.'])).toMatchObject(AT_MOST_20);
    expect(onNextPage(['Example', 'Error', 'Password must be at most 20 characters.', ...MENU])).toMatchObject(
      AT_MOST_20,
    );
    expect(onNextPage(['That password is too common.', link('Go back')])).toMatchObject(VAGUE);
    expect(onNextPage(['Invalid password.'])).toMatchObject(VAGUE);
    expect(onNextPage(['Invalid password.'], { baseline: ['Current password'] }).kind).toBe('heldUp');
  });

  test('holds the phrase up with any other failure, and is bare if it gives no reason', () => {
    const bare = { kind: 'heldUp', isBare: true };
    expect(onNextPage(['403 Forbidden', 'You are not allowed to access this resource.'])).toMatchObject(bare);
    expect(onNextPage([], { status: 500 })).toMatchObject(bare);
    expect(onNextPage(['Welcome'], { status: 403 })).toMatchObject(bare);
    expect(onNextPage(['Server error', 'An email has been sent to our staff.'])).toMatchObject(bare);
    expect(onNextPage(['Database error', 'A query has failed.', ...MENU])).toMatchObject(bare);
    expect(onNextPage(['Forbidden', 'The CSRF check failed.'], { status: 403 })).toMatchObject({
      ...bare,
      isBare: false,
    });
    expect(onNextPage(['Your session has expired.', 'Log in'], { fields: LOG_IN }).kind).toBe('heldUp');
  });

  test('is accepted where words of failure are only in its menus, headings and help', () => {
    const help = [
      'You must not edit this page.',
      'A password must be at most 20 characters.',
      'Weak passwords',
      'Errors',
    ];
    expect(onNextPage(['Dashboard', 'Error handling', link('Error log'), ...MENU, ...help, red('3')])).toEqual(
      BY_ABSENCE,
    );
    expect(onNextPage(['Projects', 'You do not have any projects yet.', link('New'), link('Log out')])).toEqual(
      BY_ABSENCE,
    );
    expect(onNextPage(['This topic does not exist yet', ...MENU.map((text) => link(text))])).toEqual(BY_ABSENCE);
    const logIn = [
      'Log in',
      'Email',
      'Password',
      'I am not a robot',
      'Forgot your password?',
      "Can't log in?",
      link('Lost password'),
    ];
    expect(onNextPage(logIn, { fields: LOG_IN })).toEqual(BY_ABSENCE);
  });

  test('is accepted on its words', () => {
    expect(onNextPage(['Welcome'])).toEqual(BY_WORDS);
    expect(onNextPage(['Your account has been created.', 'You can log in now.', ...MENU])).toEqual(BY_WORDS);
    expect(onNextPage([...MENU, alert('Your password has been changed.')])).toEqual(BY_WORDS);
  });

  test('is accepted under a notice of success in unknown words, and where it shows only an address', () => {
    expect(onNextPage([green('One more user aboard the ship.')])).toEqual(BY_NOTICE);
    expect(onNextPage(['somebody@shop.example'])).toEqual(BY_ABSENCE);
  });

  test('is no refusal where it has only good news beside a rule', () => {
    const lines = ['Your account has been created.', 'A password must be at most 20 characters.'];
    expect(onNextPage(lines).kind).toBe('unknown');
    expect(onNextPage([lines[0], red(lines[1])])).toMatchObject(AT_MOST_20);
  });

  test('is accepted on good news of the password in the style of an error, if the server has led there', () => {
    const news = red('Your password has been changed.');
    expect(onNextPage([news], { isRedirected: true })).toEqual(BY_WORDS);
    expect(onNextPage([news]).kind).toBe('unknown');
    expect(onNextPage([red('Your password has not been changed.')], { isRedirected: true }).kind).toBe('heldUp');
  });

  test('has no verdict under a warning that may be its own', () => {
    expect(onNextPage(['Dashboard', ...MENU, red('An automatic update has failed.')]).kind).toBe('unknown');
    expect(onNextPage([red('Computer says nay, dear visitor.')]).kind).toBe('unknown');
  });

  test('has no verdict if it is one message in words that are not known', () => {
    expect(onNextPage(['Hold your horses, dear visitor.', link('Back')]).kind).toBe('unknown');
    expect(onNextPage(['Example', 'Sign-up', 'Pick some other user name.', link('Back')]).kind).toBe('unknown');
  });

  test('has no verdict if it asks for the password again', () => {
    for (const lines of [
      ['Step 2 of 2', 'Confirm password'],
      ['Welcome', 'Enter your password again to log in'],
    ])
      expect(onNextPage(lines, { fields: [field('again')] })).toEqual({ kind: 'unknown', keepsEntries: false });
  });

  test('in a language with no file, is accepted only with content of its own and no sign of an error', () => {
    const content = 'Nyumbani Habari Picha Wasifu Mipangilio Msaada Marafiki Ujumbe Vikundi'.split(' ');
    const inSwahili = (lines, status) => onNextPage(lines, { lang: 'sw', status });
    expect(inSwahili(content)).toEqual(BY_ABSENCE);
    expect(inSwahili(content, 422).kind).toBe('unknown');
    expect(inSwahili([...content, red('Hitilafu')]).kind).toBe('unknown');
    expect(inSwahili(['Nenosiri halikubaliki.']).kind).toBe('unknown');
  });
});

describe('a pasted message', () => {
  const paste = (text) => judgePasted(text, SHAPE, languagesFor(text));

  test('teaches the rule that it names', () => {
    const { rules, objection } = AT_MOST_20;
    expect(paste('Error\nPasswords may have at most 20 characters.')).toMatchObject({ rules, objection });
    expect(paste('At most 20 characters')).toMatchObject({ rules, objection });
  });

  test("is vague if it names none, or only another field's", () => {
    expect(paste('')).toEqual({ rules: [], objection: { isVague: true } });
    for (const sentence of ['Nope.', 'The user name may have at most 20 characters.'])
      expect(paste(sentence)).toEqual({ rules: [], objection: { sentence, isVague: true } });
  });
});
