import { expect, test } from 'vitest';
import { shapeOf } from '../../../lib/rules/refusal/answer';
import { judge } from '../../../lib/rules/refusal/judge';
import { languagesFor } from '../../support/languages.js';

const FIELDS = [
  { key: 'password', isPassword: true, isInvalid: false, hasValue: false },
  { key: 'email', isPassword: false, isInvalid: false, hasValue: true },
];
const LAST = { shape: shapeOf('mousy-retold-remorse-strudel'), fields: ['password'], baseline: [], isSent: true };
const verdictOn = (text, lang) =>
  judge({ lang, fields: FIELDS, lines: [{ text }] }, LAST, languagesFor(text, lang), false);

test.each([
  ['fi', 'Salasana on väärä.', 'refused'],
  ['uk', 'Цей пароль невірний.', 'refused'],
  ['lt', 'Slaptažodis neteisingas.', 'refused'],
  ['lv', 'Parole ir nekorekta.', 'refused'],
  ['lt', 'El. pašto adresas neteisingas.', 'otherError'],
])('%s: "%s", with no style of an error, is judged %s', (lang, text, kind) => {
  expect(verdictOn(text, lang).kind).toBe(kind);
});

test('"just add a number" is learnt as a demand, and not as a PIN', () => {
  expect(verdictOn('Your password is nearly there. Just add a number.', 'en').rules).toMatchObject([
    { kind: 'required', chars: '0123456789', count: 1 },
  ]);
});
