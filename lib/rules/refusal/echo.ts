/** A start of a password that is this long gives too much of it away. */
const SHORTEST_PART = 12;
const MARK = '…';

/**
 * Takes a password out of a site's message. It goes by the shape (see `toShape`), since a page that has come back does
 * not know the phrase. A site may cut what it repeats, or change its case.
 */
export function hideEchoes(shape: string): (text: string) => string {
  const classes = [...shape].map((char) => {
    if (/[a-z]/i.test(char)) return /\W.*\W/.test(shape) ? '[a-zA-Z]' : /[a-z]/.test(char) ? '[a-z]' : '[A-Z]';
    if (/\d/.test(char)) return '\\d';
    return /[ -~]/.test(char) ? `\\${char}` : '[^ -~]';
  });
  // Plain words have the shape of the start of many a phrase, so a part must hold a digit or a sign.
  const firstSign = shape.search(/[^a-z ]/i);
  const least = firstSign < 0 ? classes.length : Math.max(SHORTEST_PART, firstSign + 1);
  const optional = classes.slice(least).map((pattern) => `${pattern}?`);
  const echo = new RegExp([...classes.slice(0, least), ...optional].join('') || '(?!)', 'g');
  return (text) => text.replace(echo, MARK);
}

/**
 * Tells the lines that are among `earlier`. A page's own words can have the shape of a phrase by chance, and are then
 * hidden only on the pages that know that shape.
 */
export function matchLines(earlier: string[]): (text: string) => boolean {
  const known = new Set(earlier);
  const hidden = earlier.map((line) => line.split(MARK)).filter((parts) => parts.length === 2);
  const fits = (text: string, [before = '', after = '']: string[]): boolean => {
    const middle = text.slice(before.length, text.length - after.length);
    return before + middle + after === text && middle.length >= SHORTEST_PART && !/[^!-~]/.test(middle);
  };
  return (text) => known.has(text) || hidden.some((parts) => fits(text, parts));
}
