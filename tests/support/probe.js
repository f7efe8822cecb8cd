// What the corpus measurements and the benchmarks call inside a page.
export { generate } from '../../lib/generator/generate';
export { randomFrom } from '../../lib/generator/random';
export { DEFAULT_RECIPE } from '../../lib/generator/recipe';
export { describe } from '../../lib/page/describe-field';
export { statementOf } from '../../lib/page/field-rules';
export { groupOf, wantsPhrase } from '../../lib/page/fields';
export { hintPassages } from '../../lib/page/hint-text';
export { mayHoldPassword } from '../../lib/page/password-field';
export { sectionOf } from '../../lib/page/section';
export { weigh } from '../../lib/page/signals';
export { default as knownSites } from '../../lib/rules/known-sites.json';
export { readPasswordRules } from '../../lib/rules/password-rules';
export { sitePolicy } from '../../lib/rules/sources';
export { readStatement } from '../../lib/rules/statement';
export { default as words } from '../../wordlists/eff-long.txt?raw';
