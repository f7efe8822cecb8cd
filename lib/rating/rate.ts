import { WORDS } from '../generator/recipe';
import type { WordList } from '../wordlists/wordlist';
import type { RatePatterns } from './patterns';
import { DETOUR_BITS, LEAST_BITS, ratePhrase, TYPO_BITS } from './phrase';
import { type Rating, UNEXPLAINED_BITS } from './rating';
import { separatorsIn } from './separators';
import { isPhrase, isSpan, type Split, splitter, type Token } from './split';
import { meantWord } from './typos';
import { findWords, fold, type Span, type WordIndex } from './word-index';

/** Rating a split is the slow part, so only the likeliest are rated: this many of list words alone, and as many mixed. */
const MOST_RATED = 4;
/**
 * Among list words alone a stray letter costs more than a word, so `zen able` is not read as `z enable`. In a mixed
 * split two do, so that a word of no list stays whole.
 */
const STRAY_LETTER = { pure: 18, mixed: 7 };
/** Three words of two letters, with the longest separator and a number, are this much of their phrase. */
const LEAST_SHARE = 1 / 5;
/** What looks like a word, whether or not any list has it. */
const WORD_SHAPE = /\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}+(?!\p{Ll})/gu;

type Stretch = Pick<Span, 'start' | 'end'>;
type Reading = { split: Split; list?: WordList };

/** The cheapest way to guess a password that zxcvbn, the lists, or the two together can find. */
export function rate(password: string, index: WordIndex, ratePatterns: RatePatterns): Rating {
  // A paste often brings a space along, which adds nothing.
  const text = password.normalize().trim() || password;
  const patterns = remembering(ratePatterns);
  const folded = fold(text);
  const splitters = { pure: splitter(text, STRAY_LETTER.pure), mixed: splitter(text, STRAY_LETTER.mixed) };
  const shapes = [...text.matchAll(WORD_SHAPE)].map(({ index: start, 0: run }) => ({ start, end: start + run.length }));
  const known = knownSpans(text, shapes, patterns);
  const readings = (kind: keyof typeof splitters, spans: Span[], separators: string[], list?: WordList): Reading[] =>
    separators.map((separator) => ({ split: splitters[kind](spans, separator), list }));

  const pure: Reading[] = [];
  const mixed = readings('mixed', known, separatorsIn(text, known).slice(1));
  for (const [list, words] of findWords(folded, index)) {
    // Nearly every list has a short word that turns up by chance. Such a list explains nothing.
    if (words.reduce((sum, { start, end }) => sum + end - start, 0) < text.length * LEAST_SHARE) continue;
    const taken = new Set(words.map(({ start, end }) => `${start} ${end}`));
    const isStranger = ({ start, end }: Stretch): boolean => !taken.has(`${start} ${end}`);
    const strangers = shapes.filter(isStranger);
    // Looking for slips is slow, and pointless in a list that has few of the other words.
    const typos = (strangers.length > (shapes.length * 2) / 3 ? [] : strangers).flatMap(({ start, end }): Span[] => {
      const places = meantWord(folded.slice(start, end), list, index);
      return places ? [{ kind: 'typo', start, end, places, bits: Math.log2(list.words.length) + TYPO_BITS }] : [];
    });
    const all = [...words, ...typos, ...known.filter(isStranger)];
    const separators = separatorsIn(text, words.length > 1 ? words : all);
    pure.push(...readings('pure', words, separators, list));
    mixed.push(...readings('mixed', all, separators, list));
  }

  const listed = likeliest(text, pure);
  const isAllWords = listed.some(({ split }) => explainsEveryLetter(text, split));
  return [...listed, ...likeliest(text, mixed)]
    .map((reading) => ratePhrase(text, reading.split, reading.list, patterns))
    .reduce(
      (cheapest, other) => (other.bits < cheapest.bits ? other : cheapest),
      isAllWords ? withRandomLetters(patterns(text)) : patterns(text),
    );
}

function explainsEveryLetter(text: string, { tokens }: Split): boolean {
  const isStray = ({ kind, start, end }: Token): boolean => kind === 'rest' && /\p{L}/u.test(text.slice(start, end));
  return tokens.filter(isSpan).length >= WORDS.min && !tokens.some(isStray);
}

/**
 * zxcvbn allows ten guesses for a letter that it cannot explain, in case it is part of a word that it does not know.
 * Where the words are known, that would undercut every list of short ones.
 */
function withRandomLetters({ bits, pieces }: Rating): Rating {
  const letters = pieces.flatMap(({ text, reason }) => (reason === 'unknown' && text.match(/[a-z]/gi)) || []);
  return { bits: bits + letters.length * (LEAST_BITS.letter - UNEXPLAINED_BITS), pieces };
}

function likeliest(text: string, readings: Reading[]): Reading[] {
  return readings
    .filter(({ split }) => isPhrase(text, split))
    .sort((a, b) => a.split.cost - b.split.cost)
    .slice(0, MOST_RATED);
}

/** The stretches in which zxcvbn sees one word or pattern, taken alone or within the whole. */
function knownSpans(text: string, shapes: Stretch[], patterns: RatePatterns): Span[] {
  let at = 0;
  const matches = patterns(text).pieces.map((piece) => {
    at += piece.text.length;
    return { start: at - piece.text.length, end: at };
  });
  return [...shapes, ...matches].flatMap(({ start, end }): Span[] => {
    const part = text.slice(start, end);
    if (!/\p{L}/u.test(part)) return [];
    const { bits, pieces } = patterns(part);
    const isKnown = pieces.length === 1 && pieces[0]?.reason !== 'unknown';
    return isKnown ? [{ kind: 'known', start, end, places: [], bits: bits + DETOUR_BITS }] : [];
  });
}

/** For one rating only, so that no part of a password outlives it. */
function remembering(patterns: RatePatterns): RatePatterns {
  const seen = new Map<string, Rating>();
  return (text) => {
    const rating = seen.get(text) ?? patterns(text);
    seen.set(text, rating);
    return rating;
  };
}
