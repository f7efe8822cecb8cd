import type { Language } from './language';
import { LETTER, normalise } from './normalise';
import { expandPhrases } from './phrases';

/** What tells a text's languages without their files. It is made at build time. */
export interface LanguageIndex {
  /** The file for each value of `lang`. */
  tags: Record<string, string>;
  /**
   * For the start of each word, the files that have it, as lines of `key:en,de`. A stem shorter than a key ends in `*`.
   * Their first two characters deal them into groups, since a few long strings load much faster than many keys.
   */
  keys: string[];
}

/** A text, and the language that its page claims for it. */
export interface Sample {
  lang: string;
  text: string;
}

/** Markup and untranslated messages are in English on pages in every language, so it is always loaded. */
export const ENGLISH = 'en';
/** Neighbouring languages share words, so several are loaded, and each line is read in the one that explains it best. */
const MOST_GUESSED = 4;
const LONGEST_SAMPLE = 6000;
const KEY_LENGTH = 6;
const GROUPS = 256;
/** In a script without spaces, every two characters count as a word. */
const WORDS = new RegExp(`[${LETTER}]+|(?=([\u0e00-\u0e7f\u3040-\ud7ff]{1,2}))`, 'g');
/** Arabic and Hebrew write short words as the start of the next. */
export const HAS_PREFIXES = /^[\u0590-\u06ff]/;

const findGroup = (key: string): number => (31 * key.charCodeAt(0) + (key.charCodeAt(1) || 0)) % GROUPS;
const splitWords = (text: string): string[] => [...text.matchAll(WORDS)].map(([word, pair]) => pair ?? word);

/** The files to read a text with: the language that the page names, English, and those that its lines seem to be in. */
export function chooseLanguages({ tags, keys }: LanguageIndex, { lang, text }: Sample): string[] {
  const tag = lang.toLowerCase().split(/[-_]/)[0] as string;
  const given = [...new Set([Object.hasOwn(tags, tag) ? (tags[tag] as string) : ENGLISH, ENGLISH])];
  const votes = new Map<string, number>();
  let explained = 0;
  for (const line of new Set(text.slice(0, LONGEST_SAMPLE).split('\n'))) {
    const scores = scoreLanguages(splitWords(normalise(line)), keys);
    const [known, best] = [Math.max(...given.map((code) => scores.get(code) ?? 0)), Math.max(...scores.values())];
    explained += known;
    for (const [code, score] of scores)
      if (score > known && score >= 0.7 * best) votes.set(code, (votes.get(code) ?? 0) + score - known);
  }
  // On a long page, a stray word that another language happens to have is no reason to load it.
  const least = Math.min(2 * KEY_LENGTH, explained / 8);
  const guessed = [...votes].filter(([, count]) => count >= least).sort(([, a], [, b]) => b - a);
  return [...given, ...guessed.slice(0, MOST_GUESSED).map(([code]) => code)];
}

/** For each language, how many letters of these words it has. */
function scoreLanguages(words: string[], keys: LanguageIndex['keys']): Map<string, number> {
  const scores = new Map<string, number>();
  for (const word of new Set(words)) {
    const starts = (HAS_PREFIXES.test(word) ? [0, 1, 2, 3] : [0]).map((at) => word.slice(at, at + KEY_LENGTH));
    const own = starts.flatMap((start) => [start, ...[3, 4, 5].map((length) => `${start.slice(0, length)}*`)]);
    const codes = own.flatMap(
      (key) => keys[findGroup(key)]?.split(`\n${key}:`, 2)[1]?.split('\n', 1)[0]?.split(',') ?? [],
    );
    for (const code of new Set(codes)) scores.set(code, (scores.get(code) ?? 0) + Math.min(word.length, KEY_LENGTH));
  }
  return scores;
}

export function buildIndex(languages: Record<string, Language>): LanguageIndex {
  const tags = Object.entries(languages).flatMap(([code, language]) => language.tags.map((tag) => [tag, code]));
  const keys = new Map<string, string>();
  for (const [code, language] of Object.entries(languages))
    for (const key of new Set(listIndexKeys(language)))
      keys.set(key, keys.has(key) ? `${keys.get(key)},${code}` : code);
  const groups = new Array<string>(GROUPS).fill('');
  for (const [key, codes] of keys) groups[findGroup(key)] += `\n${key}:${codes}`;
  return { tags: Object.fromEntries(tags), keys: groups };
}

function listIndexKeys({ rules, forms, numbers, symbols }: Language): string[] {
  const phrases = expandPhrases([rules, forms, numbers, symbols].flatMap((section) => Object.values(section).flat()));
  return [...new Set(phrases.flatMap((phrase) => phrase.split(' ')))].flatMap((written) =>
    splitWords(written).map((word) =>
      word.length < KEY_LENGTH && written.includes(`${word}*`) ? `${word}*` : word.slice(0, KEY_LENGTH),
    ),
  );
}
