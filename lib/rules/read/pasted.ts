import type { Language } from '../language/language';
import type { Policy } from '../policy';
import { readPasswordRules } from './password-rules';
import { decodeEntities } from './pattern/dialects';
import { readPattern } from './pattern/read';
import { readHints } from './prose/read';

const ATTRIBUTE = /^(?:<input\b[^>]*?\s)?(?:[\w-]+-)?pattern\s*=\s*(?:"([^"]*)"|'([^']*)')[^\n]*$/i;
/** How a regular expression starts, and prose does not. */
const OPENING =
  /^["']?(?:\/.+\/[a-z]*["']?$|[#~]\^|\{\{.*\}\}$|\$\{.*\}$|<%.*%>$|\(*(?:\^\S|\(\?[=!:<i]|\.[*+{]|\\[AdwSp]|\[[ -~]+\][*+{]|\[[ -~]*\w-\w[ -~]*\](?! )))/;
/** How the `passwordrules` language starts. */
const PASSWORD_RULES =
  /^\s*(?:(?:m(?:in|ax)length|max-\w+)\s*:|(?:required|allowed)\s*:\s*(?:\[|(?:upper|lower|digit|special|ascii-printable|unicode)\s*(?:[,;]|$)))/i;

/** The pattern in pasted text that is a `pattern` attribute or a regular expression. */
export function patternIn(pasted: string): string | undefined {
  const text = pasted.trim();
  const [, double, single] = ATTRIBUTE.exec(text) ?? [];
  const value = double ?? single;
  if (value !== undefined) return decodeEntities(value);
  const hasProse = /\n|\p{L}{2} \p{L}{2,} \p{L}|[^\p{ASCII}]{4}.*[^\p{ASCII}]$/u.test(text);
  return !hasProse && OPENING.test(text) ? text : undefined;
}

/** Reads rules that the user has pasted: prose, a pattern, the `passwordrules` language, or that whole attribute. */
export function readPasted(text: string, languages: Language[]): Policy {
  const pattern = patternIn(text);
  if (pattern !== undefined) return readPattern(pattern, 'pasted');
  const inner = /^\s*(?:passwordrules\s*=\s*)?(["'])(.*)\1\s*$/is.exec(text)?.[2] ?? text;
  if (PASSWORD_RULES.test(inner)) return readPasswordRules(inner.replace(/;?[\r\n]+/g, ';'), 'pasted');
  return readHints([{ text: inner }], { languages, origin: 'pasted' });
}
