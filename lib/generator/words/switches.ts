import { cached } from '../../rules/cached';
import { ANYTHING, type CharSet, isSubset, LETTERS, overlaps, without } from '../../rules/charset';
import type { Rule } from '../../rules/rule';
import type { WordList } from '../../wordlists/wordlist';
import { type Recipe, separatorText } from '../recipe';

/** QWERTZ swaps y and z. AZERTY moves a, q, w, z and m, and every digit and symbol is elsewhere or needs Shift. */
const SAME_LETTERS = without(LETTERS, 'aqwyzmAQWYZM');
const SAME_KEYS = `${SAME_LETTERS} `;

/** Whether a text is typed with the same keys on QWERTY, QWERTZ and AZERTY. */
export function hasSameKeys(text: string): boolean {
  return isSubset(text, SAME_KEYS);
}

const filtered = new WeakMap<readonly string[], Map<string, WordList>>();

/** The list with the words that the recipe's switches rule out excluded, so that they are neither drawn nor counted. */
export function filteredList(list: WordList, { onlyAToZ, sameKeys, nothingEmbarrassing }: Recipe): WordList {
  if (!onlyAToZ && !sameKeys && !nothingEmbarrassing) return list;
  const known = cached(filtered, list.words, () => new Map());
  return cached(known, [onlyAToZ, sameKeys, nothingEmbarrassing].join(), () => {
    const unwanted = new Set([...(list.excluded ?? []), ...(nothingEmbarrassing ? (list.embarrassing ?? []) : [])]);
    const isHardToType = (word: string): boolean =>
      (onlyAToZ && /[^a-zA-Z]/.test(word)) || (sameKeys && !hasSameKeys(word));
    return { ...list, excluded: list.words.filter((word) => unwanted.has(word) || isHardToType(word)) };
  });
}

/** The recipe without the characters that move between keyboards, if it asks for the same keys. */
export function onSameKeys(recipe: Recipe): Recipe {
  if (!recipe.sameKeys) return recipe;
  const keepsSeparator = recipe.separator !== 'random' && hasSameKeys(separatorText(recipe));
  return { ...recipe, separator: keepsSeparator ? recipe.separator : 'space', digit: 'off', symbol: false };
}

/** Rules out every character that moves between keyboards, but for those without which the site would refuse. */
export function sameKeysRule(rules: Rule[]): Rule {
  const hasLetter = (chars: CharSet): boolean => overlaps(chars, SAME_LETTERS);
  const needed = rules.flatMap((rule) => {
    if (rule.kind === 'required' || rule.kind === 'first' || rule.kind === 'last')
      return hasLetter(rule.chars) ? [] : rule.chars;
    if (rule.kind !== 'someOf') return [];
    const lacking = Math.max(0, rule.count - rule.classes.filter(hasLetter).length);
    return rule.classes.filter((chars) => !hasLetter(chars)).slice(0, lacking);
  });
  return { kind: 'forbidden', chars: without(ANYTHING, SAME_KEYS + needed.join('')), origin: 'user' };
}
