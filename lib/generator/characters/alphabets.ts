import {
  ALPHANUMERIC,
  type CharSet,
  intersect,
  LOOK_ALIKES,
  overlaps,
  PRINTABLE,
  PUNCTUATION,
  pickSymbols,
  union,
  without,
} from '../../rules/charset';
import { type Limits, roomIn } from '../../rules/limits';

const VOWELS = 'aeiouyAEIOUY';

/** What to leave out where a site bans dictionary words: without vowels, no word turns up by chance. */
export function wordFormingChars({ noWords }: Limits): CharSet {
  return noWords ? VOWELS : '';
}

/** The alphabets for random characters, from the easiest to read and type to all that the site allows. */
export function alphabetsFor(limits: Limits): CharSet[] {
  const { allowed, patterns } = limits;
  const plain = intersect(ALPHANUMERIC, allowed);
  // A space is easily lost, and is used only where there is little else.
  const marks = intersect(plain.length < 10 ? PRINTABLE : PUNCTUATION, allowed);
  const usual = plain + pickSymbols(plain.length < 10 ? allowed : marks);
  // Among digits alone, nothing looks like a letter.
  // A pattern that was not read in full may need any character.
  const mayConfuse = overlaps(plain, 'lIoO') && patterns.every(({ fullyRead }) => fullyRead);
  const clear = without(usual, `${mayConfuse ? LOOK_ALIKES : ''}${wordFormingChars(limits)}`);
  return [...new Set([clear, usual, union(usual, marks)].map((alphabet) => completed(alphabet, limits)))];
}

/** An alphabet, with what else the limits cannot be met without. */
export function completed(base: CharSet, { allowed, demands, minLength, maxOccurrences }: Limits): CharSet {
  const rare = demands.flat().filter((demand) => !overlaps(demand, base));
  let alphabet = union(base, ...rare.map((demand) => narrow(base, demand)));
  // Where each character may be used only so often, a long minimum takes more of them.
  for (const char of intersect(PRINTABLE, allowed)) {
    if (alphabet !== '' && roomIn(alphabet, maxOccurrences) >= minLength) break;
    alphabet = union(alphabet, char);
  }
  return alphabet;
}

/** The characters of a set that are in the alphabet or, if there are none, the most usual of its own. */
export function narrow(alphabet: CharSet, to: CharSet): CharSet {
  return intersect(alphabet, to) || intersect(ALPHANUMERIC, to) || pickSymbols(to);
}
