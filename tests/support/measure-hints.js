import { readFileSync } from 'node:fs';
import { DATA, readForms, visitForms } from './corpus.js';
import { broken } from './stated-rule.js';

/** For each page that states rules: what 20 default fills break, and any maximum that was read but not stated. */
export async function measureHints() {
  const results = await visitForms(readForms('rules'), ({ input }) => {
    const { groupOf, readStatement, statementOf, sitePolicy, generate, DEFAULT_RECIPE, randomFrom, words } =
      window.bundled;
    const sources = readStatement(statementOf(groupOf(document.querySelectorAll('input')[input])));
    const policy = sitePolicy({ ...sources, knownRules: '' });
    const list = { id: 'eff-long', words: words.trim().split('\n'), fitForDice: true };
    const { phrases } = generate(
      { recipe: DEFAULT_RECIPE, list, policy, floor: 35, addCapitalAndDigit: true },
      20,
      randomFrom(crypto),
    );
    return { hints: sources.hints.rules, texts: phrases.map(({ text }) => text) };
  });
  return results.map(({ result: { hints, texts }, ...entry }) => {
    const max = hints.find(({ kind }) => kind === 'maxLength')?.value;
    return {
      ...entry,
      hints,
      breaks: texts.length === 0 ? ['no phrase'] : [...new Set(texts.flatMap((text) => broken(entry.rule, text)))],
      unstatedMax: max !== entry.rule.maxLength && !statesElsewhere(entry.file, max) ? max : undefined,
    };
  });
}

/** The labels cover one hint a page. This is a maximum in an error message that they leave out. */
function statesElsewhere(file, max) {
  return readFileSync(`${DATA}/forms/${file}`, 'utf8').includes(`Less than ${max + 1} characters`);
}
