import { buildIndex, chooseLanguages } from '../../lib/rules/language/choose';
import { readHints } from '../../lib/rules/read/prose/read';
import { readLanguages } from '../../scripts/languages.js';

export const LANGUAGES = readLanguages();
export const INDEX = buildIndex(LANGUAGES);

/** The languages that the worker would load for a text. */
export const languagesFor = (text, lang = '') => chooseLanguages(INDEX, { lang, text }).map((code) => LANGUAGES[code]);

/** A text beside a password field, as the product reads it. */
export const read = (text, { lang, distant, ...rest } = {}) =>
  readHints([{ text, distant }], { languages: languagesFor(text, lang), ...rest });
