// What the worker does for a page, with every language's file built in.
import { sampleAt, setFormWords } from '../../lib/page/detect/form-words';
import { chooseLanguages } from '../../lib/rules/language/choose';
import { formPatternsOf } from '../../lib/rules/language/form-patterns';
import { readStatement, sampleOf } from '../../lib/rules/read/statement';

const { files, index } = JSON.parse(LANGUAGE_FILES);
const languagesFor = (sample) => chooseLanguages(index, sample).map((code) => files[code]);

export const loadWordsAt = (field) => setFormWords(formPatternsOf(languagesFor(sampleAt(field))));
export const readPage = (statement) => readStatement(statement, languagesFor(sampleOf(statement)));
