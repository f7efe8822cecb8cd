import type { WordList } from '../wordlists/wordlist';
import { chanceOfFewer, RARE } from './chance';
import type { Doubt } from './rating';
import type { Split } from './split';

/** The examples of xkcd, Reinhold, the EFF, Wikipedia and The Intercept, which were random once. */
const FAMOUS = [
  'correct horse battery staple',
  'cleft cam synod lacy yr',
  'panoramic nectar precut smith',
  'dobbs bella bump flash',
  'easel venom aver flung',
  'conjoined sterling securely chitchat',
  'rice immorally worrisome shopping',
  'cap liz donna demon',
  'bang vivo thread duct',
  'brig alert rope welsh',
];
/** Fewer words than this are often in order by chance. People seldom sort backwards, so that takes more. */
const FEWEST_IN_ORDER = { forwards: 5, backwards: 7 };
const { compare } = new Intl.Collator('en');

/** Whether a text holds a famous example, in any case and with anything between its words. */
export function isFamous(text: string): boolean {
  const toLetters = (words: string): string => words.toLowerCase().replace(/[^a-z]/g, '');
  return FAMOUS.some((example) => toLetters(text).includes(toLetters(example)));
}

function isOrdered({ list, words }: Split): boolean {
  const places = words.map(({ place }) => place);
  const stretch = (Math.max(...places) - Math.min(...places) + 1) / list.words.length;
  const areNeighbours = words.length * stretch ** (words.length - 1) < RARE / 4;
  const runs = (direction: number): boolean =>
    words.slice(1).every(({ text }, at) => direction * compare(text, words[at]?.text ?? '') >= 0);
  const isForwards = words.length >= FEWEST_IN_ORDER.forwards && runs(1);
  return areNeighbours || isForwards || (words.length >= FEWEST_IN_ORDER.backwards && runs(-1));
}

function isRepetitive({ list, words }: Split): boolean {
  const repeats = words.length - new Set(words.map(({ place }) => place)).size;
  const pairs = (words.length * (words.length - 1)) / 2;
  return 1 - chanceOfFewer(repeats, pairs / list.words.length) < RARE;
}

/** Spoken words keep their ranks. Names, passwords and series such as the months come after the commonest of them. */
function mergeRanks(dictionary: Record<string, string[]>): Map<string, number> {
  // zxcvbn has no word of one letter.
  const ranks = new Map(Object.entries({ a: 0, i: 0 }));
  for (const [name, words] of Object.entries(dictionary)) {
    words.forEach((word, place) => {
      const rank = name.startsWith('commonWords') ? place : 500 + 10 * place;
      ranks.set(word, Math.min(rank, ranks.get(word) ?? rank));
    });
  }
  return ranks;
}

/** For each word, the share of the list's words of its length that are at least as common. */
function rankWords({ words }: WordList, ranks: Map<string, number>): Float64Array {
  const shares = new Float64Array(words.length).fill(1);
  const byLength: { place: number; rank: number }[][] = [];
  words.forEach((word, place) => {
    byLength[word.length] ??= [];
    byLength[word.length]?.push({ place, rank: ranks.get(word.toLowerCase().replace(/'\w+$/, '')) ?? Infinity });
  });
  // Short words are commoner, and a site's limit favours them, so each is compared with its like.
  byLength.forEach((peers) => {
    const known = peers.filter(({ rank }) => rank < Infinity).sort((a, b) => a.rank - b.rank);
    for (const [at, { place }] of known.entries()) shares[place] = (at + 1) / peers.length;
  });
  return shares;
}

/** Makes the test for what a person does with a list's words and chance hardly ever does. */
export function createDoubtFinder(dictionary: Record<string, string[]>): (split: Split) => Doubt | undefined {
  const ranks = mergeRanks(dictionary);
  const ranked = new WeakMap<WordList, Float64Array>();

  const isEveryday = ({ list, words }: Split): boolean => {
    const shares = ranked.get(list) ?? rankWords(list, ranks);
    ranked.set(list, shares);
    // Fisher's method: the chance that a draw has words as common as these.
    const surprise = words.reduce((sum, { place }) => sum - Math.log(shares[place] as number), 0);
    return chanceOfFewer(words.length, surprise) < 2 * RARE;
  };

  return (split) => {
    if (isRepetitive(split)) return 'repeated';
    if (isOrdered(split)) return 'ordered';
    return isEveryday(split) ? 'everyday' : undefined;
  };
}
