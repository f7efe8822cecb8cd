import type { Capitals } from '../generator/recipe';
import { bitsOf } from '../generator/strength';
import { CASINGS, type Casing, write } from '../generator/words/capitals';
import type { WordList } from '../wordlists/wordlist';
import { lengthShares, poolsOf } from './pools';

/** A list's word as it was typed. */
export interface TypedWord {
  text: string;
  places: number[];
  isMistyped: boolean;
}

interface Setting {
  follower: string;
  /** Whether the text is words and a separator, and nothing else. */
  isBare: boolean;
}

const STYLES: Capitals[] = ['none', 'coinFlip', 'each', 'all', 'oneWord'];
const ODD_CASE_BITS = 2;
/** Words this unusually short were most likely made to fit a limit. */
const SUSPICIOUSLY_SHORT = 1 / 32;

function casingsOf({ text, places, isMistyped }: TypedWord, list: WordList): Casing[] {
  const forms = isMistyped ? [text.toLowerCase()] : places.map((place) => list.words[place] as string);
  return (['plain', 'title', 'upper'] as const).filter((casing) => forms.some((form) => write(form, casing) === text));
}

/** A fixed style is free. Each word that breaks it has to be found, which never costs more than a coin flip a word. */
function caseBits(casings: Casing[][]): number {
  const breaches = (first: Casing, others: Casing): number =>
    casings.filter((some, place) => !some.includes(place === 0 ? first : others)).length;
  const fewest = Math.min(
    breaches('plain', 'plain'),
    breaches('title', 'plain'),
    breaches('title', 'title'),
    breaches('upper', 'upper'),
  );
  return fewest === 0 ? 0 : Math.min(casings.length, fewest * Math.log2(casings.length));
}

/** The bits of drawing these words from the smallest part of the list that holds them, and of their capitals. */
export function wordBits(
  words: TypedWord[],
  list: WordList,
  { follower, isBare }: Setting,
): { bits: number; lengthBits: number } {
  const casings = words.map((word) => casingsOf(word, list));
  const styles = STYLES.filter((style) => casings.every((some) => CASINGS[style].some((one) => some.includes(one))));
  const distinct = [...new Set(words.map(({ places }) => places))];
  const letters = distinct.reduce((sum, [place]) => sum + (list.words[place as number] as string).length, 0);

  // A capital, a digit, a symbol or a missing separator may be a site's doing, and so may the length then.
  const isPlain = isBare && styles.includes('none');

  const ways = styles
    .concat(styles.length > 0 ? [] : 'none')
    .flatMap((style) => poolsOf(list, distinct, style, follower));
  const costs = [...new Set(ways)].map((pool) => {
    const { exactly, atMost } = lengthShares(pool, distinct.length, letters);
    // A phrase that was fitted to a site is one of those that have the right length, and no stronger than that.
    const lengthBits = exactly > 0 && (!isPlain || atMost < SUSPICIOUSLY_SHORT) ? -Math.log2(exactly) : 0;
    const drawn = bitsOf({ kind: 'list', words: distinct.length, listSize: pool.size });
    return { bits: drawn - lengthBits + (pool.caseShows ? caseBits(casings) : 0), lengthBits };
  });
  const whole = { bits: bitsOf({ kind: 'list', words: distinct.length, listSize: list.words.length }), lengthBits: 0 };
  const [cheapest = whole] = costs.sort((a, b) => a.bits - b.bits);

  const repeats = (words.length - distinct.length) * Math.log2(Math.min(distinct.length + 1, list.words.length));
  const odd = casings.filter((some) => some.length === 0).length * ODD_CASE_BITS;
  return { ...cheapest, bits: Math.max(0, cheapest.bits) + repeats + odd };
}
