import type { Language } from './language';
import { LETTER, normalise } from './normalise';
import { phrasesOf } from './phrases';

/** For each language's file, what tells that a text is in it. It is made at build time, so that no file is loaded in vain. */
export type LanguageIndex = Record<string, { tags: string[]; keys: string[] }>;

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

const IS_LETTER = new RegExp(`[${LETTER}]`);
const BETWEEN_WORDS = new RegExp(`[^${LETTER}]+`, 'g');

/** The files to read a text with: the language that the page names, English, and those whose words are in the text. */
export function chooseLanguages(index: LanguageIndex, { lang, text }: Sample): string[] {
  const tag = lang.toLowerCase().split(/[-_]/)[0] as string;
  const named = Object.keys(index).filter((code) => index[code]?.tags.includes(tag));
  const plain = normalise(text.slice(0, LONGEST_SAMPLE));
  const words = new Set(plain.replace(BETWEEN_WORDS, ' ').split(' '));
  const starts = ` ${[...words].join(' ')}`;
  const holds = (key: string): boolean =>
    key.endsWith(' ') ? words.has(key.trim()) : (key.startsWith(' ') ? starts : plain).includes(key);
  const scores = Object.entries(index).map(([code, { keys }]) => ({ code, score: keys.filter(holds).length }));
  const best = Math.max(...scores.map(({ score }) => score));
  const guessed = scores.filter(({ score }) => score > 0 && score >= best / 2).sort((a, b) => b.score - a.score);
  return [...new Set([...named, ENGLISH, ...guessed.slice(0, MOST_GUESSED).map(({ code }) => code)])];
}

export function indexOf(languages: Record<string, Language>): LanguageIndex {
  const { rules, forms } = languages[ENGLISH] as Language;
  const english = ` ${phrasesOf([...Object.values(rules), ...Object.values(forms)].flat())
    .join(' ')
    .replaceAll('*', '')} `;
  const entries = Object.entries(languages).map(([code, language]) => {
    const keys = [...new Set(keysOf(language))].filter((key) => !english.includes(key));
    const needed = keys.filter((key) => !keys.some((other) => other !== key && key.includes(other)));
    return [code, { tags: language.tags, keys: needed }];
  });
  return Object.fromEntries(entries);
}

/** The words of a language's most telling phrases. A space at either end of a key is a word's boundary. */
function keysOf({ rules, forms, prefixes }: Language): string[] {
  const nouns = [rules.password, rules.character, rules.length, rules.letter, rules.upper, rules.lower, rules.digit];
  const others = [rules.symbol, rules.space, rules.dictionary, rules.atLeast, rules.atMost, rules.must];
  const labels = [forms.password, forms.new, forms.confirm, forms.current, forms.signIn, forms.signUp];
  return phrasesOf([...nouns, ...others, ...labels].flatMap((patterns) => patterns ?? []))
    .flatMap((phrase) => phrase.split(/[ ']/))
    .flatMap((word) => {
      const [, open = '', stem = '', rest = ''] = /^(\*?)([^*.]*)(\*?)/.exec(word) ?? [];
      if (!IS_LETTER.test(stem)) return stem.length > 1 || /[가-힣]/.test(stem) ? stem : [];
      if (stem.length < (/[a-z]/.test(stem) ? 4 : 3)) return [];
      return open || prefixes ? stem : ` ${stem}${rest ? '' : ' '}`;
    });
}
