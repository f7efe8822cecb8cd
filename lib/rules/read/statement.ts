import { cached } from '../cached';
import type { Sample } from '../language/choose';
import type { Language } from '../language/language';
import { makePolicy, merge } from '../policy';
import { lengthRules } from '../rule';
import type { PageRules } from '../sources';
import { readPasswordRules } from './password-rules';
import { readPattern } from './pattern/read';
import type { Passage } from './prose/passage';
import { readHints } from './prose/read';

/** A field is for an `account`'s password, for another `password` such as a network's, or for some other `text`. */
export const SUBJECTS = ['account', 'password', 'text'] as const;

/** What a page says of a group of fields, unread. */
export interface Statement {
  /** The confirm field's attributes count too. A length of -1 is none. */
  fields: { minLength: number; maxLength: number; pattern: string; passwordRules: string }[];
  passages: Passage[];
  /** The nearest `lang` attribute. */
  lang: string;
  /** The field's `inputmode` asks for a keyboard of digits. */
  numeric: boolean;
  subject: (typeof SUBJECTS)[number];
}

/** The text by which a statement's languages are chosen. */
export function sampleStatement({ lang, passages }: Statement): Sample {
  return { lang, text: passages.map(({ text }) => text).join('\n') };
}

export function readStatement({ fields, passages, numeric }: Statement, languages: Language[]): PageRules {
  const attributes = fields.flatMap(({ minLength, maxLength, pattern, passwordRules }) => {
    const lengths = lengthRules(Math.max(0, minLength), maxLength < 0 ? undefined : maxLength);
    return [makePolicy('attribute', lengths), readPattern(pattern), readPasswordRules(passwordRules)];
  });
  const hints = readHints(passages, { languages, numeric });
  return { attributes: merge(...attributes), hints: numeric ? { ...hints, confirmedBy: 'inputmode' } : hints };
}

const swapped = new WeakMap<Language, Language>();

/** The reader follows what is said of a password, and skips what is said of other fields. For one of those, it is the reverse. */
export function withSubjectsSwapped(language: Language): Language {
  const { password, otherField } = language.rules;
  const rules = { ...language.rules, password: otherField, otherField: password };
  return cached(swapped, language, () => ({ ...language, rules }));
}
