// What the worker does for a page, with every language's file built in.
import { sampleAt, setFormWords } from '../../lib/page/detect/form-words';
import { chooseLanguages } from '../../lib/rules/language/choose';
import { compileFormWords } from '../../lib/rules/language/form-patterns';
import { readStatement, sampleStatement } from '../../lib/rules/read/statement';

const { files, index } = JSON.parse(LANGUAGE_FILES);
const languagesFor = (sample) => chooseLanguages(index, sample).map((code) => files[code]);

export const loadWordsAt = (field) => setFormWords(compileFormWords(languagesFor(sampleAt(field))));
export const readPage = (statement) => readStatement(statement, languagesFor(sampleStatement(statement)));
