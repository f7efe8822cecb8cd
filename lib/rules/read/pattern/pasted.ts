import { decodeEntities } from './dialects';

const ATTRIBUTE = /^(?:<input\b[^>]*?\s)?(?:[\w-]+-)?pattern\s*=\s*(?:"([^"]*)"|'([^']*)')[^\n]*$/i;
/** How a regular expression starts, and prose does not. */
const OPENING =
  /^["']?(?:\/.+\/[a-z]*["']?$|[#~]\^|\{\{.*\}\}$|\$\{.*\}$|<%.*%>$|\(*(?:\^\S|\(\?[=!:<i]|\.[*+{]|\\[AdwSp]|\[[ -~]+\][*+{]|\[[ -~]*\w-\w[ -~]*\](?! )))/;

/** The pattern in pasted text that is a `pattern` attribute or a regular expression. */
export function patternIn(pasted: string): string | undefined {
  const text = pasted.trim();
  const [, double, single] = ATTRIBUTE.exec(text) ?? [];
  const value = double ?? single;
  if (value !== undefined) return decodeEntities(value);
  const hasProse = /\n|\p{L}{2} \p{L}{2,} \p{L}|[^\p{ASCII}]{4}.*[^\p{ASCII}]$/u.test(text);
  return !hasProse && OPENING.test(text) ? text : undefined;
}
