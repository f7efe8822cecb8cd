/** What a page that masks a field by script shows in place of each character. */
const MASK = /^[•●∙·*]+.?$/;
/** The shortest common hash, in hexadecimal digits. */
const SHORTEST_HASH = 32;
const SHORTEST_CUT = 4;

/** Whether a field's value stands for the text that was written: as it is, masked by script, or sealed. */
export function holdsText(value: string, text: string, before: string): boolean {
  const isMasked = value.length === text.length && MASK.test(value);
  return value === text || isMasked || (value !== before && isSealed(value, text));
}

/** Some pages encrypt or hash a password when its field is left. Unlike a text that was tidied, nothing of it shows then. */
function isSealed(value: string, text: string): boolean {
  const [held, written] = [value, text].map((one) => one.toLowerCase().replace(/[^\p{L}\d]/gu, '')) as [string, string];
  const isLongEnough = value.length >= Math.min(SHORTEST_HASH, text.length + 2) && !/\s/.test(value);
  return isLongEnough && text.length > 1 && !held.includes(written.slice(0, 8)) && !isSubsequence(held, written);
}

function isSubsequence(part: string, whole: string): boolean {
  let found = 0;
  for (const char of whole) if (char === part[found]) found++;
  return found === part.length;
}

/** The length that a page has cut a text to, if it has. */
export function findCut(value: string, text: string): number | undefined {
  return value.length >= SHORTEST_CUT && value !== text && text.startsWith(value) ? value.length : undefined;
}
