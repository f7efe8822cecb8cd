import { FORM_MEANINGS, type FormMeaning, type Language } from './language';
import { LETTER } from './normalise';
import { expandPhrases, isLetter } from './phrases';

/**
 * For each meaning, the source of a regular expression that finds it. `count` finds a number of characters,
 * `contrast` a word that sets the password apart from something else, and `tag` a `lang` that names a loaded language.
 */
export type FormPatterns = Record<FormMeaning | 'count' | 'contrast' | 'tag', string>;

let last: { key: string; patterns: FormPatterns } | undefined;

/** A page gets these in place of the languages themselves, and so needs no code to read their files. */
export function compileFormWords(languages: Language[]): FormPatterns {
  const key = languages.map(({ name }) => name).join();
  if (last?.key !== key) last = { key, patterns: compile(languages) };
  return last.patterns;
}

function compile(languages: Language[]): FormPatterns {
  const toSource = (patternsIn: (language: Language) => string[] | undefined): string =>
    joinAlternatives(
      languages.flatMap((language) =>
        expandPhrases(patternsIn(language)).map((phrase) => (language.prefixes ? `*${phrase}` : phrase)),
      ),
    );
  const entries = FORM_MEANINGS.map((meaning) => [meaning, toSource(({ forms }) => forms[meaning])]);
  return {
    ...Object.fromEntries(entries),
    contrast: toSource(({ rules, forms }) => [rules.not, rules.different, forms.blank].flatMap((some) => some ?? [])),
    tag: `^(?:${languages.flatMap(({ tags }) => tags).join('|')})(?![a-z])`,
    count: String.raw`\d ?\+? ?(?:or more )?(?:${toSource(({ rules }) => rules.character)})`,
  };
}

/**
 * The source of a regular expression that finds any of the phrases, after whatever `lead` matches at a word's start.
 * Phrases are grouped by the ends at which they need a word's boundary, so that each boundary is written once.
 */
export function joinAlternatives(phrases: string[], lead = ''): string {
  const groups = new Map<string, Set<string>>();
  for (const phrase of phrases.sort((a, b) => b.length - a.length)) {
    const before = isLetter(phrase[0]) ? `(?<![${LETTER}])${lead}` : '';
    const around = `${before}(?:@)${isLetter(phrase.at(-1)) ? `(?![${LETTER}])` : ''}`;
    const source = phrase
      .replace(/^\*+|\*+$/g, '')
      .replace(/[?+^$\\[\]{}]/g, '\\$&')
      .replace(/[ .]+/g, ' ?')
      .replaceAll('*', '[^ ]{0,24}');
    groups.set(around, (groups.get(around) ?? new Set<string>()).add(source));
  }
  return [...groups].map(([around, sources]) => around.replace('@', () => [...sources].join('|'))).join('|') || '(?!)';
}
