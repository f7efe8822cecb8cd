// What the corpus measurements and the benchmarks call inside a page.
export { generate } from '../../lib/generator/generate';
export { randomFrom } from '../../lib/generator/random';
export { DEFAULT_RECIPE } from '../../lib/generator/recipe';
export { describe } from '../../lib/page/detect/describe-field';
export { gatherStatement } from '../../lib/page/detect/field-rules';
export { findGroup, wantsPhrase } from '../../lib/page/detect/group';
export { hintPassages } from '../../lib/page/detect/hint-text';
export { mayHoldPassword } from '../../lib/page/detect/password-field';
export { findSection } from '../../lib/page/detect/section';
export { weigh } from '../../lib/page/detect/signals';
export { default as knownSites } from '../../lib/rules/read/known-sites.json';
export { readPasswordRules } from '../../lib/rules/read/password-rules';
export { readPattern } from '../../lib/rules/read/pattern/read';
export { sitePolicy } from '../../lib/rules/sources';
export { default as words } from '../../wordlists/eff-long.txt?raw';
export { loadWordsAt, readPage } from './page-languages.js';
