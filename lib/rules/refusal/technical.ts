/** What a program writes for programs: addresses, error numbers, and names and operators from source code. */
const TECHNICAL = /^\W?#\d{2}|:\/\/|[a-z]{2}[_@=;][a-z]{2}|\w['"`]@['"`]/i;

const splitTokens = (text: string): string[] => text.split(/(\s+|[^ -~]+)/);

/** The part of a text that is written for people. */
export const withoutTechnical = (text: string): string =>
  splitTokens(text)
    .filter((token) => !TECHNICAL.test(token))
    .join('')
    .replace(/ {2,}/g, ' ')
    .trim();

/** A query or a stack trace has words such as "password" and "require" in it, and states no rule. */
export function isListing(text: string): boolean {
  const technical = splitTokens(text).filter((token) => TECHNICAL.test(token));
  return technical.length > 2 && 3 * technical.join('').length > text.length;
}
