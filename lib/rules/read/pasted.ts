import type { Language } from '../language/language';
import type { Policy } from '../policy';
import { isPasswordRules, readPasswordRules } from './password-rules';
import { patternIn } from './pattern/pasted';
import { readPattern } from './pattern/read';
import { readHints } from './prose/read';

/** Reads rules that the user has pasted: prose, a pattern, the `passwordrules` language, or that whole attribute. */
export function readPasted(text: string, languages: Language[]): Policy {
  const pattern = patternIn(text);
  if (pattern !== undefined) return readPattern(pattern, 'pasted');
  const inner = /^\s*(?:passwordrules\s*=\s*)?(["'])(.*)\1\s*$/is.exec(text)?.[2] ?? text;
  if (isPasswordRules(inner)) return readPasswordRules(inner.replace(/;?[\r\n]+/g, ';'), 'pasted');
  return readHints([{ text: inner }], { languages, origin: 'pasted' });
}
