import { readFileSync } from 'node:fs';
import { readForms, visitForms } from './corpus.js';
import { broken } from './stated-rule.js';

const CORRECTIONS = JSON.parse(readFileSync(new URL('label-corrections.json', import.meta.url), 'utf8'));

/**
 * For each page that states rules: what 20 default fills break, what they break when no hint is read, and any maximum
 * that was read but not stated.
 */
export async function measureHints() {
  const results = await visitForms(readForms('rules'), ({ input }) => {
    const {
      findGroup,
      loadWordsAt,
      readPage,
      gatherStatement,
      sitePolicy,
      generate,
      DEFAULT_RECIPE,
      randomFrom,
      words,
    } = window.bundled;
    const field = document.querySelectorAll('input')[input];
    loadWordsAt(field);
    const page = readPage(gatherStatement(findGroup(field)));
    const list = { id: 'eff-long', words: words.trim().split('\n'), fitForDice: true };
    const fill = (sources) => {
      const request = {
        recipe: DEFAULT_RECIPE,
        list,
        policy: sitePolicy(sources),
        floor: 64,
        addCapitalAndDigit: true,
      };
      return generate(request, 20, randomFrom(crypto)).phrases.map(({ text }) => text);
    };
    return {
      hints: page.hints.rules,
      quoted: page.hints.notices.flatMap(({ sentence }) => sentence ?? []),
      texts: fill({ page }),
      blind: fill({ page: { attributes: page.attributes } }),
    };
  });
  return results.map(({ result: { hints, quoted, texts, blind }, ...entry }) => {
    const rule = { ...entry.rule, ...CORRECTIONS[entry.file]?.rule };
    const breaksOf = (fills) =>
      fills.length === 0 ? ['no phrase'] : [...new Set(fills.flatMap((text) => broken(rule, text)))];
    const max = hints.find(({ kind }) => kind === 'maxLength')?.value;
    return {
      ...entry,
      hints,
      quoted,
      breaks: breaksOf(texts),
      breaksUnread: breaksOf(blind),
      unstatedMax: max === rule.maxLength ? undefined : max,
    };
  });
}
