import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chooseLanguages } from '../../lib/rules/language/choose';
import { ANSWER_MEANINGS, FORM_MEANINGS, MEANINGS } from '../../lib/rules/language/language';
import { expandPhrases } from '../../lib/rules/language/phrases';
import { isFormMeaning, judgeLabel, judgeRules, rowsOf } from '../support/judge-wording.js';
import { INDEX, LANGUAGES, languagesFor, read } from '../support/languages.js';

const FORTY =
  'en de fr es pt it nl pl ru uk cs sk sl hr sr bg ro hu el tr sv da no fi et lt lv ca ar he fa hi bn th vi id ms ja ko zh';

test('each of the forty languages has a file', () => {
  expect(Object.keys(LANGUAGES)).toEqual(expect.arrayContaining(FORTY.split(' ')));
});

test('a pattern stands for each of its alternatives, without case or accents', () => {
  expect(expandPhrases(['Mot de passe|lettre(|s)', 'a(b(c|d)|É) f*'])).toEqual([
    ...['mot de passe', 'lettre', 'lettres'],
    ...['abc f*', 'abd f*', 'ae f*'],
  ]);
});

test('a text loads English, the language that its page names and the one that it is in', () => {
  const chosen = (lang, text) => chooseLanguages(INDEX, { lang, text });
  expect(chosen('en-GB', 'Your password must have at least 8 characters, with a capital letter')).toEqual(['en']);
  expect(chosen('fi', '')).toEqual(['fi', 'en']);
  expect(chosen('en', 'Ο κωδικός πρέπει να έχει τουλάχιστον 8 χαρακτήρες')).toEqual(['en', 'el']);
});

describe.each(Object.entries(LANGUAGES))('%s', (code, language) => {
  const rows = rowsOf(readFileSync(new URL(`${code}.tsv`, import.meta.url), 'utf8'));

  test('its file names only meanings that exist, in patterns that are well formed', () => {
    expect(MEANINGS).toEqual(expect.arrayContaining(Object.keys(language.rules)));
    expect(FORM_MEANINGS).toEqual(expect.arrayContaining(Object.keys(language.forms)));
    expect(Object.keys(language.answers)).toEqual(ANSWER_MEANINGS);
    const patterns = ['rules', 'forms', 'answers', 'numbers', 'symbols'].flatMap((key) =>
      Object.values(language[key]).flat(),
    );
    const isBroken = (pattern) => pattern.split('(').length !== pattern.split(')').length || /[?\\[\]]/.test(pattern);
    expect(patterns.filter(isBroken)).toEqual([]);
  });

  const wordings = rows.filter(([meaning]) => !isFormMeaning(meaning));
  const misreadWith = (lang) =>
    wordings
      .map(([rule, text]) => ({ text, rule, ...judgeRules(read(text, { lang }), rule) }))
      .filter(({ right }) => !right);

  test('its wordings are read as their rules', () => {
    expect(wordings.length).toBeGreaterThan(50);
    expect(misreadWith(code)).toEqual([]);
  });

  test('on a page that claims to be in English, 97% still are, and none weakens a password', () => {
    const misread = misreadWith('en');
    expect(misread.length / wordings.length, JSON.stringify(misread)).toBeLessThanOrEqual(0.03);
    expect(misread.filter(({ weakens }) => weakens)).toEqual([]);
  });

  test('its labels, headings and buttons are taken for what they mean', () => {
    const labels = rows.filter(([meaning]) => isFormMeaning(meaning));
    expect(labels.length).toBeGreaterThan(5);
    expect(labels.filter(([meaning, text]) => !judgeLabel(text, meaning, languagesFor(text, code)))).toEqual([]);
  });
});
