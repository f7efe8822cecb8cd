import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { toShape } from '../../lib/rules/refusal/answer';
import { judge } from '../../lib/rules/refusal/judge';
import { rowsOf } from '../support/judge-wording.js';
import { LANGUAGES, languagesFor } from '../support/languages.js';

const ROWS = rowsOf(readFileSync(new URL('answers.tsv', import.meta.url), 'utf8'));
const LAST = { shape: toShape('Mousy-retold-remorse-strudel7'), fields: ['new'], baseline: [], isSent: true };
const FORM = [
  { key: 'email', isPassword: false, isInvalid: false, hasValue: true },
  { key: 'new', isPassword: true, isInvalid: false, hasValue: false },
];

test.each(Object.keys(LANGUAGES))('%s: answers are judged by their words, above the form and alone', (lang) => {
  const rows = ROWS.filter(([code]) => code === lang);
  expect(new Set(rows.map(([, verdict]) => verdict))).toEqual(new Set(['accepted', 'refused', 'heldUp']));
  for (const fields of [FORM, []]) {
    const findVerdict = (text) =>
      judge({ lang, fields, lines: [{ text }] }, LAST, languagesFor(text, lang), false).kind;
    expect(rows.map(([, , text]) => [lang, findVerdict(text), text])).toEqual(rows);
  }
});
