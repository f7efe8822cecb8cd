import type { Capitals } from '../generator/recipe';
import { countBits } from '../generator/strength';
import { CASINGS, type Casing } from '../generator/words/capitals';
import { LARGEST_NUMBER } from '../generator/words/layout';
import { indexSpelling } from '../generator/words/spelling';
import { hasSameKeys } from '../generator/words/switches';
import { findUsableWords, type UsableWords } from '../generator/words/usable-words';
import { ALPHANUMERIC, COMMON_SYMBOLS, DIGITS, isSubset, LOOK_ALIKES, overlaps, PUNCTUATION } from '../rules/charset';
import { foldRules } from '../rules/limits';
import { type WordList, withEveryEntry } from '../wordlists/wordlist';
import { chanceOfLength, RARE } from './chance';
import type { Split } from './split';
import type { Word } from './word-index';

/** A split that the generator or dice could have made. */
export interface Draw extends Split {
  /** Those of its recipe, without any limit. */
  bits: number;
  /** What a limit that shows in the words takes off. */
  limitBits: number;
  /** Its words are too short for a free draw, and no site's limit explains that. */
  isTooShort: boolean;
}

const UNLIMITED = foldRules([]);
const MOST_BETWEEN_WORDS = 4;
/** The generator's switches that show in the words. */
const SWITCHES = [(word: string): boolean => /^[a-z]+$/.test(word), hasSameKeys];
const switchShares = new WeakMap<WordList, number[]>();

/** The style with the fewest bits that writes the words as they stand. */
function findCapitals(words: Word[]): { style: Capitals; bits: number } | undefined {
  const areAll = (casing: Casing, but = -1): boolean =>
    words.every(({ casings }, at) => at === but || casings.includes(casing));
  const isLone = (casing: Casing, at: number): boolean => !!words[at]?.casings.includes(casing) && areAll('plain', at);
  const isFlipped = ({ casings }: Word): boolean => CASINGS.coinFlip.some((casing) => casings.includes(casing));
  if (areAll('plain')) return { style: 'none', bits: 0 };
  if (isLone('title', 0)) return { style: 'first', bits: 0 };
  if (areAll('title')) return { style: 'each', bits: 0 };
  if (areAll('upper')) return { style: 'all', bits: 0 };
  if (words.some((_, at) => isLone('upper', at))) return { style: 'oneWord', bits: Math.log2(words.length) };
  return words.every(isFlipped) ? { style: 'coinFlip', bits: words.length } : undefined;
}

/** A recipe adds one digit or a closing number, and one symbol. Any more may be a person's, such as a year. */
function countExtras(extras: string[], hasMarks: boolean): number {
  const ending = extras.at(-1) ?? '';
  const digits = extras.join('').replace(/\D/g, '');
  const symbols = extras.map((some) => some.replace(/\d/g, '').slice(0, hasMarks ? -1 : undefined)).join('');
  // A single digit comes before any symbol, so one that comes after is a number.
  const isNumber = /^\D*[1-9]\d\d?$|^\D+[1-9]$/.test(ending);
  const digitChoices = isNumber ? LARGEST_NUMBER : digits.length === 1 ? DIGITS.length : 1;
  const symbolChoices = overlaps(symbols, COMMON_SYMBOLS) ? COMMON_SYMBOLS.length : 1;
  return Math.log2(digitChoices * symbolChoices) + (hasMarks ? extras.length * Math.log2(PUNCTUATION.length) : 0);
}

/** A tail has letters and digits without look-alikes, in the cases that the site takes, and any symbol that it demands. */
function countTail(tail: string, style: Capitals): number | undefined {
  const wrongCase = { none: /[A-Z]/, all: /[a-z]/, each: /\0/ }[style as string];
  if (!wrongCase || wrongCase.test(tail) || overlaps(tail, LOOK_ALIKES)) return undefined;
  const plain = [...ALPHANUMERIC].filter((char) => !LOOK_ALIKES.includes(char) && !wrongCase.test(char));
  return tail.length * Math.log2(new Set([...plain, ...tail]).size);
}

/** The words that the generator draws from in this format, if they hold the split's, or else those that dice do. */
function findPool(
  { list, lead, words, extras, separator }: Split,
  style: Capitals,
  marks: string,
): UsableWords | undefined {
  const sift = (source: WordList, separators: string[]): UsableWords => {
    const spelling = indexSpelling(source, style);
    return findUsableWords(spelling, UNLIMITED, marks || separator.charAt(0) || spelling.units.initial, separators);
  };
  const generated = sift(list, [separator, ...marks]);
  if (words.every(({ text, place }) => generated.byLength[text.length]?.includes(place))) return generated;
  // Dice add no digit or symbol, though their user may at the end.
  if (lead || extras.slice(0, -1).some(Boolean)) return undefined;
  const rolled = sift(withEveryEntry(list), []);
  // Where words can run into each other, nearly any text is a string of the shortest ones.
  return separator || rolled.size === list.words.length ? rolled : undefined;
}

/** Undefined where no format of Wordroll's gives this split. */
export function countDraw(split: Split): Draw | undefined {
  const { list, lead, words, extras, separator, tail } = split;
  const hasMarks = !separator && extras.every((some) => /\D/.test(some));
  const between = extras.slice(0, -1).join('').length - (hasMarks ? words.length - 1 : 0);
  const capitals = between <= MOST_BETWEEN_WORDS && findCapitals(words);
  if (!capitals) return undefined;
  const tailBits = tail ? countTail(tail, capitals.style) : 0;
  const pool = tailBits !== undefined && findPool(split, capitals.style, hasMarks ? PUNCTUATION : '');
  if (!pool) return undefined;

  const bits =
    countBits({ kind: 'list', words: words.length, listSize: pool.size }) +
    (pool.caseShows ? capitals.bits : 0) +
    countExtras(extras.with(0, lead + extras[0]), hasMarks) +
    tailBits;
  const letters = words.reduce((sum, { text }) => sum + text.length, 0);
  const byLength = chanceOfLength(pool, words.length, letters) || 1;
  const shares = switchShares.get(list) ?? SWITCHES.map((keeps) => list.words.filter(keeps).length / list.words.length);
  switchShares.set(list, shares);
  const bySwitch = shares.map((share, which) =>
    words.every(({ place }) => SWITCHES[which]?.(list.words[place] as string)) ? share ** words.length : 1,
  );
  // The switch for the same keys writes spaces, so with those it takes less to believe in it.
  const telling = bySwitch.filter((share) => share < (separator === ' ' ? 3 * RARE : RARE));
  // Only a site's limit leads to a tail, so there the length counts however usual it is.
  const limits = [tail || byLength < RARE ? byLength : 1, Math.min(1, ...telling)];
  // Dice know no limit. Spaces, and words of one or two letters, are the marks of a sentence.
  const mayBeFitted =
    isSubset(separator, PUNCTUATION) && !words.some(({ isExcluded, text }) => isExcluded || text.length < 3);
  const limitBits = limits.reduce((sum, share) => sum - Math.log2(share), 0);
  return { ...split, bits, limitBits: Math.min(bits, limitBits), isTooShort: byLength < RARE && !mayBeFitted };
}
