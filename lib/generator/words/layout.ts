import {
  ANYTHING,
  type CharSet,
  DIGITS,
  intersect,
  isSubset,
  LETTERS,
  LOWER,
  overlaps,
  PUNCTUATION,
  pickSymbols,
  UPPER,
} from '../../rules/charset';
import { unmet } from '../../rules/demands';
import type { Cap, Limits } from '../../rules/limits';
import { isSureToPass } from '../acceptance';
import { type StringSpace, sureSlots } from '../characters/string-space';
import { type Capitals, type Recipe, separatorText } from '../recipe';

export const LARGEST_NUMBER = 999;

/** Everything about a phrase but the random choices: `lead word extras mark separator … word number trail tail`. */
export interface Layout {
  words: number;
  capitals: Capitals;
  separator: string;
  /** One of these follows every word. */
  marks: CharSet;
  /** One character of each follows a random word. */
  extras: CharSet[];
  /** False where an extra must not end the phrase. */
  extrasMayEnd: boolean;
  extrasLast?: boolean;
  number: boolean;
  /** One character of each opens and closes the phrase, where a letter may not. */
  lead: CharSet;
  trail: CharSet;
  /** Random characters after the last word. They then hold every digit and symbol that is asked for. */
  tail?: StringSpace;
}

export type WordFormat = Pick<Layout, 'words' | 'capitals' | 'separator' | 'marks'>;

export function readFormat(recipe: Recipe): WordFormat {
  const marks = recipe.separator === 'random' ? PUNCTUATION : '';
  return { words: recipe.words, capitals: recipe.capitals, separator: separatorText(recipe), marks };
}

/** Adds the digits and symbols that the recipe and the limits ask for. Undefined where the format's letters will not do. */
export function layOut(format: WordFormat, recipe: Recipe, limits: Limits): Layout | undefined {
  const { allowed, first, last } = limits;
  const shutsOut = (set: CharSet, letters: CharSet): boolean => overlaps(LETTERS, allowed) && !overlaps(letters, set);
  const number = recipe.digit === 'number' && isSubset(DIGITS, allowed) && isSubset(DIGITS, last);
  const marks = intersect(format.marks, last);
  // Spreading the format takes longer than all the rest, and hundreds of layouts are tried.
  const layout: Layout = {
    words: format.words,
    capitals: format.capitals,
    separator: format.separator,
    marks,
    extras: [],
    extrasMayEnd: true,
    extrasLast: recipe.extrasLast,
    number,
    lead: shutsOut(first, LETTERS) ? filler(first) : '',
    trail: shutsOut(last, format.capitals === 'all' ? UPPER : LOWER) && !number && !marks ? filler(last) : '',
  };
  if (marks === '' && format.marks !== '') return undefined;
  const letters = letterSlots(layout);
  if (!layout.lead && !overlaps(letters[0] as CharSet, first)) return undefined;

  for (const demands of limits.demands) {
    const slots = letters.concat(otherSlots(layout));
    layout.extras.push(...unmet(demands, slots, mayMeet).map(filler));
  }
  for (const chars of limits.inside) {
    const inner = [...letters.slice(1), ...format.separator, ...layout.extras];
    if (!inner.some((slot) => mayMeet(slot, chars))) layout.extras.push(filler(intersect(chars, allowed)));
  }
  if (layout.extras.includes('')) return undefined;

  const digits = intersect(DIGITS, allowed);
  const symbols = recipe.symbol && pickSymbols(intersect(PUNCTUATION, allowed));
  const lacks = (kind: CharSet): boolean =>
    ![...layout.extras, layout.lead, layout.trail].some((extra) => overlaps(extra, kind));
  if (recipe.digit !== 'off' && !number && digits && lacks(DIGITS)) layout.extras.push(digits);
  if (symbols && lacks(PUNCTUATION)) layout.extras.push(symbols);
  layout.extras.sort((a, b) => Number(overlaps(b, DIGITS)) - Number(overlaps(a, DIGITS)));
  const inner = notAtEnd(layout.extras, limits);
  layout.extrasMayEnd =
    format.words === 1 || layout.extras.every((extra) => isSubset(extra, last) && !overlaps(extra, inner));
  const isExceeded = ({ chars, count }: Cap): boolean =>
    [...letters, ...otherSlots(layout)].filter((slot) => isSubset(slot, chars)).length > count;
  return limits.atMost.some(isExceeded) ? undefined : layout;
}

/** The classes that extras are there to put inside a phrase, and the space, which many sites trim from the end. */
export function notAtEnd(extras: CharSet[], { inside }: Limits): CharSet {
  return ` ${inside.filter((chars) => extras.some((extra) => overlaps(extra, chars))).join('')}`;
}

function filler(set: CharSet): CharSet {
  return intersect(DIGITS, set) || pickSymbols(set);
}

/** Words are likely, though not sure, to hold some of any letters that are asked for. Redrawing sees to the rest. */
function mayMeet(slot: CharSet, demand: CharSet): boolean {
  return [LOWER, UPPER, LETTERS].includes(slot) ? overlaps(slot, demand) : isSubset(slot, demand);
}

/** The classes of the first and last letter of each ordinary word, the phrase's first letter first. */
function letterSlots({ capitals, words }: WordFormat): CharSet[] {
  const initial = { none: LOWER, first: UPPER, each: UPPER, all: UPPER, oneWord: LETTERS, coinFlip: LETTERS }[capitals];
  const uppers = { none: 0, first: 0, each: words - 1, all: 2 * words - 1, oneWord: 1, coinFlip: 0 }[capitals];
  const unknown = capitals === 'coinFlip' ? words - 1 : 0;
  const lowers = 2 * words - 1 - uppers - unknown;
  return [initial].concat(Array(uppers).fill(UPPER), Array(unknown).fill(LETTERS), Array(lowers).fill(LOWER));
}

/** The class of every character that is not part of a word. The number counts as its one certain digit. */
export function otherSlots({ words, separator, marks, extras, number, lead, trail, tail }: Layout): CharSet[] {
  const between: CharSet[] = separator ? separator.repeat(words - 1).split('') : [];
  const singles = [...extras, lead, trail, number ? DIGITS : ''].filter(Boolean);
  return between.concat(marks ? Array(words).fill(marks) : [], singles, tail ? sureSlots(tail) : []);
}

/** Whether every phrase of this layout meets the limits that counting does not see to. */
export function isCertain(layout: Layout, limits: Limits, ordinaryWords: boolean): boolean {
  const { allowed, first, last, maxOccurrences } = limits;
  if (maxOccurrences < Infinity || !isSubset(allowed, first) || !isSubset(allowed, last)) return false;
  return isSureToPass([...(ordinaryWords ? letterSlots(layout) : [ANYTHING]), ...otherSlots(layout)], limits);
}
