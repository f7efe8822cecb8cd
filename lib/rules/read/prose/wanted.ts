import { type CharSet, DIGITS, LETTERS, LOWER, PUNCTUATION, UPPER, union } from '../../charset';
import { charsIn } from './classes';
import { is, mentions, type Token } from './tokens';

/** A class that a clause asks for. */
export interface Wanted {
  chars: CharSet;
  count: number;
  /** It is one of "N of these" rather than a demand of its own. */
  pooled: boolean;
}

/** A larger number beside a class is a length, or part of an example. */
const MOST_OF_A_CLASS = 6;

/** Where "3 of the following" or "two kinds" is, or -1. "2 of these symbols" is a count instead. */
export function findPoolCounter(tokens: Token[]): number {
  return tokens.findIndex(({ value = 0 }, place) => {
    if (value < 2 || value > 5) return false;
    const after = tokens.slice(place + 1);
    const link = after.slice(0, 3).findIndex((token) => is(token, 'kinds'));
    if (link === -1 || after.slice(0, link).some(charsIn)) return false;
    const classes = after.filter(charsIn);
    return classes.length === 0 || !classes.every((token) => is(token, 'symbol', 'list'));
  });
}

/** The classes in a demanding clause. `listed` are the symbols that it names, and `inPool` says that a list is open. */
export function wantedIn(tokens: Token[], listed: CharSet, inPool: boolean): Wanted[] {
  const counter = findPoolCounter(tokens);
  // Chinese and Japanese name the classes before they say how many of them.
  const countsAhead = counter !== -1 && (tokens.slice(counter).some(charsIn) || is(tokens.at(-1), 'colon'));
  const poolStart = countsAhead ? counter : counter !== -1 || inPool ? 0 : Infinity;
  // A list stands for "a symbol" where that word is missing: "one of ! # $".
  const standIn =
    !mentions(tokens, 'symbol') && mentions(tokens, 'must', 'min', 'number', 'following', 'digit')
      ? tokens.find((token) => is(token, 'list'))
      : undefined;

  const wanted: Wanted[] = [];
  let start = 0;
  for (const [place, token] of tokens.entries()) {
    const chars =
      is(token, 'symbol') || token === standIn
        ? listed || PUNCTUATION
        : is(token, 'list', 'space')
          ? ''
          : charsIn(token);
    if (!chars) continue;
    const lead = tokens.slice(start, place);
    start = place + 1;
    // "At most two digits" asks for none, and "four different symbols" means characters.
    if (mentions(lead, 'max') || (is(token, 'symbol') && is(lead.at(-1), 'different'))) continue;

    const pooled = place >= poolStart;
    const stated = lead.findLast((word) => is(word, 'number', 'pause', 'and'))?.value ?? countAfter(tokens, place);
    const countsKinds = pooled && mentions(lead, 'kinds');
    const count = stated <= MOST_OF_A_CLASS && !countsKinds ? stated : 1;
    const last = wanted.at(-1);
    if (last && !pooled && !mentions(tokens, 'each') && mentions(lead, 'or')) last.chars = union(last.chars, chars);
    else if (is(token, 'bothCases', 'alphanumeric')) {
      const halves = is(token, 'bothCases') ? [LOWER, UPPER] : [LETTERS, DIGITS];
      wanted.push(...halves.map((half) => ({ chars: half, count: 1, pooled })));
    } else wanted.push({ chars, count, pooled });
  }
  return wanted;
}

/** Japanese counts after the noun: 数字を2文字以上. */
function countAfter(tokens: Token[], place: number): number {
  const at = [place + 1, place + 2].find((other) => is(tokens[other], 'number'));
  return at !== undefined && is(tokens[at + 2], 'orMore') && is(tokens[at + 1], 'unit', 'word')
    ? (tokens[at]?.value ?? 1)
    : 1;
}
