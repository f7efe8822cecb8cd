import { adjacencyGraphs, dictionary as common } from '@zxcvbn-ts/language-common';
import { dictionary as english } from '@zxcvbn-ts/language-en';

/**
 * How many of the commonest entries are kept. The rare ones are most of the size, and save an attacker the least.
 * @type {Record<string, number>}
 */
const KEPT = { 'commonWords-en': 40_000, 'lastnames-en': 10_000, 'wikipedia-en': 15_000 };

/**
 * What the check page gives zxcvbn. Its own copy of EFF's list is left out: Wordroll counts the words of a list itself.
 * @returns {import('../lib/rating/patterns').Dictionaries}
 */
export function readDictionaries() {
  const all = Object.entries({ 'passwords-common': common['passwords-common'], ...english });
  const kept = all.map(([name, words]) => [name, words.slice(0, KEPT[name])]);
  return { dictionary: Object.fromEntries(kept), graphs: adjacencyGraphs };
}
