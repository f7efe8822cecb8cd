import { cached } from '../cached';
import { HAS_PREFIXES } from './choose';
import { joinAlternatives } from './form-patterns';
import { ANSWER_MEANINGS, type AnswerMeaning, type Language } from './language';
import { normalise } from './normalise';
import { expandPhrases } from './phrases';

/** The words of rules and forms that an answer uses too. */
const BORROWED = {
  password: ({ rules, forms }) => [...(rules.password ?? []), ...(forms.password ?? [])],
  otherField: ({ rules }) => rules.otherField,
  must: ({ rules }) => rules.must,
  may: ({ rules }) => rules.may,
  needed: ({ rules, forms }) => [...(rules.needed ?? []), ...(forms.blank ?? [])],
  but: ({ rules }) => rules.but,
  filler: ({ rules }) => [...(rules.filler ?? []), ...(rules.is ?? [])],
  condition: ({ rules }) => rules.condition,
  compared: ({ rules }) => [...(rules.same ?? []), ...(rules.different ?? [])],
  new: ({ forms }) => forms.new,
  current: ({ forms }) => forms.current,
  strength: ({ forms }) => forms.strength,
  logIn: ({ forms }) => [forms.signIn, forms.forgot, forms.remember].flatMap((some) => some ?? []),
} satisfies Record<string, (language: Language) => string[] | undefined>;

export type Sense = AnswerMeaning | keyof typeof BORROWED;

export interface Word {
  sense: Sense;
  start: number;
  end: number;
}

/** These keep their meaning inside a longer phrase. The others lose it, as "wrong" does in "went wrong". */
const LASTING: Sense[] = ['not', 'already', 'other'];
const OUTCOMES: Sense[] = ANSWER_MEANINGS.filter((meaning) => !LASTING.includes(meaning));

/** A neighbour may know a word more by chance, and then miss the one that matters. */
const FAVOUR = 1.5;

const compiled = new WeakMap<Language, [Sense, RegExp][]>();

function compile(language: Language): [Sense, RegExp][] {
  const { prefixes, answers } = language;
  const borrowed = Object.entries(BORROWED).map(([sense, pick]) => [sense, pick(language)]);
  return ([...Object.entries(answers), ...borrowed] as [Sense, string[] | undefined][]).map(([sense, patterns]) => {
    // Outside Arabic and Hebrew a prefix may be a negation, which leaves only a modal verb what it was.
    const takesPrefixes = prefixes && (HAS_PREFIXES.test(prefixes) || sense === 'must' || sense === 'may');
    const source = joinAlternatives(expandPhrases(patterns), takesPrefixes ? `(?:${prefixes}){0,3}` : '');
    return [sense, new RegExp(source, 'g')];
  });
}

/** The spelling of a text that `findWords` takes. */
export const spell = (text: string): string => normalise(text).replaceAll('-', ' ').trim();

export function findWords(spelt: string, language: Language): Word[] {
  const patterns = cached(compiled, language, () => compile(language));
  const words = patterns.flatMap(([sense, pattern]) =>
    [...spelt.matchAll(pattern)].map(({ 0: text, index }) => ({ sense, start: index, end: index + text.length })),
  );
  const outcomes = words.filter(({ sense }) => OUTCOMES.includes(sense));
  const isSwallowed = ({ start, end }: Word): boolean =>
    outcomes.some((other) => other.start <= start && other.end >= end && other.end - other.start > end - start);
  return words.filter((word) => !outcomes.includes(word) || !isSwallowed(word));
}

/** How many characters of a text are in these words. */
export function countCovered(words: Word[]): number {
  return new Set(words.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at))).size;
}

/** The language that knows the most of a text. The first is the page's own. */
export function pickLanguage(spelt: string, languages: Language[]): Language | undefined {
  const scores = languages.map((language, at) => countCovered(findWords(spelt, language)) * (at === 0 ? FAVOUR : 1));
  return languages[scores.indexOf(Math.max(...scores))];
}
