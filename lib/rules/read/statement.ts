import type { Sample } from '../language/choose';
import type { Language } from '../language/language';
import { merge, policyOf } from '../policy';
import { lengthsOf } from '../rule';
import type { PageRules } from '../sources';
import { readPasswordRules } from './password-rules';
import { readPattern } from './pattern/read';
import type { Passage } from './prose/passage';
import { readHints } from './prose/read';

/** What a page says of a group of fields, unread. */
export interface Statement {
  /** The confirm field's attributes count too. A length of -1 is none. */
  fields: { minLength: number; maxLength: number; pattern: string; passwordRules: string }[];
  passages: Passage[];
  /** The nearest `lang` attribute. */
  lang: string;
  /** The field's `inputmode` asks for a keyboard of digits. */
  numeric: boolean;
}

/** The text by which a statement's languages are chosen. */
export function sampleOf({ lang, passages }: Statement): Sample {
  return { lang, text: passages.map(({ text }) => text).join('\n') };
}

export function readStatement({ fields, passages, numeric }: Statement, languages: Language[]): PageRules {
  const attributes = fields.flatMap(({ minLength, maxLength, pattern, passwordRules }) => {
    const lengths = lengthsOf(Math.max(0, minLength), maxLength < 0 ? undefined : maxLength);
    return [policyOf('attribute', lengths), readPattern(pattern), readPasswordRules(passwordRules)];
  });
  const hints = readHints(passages, { languages, numeric });
  return { attributes: merge(...attributes), hints: numeric ? { ...hints, confirmedBy: 'inputmode' } : hints };
}
