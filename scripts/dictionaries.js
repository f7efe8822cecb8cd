import { readFileSync } from 'node:fs';
import { adjacencyGraphs, dictionary as common } from '@zxcvbn-ts/language-common';
import { dictionary as english } from '@zxcvbn-ts/language-en';

/**
 * How many of the commonest entries are kept. The rare ones are most of the size, and save an attacker the least.
 * @type {Record<string, number>}
 */
const KEPT = { 'commonWords-en': 40_000, 'lastnames-en': 10_000, 'wikipedia-en': 15_000 };
const NO_LETTER = 26;
/** How much a letter's chance rests on the two letters before it, on the one before it, and on vowels alone. */
const TRUST = { two: 0.5, one: 0.2, vowels: 0.3 };

const VOWELS = [...'aeiouy'].map((vowel) => Number.parseInt(vowel, 36) - 10);
/**
 * What languages without a list share with the rest: vowels and consonants take turns.
 * @type {(before: number, last: number, letter: number) => number}
 */
const byVowels = (before, last, letter) => {
  const vowelChance = VOWELS.includes(last) ? 0.2 : VOWELS.includes(before) ? 0.55 : 0.8;
  return VOWELS.includes(letter) ? vowelChance / VOWELS.length : (1 - vowelChance) / (NO_LETTER - VOWELS.length);
};

/** @param {string} file */
const readList = (file) => readFileSync(new URL(`../wordlists/${file}`, import.meta.url), 'utf8');

/**
 * How letters follow each other in these sets of words, without accents. Every set weighs about the same.
 * @param {string[][]} sets
 * @returns {import('../lib/rating/human-text').LetterOdds}
 */
function countLetters(sets) {
  const contexts = Array.from({ length: NO_LETTER + 1 }, (_, letter) => letter);
  const empty = () => Array(NO_LETTER).fill(0);
  const [none, one, two] = [empty(), contexts.map(empty), contexts.map(() => contexts.map(empty))];
  for (const words of sets) {
    const weight = Math.min(1, 2000 / words.length);
    // Words are run together in a scattered order, as they are in a sentence without spaces.
    const joined = words.map((_, at) => (at % 3 ? '' : ' ') + words[(at * 7919) % words.length]).join('');
    let [before, last] = [NO_LETTER, NO_LETTER];
    for (const char of joined.normalize('NFD').replace(/\p{M}/gu, '')) {
      const letter = /[a-z]/.test(char) ? Number.parseInt(char, 36) - 10 : NO_LETTER;
      if (letter !== NO_LETTER)
        for (const counts of [none, one[last], two[before]?.[last]]) if (counts) counts[letter] += weight;
      [before, last] = [letter === NO_LETTER ? NO_LETTER : last, letter];
    }
  }
  /**
   * A context that was seldom seen leans on the shorter one.
   * @type {(counts?: number[], shorter?: number[]) => number[]}
   */
  const share = (counts = [], shorter = []) => {
    const total = counts.reduce((sum, count) => sum + count);
    return counts.map((count, letter) => (count + 10 * (shorter[letter] ?? 1 / NO_LETTER)) / (total + 10));
  };
  const alone = share(none);
  return contexts.map((before) =>
    contexts.map((last) => {
      const paired = share(one[last], alone);
      return share(two[before]?.[last], paired).map((chance, letter) => {
        const shorter = TRUST.one * (paired[letter] ?? 0) + TRUST.vowels * byVowels(before, last, letter);
        return Math.round(2000 * (TRUST.two * chance + shorter));
      });
    }),
  );
}

/**
 * What the check page rates with. zxcvbn's own copy of EFF's list is left out: Wordroll counts a list's words itself.
 * @returns {import('../lib/rating/rate').Dictionaries}
 */
export function readDictionaries() {
  const all = Object.entries({ 'passwords-common': common['passwords-common'], ...english });
  const dictionary = Object.fromEntries(all.map(([name, words]) => [name, words.slice(0, KEPT[name])]));
  /** @type {{ id: string }[]} */
  const catalogue = JSON.parse(readList('catalogue.json'));
  const lists = catalogue.map(({ id }) => readList(`${id}.txt`).split('\n'));
  const names = Object.entries(dictionary).flatMap(([name, words]) => (name.includes('names') ? [words] : []));
  return { dictionary, graphs: adjacencyGraphs, letterOdds: countLetters([...lists, ...names]) };
}
