import { is, mentions, type Token } from './tokens';

export interface Length {
  min?: number;
  max?: number;
  /** A number with no "at least" or "at most". It is a minimum, unless the password turns out to be a PIN. */
  bare?: boolean;
  /** Counted in digits rather than characters. */
  digits?: boolean;
}

/** No site's maximum is below this, and no count of one class is above it, so it tells the two apart. */
const SHORTEST = 4;

/** The lengths that a sentence states. The tokens that they use are taken out, so that no class is read from them. */
export function takeLengths(sentence: Token[], afterLength: boolean): { lengths: Length[]; rest: Token[] } {
  const lengths: Length[] = [];
  const used = new Set<Token>();
  const spokenOf =
    afterLength ||
    (mentions(sentence, 'min') && mentions(sentence, 'max')) ||
    sentence.some((token) => is(token, 'length', 'unit') || /(longer|shorter) than/.test(token.text));

  for (let at = 0; at < sentence.length; at++) {
    if (!is(sentence[at], 'number')) continue;
    const upper = rangeEnd(sentence, at);
    const last = upper ?? at;
    const [low, high] = [sentence[at]?.value as number, sentence[last]?.value as number];
    const noun = nounAfter(sentence, last);
    const before = qualifierBefore(sentence, at, used);
    const after = qualifierAfter(sentence, last, noun, before !== undefined);
    const counted =
      is(sentence[noun], 'unit', 'alphanumeric') ||
      (is(sentence[noun], 'letter', 'symbol') && low > SHORTEST) ||
      is(sentence[noun], 'digit');
    const implied =
      noun === -1 &&
      (spokenOf || is(sentence[at - 2], 'password')) &&
      (upper !== undefined || before !== undefined || after !== undefined);
    if (
      high < SHORTEST ||
      high > 9999 ||
      low > high ||
      !(counted || implied) ||
      isPartOfOther(sentence, at, Math.max(noun, last))
    )
      continue;

    const qualifier = after ?? before;
    const length = upper === undefined ? bound(sentence, at, qualifier) : { min: low, max: high };
    // "If it has fewer than 15 characters, add a digit" sets no maximum.
    const conditional =
      mentions(sentence.slice(0, at), 'condition') ||
      (is(before, 'fewerThan') && is(sentence[at - 2], 'password') && length.max);
    lengths.push({ ...length, max: conditional ? undefined : length.max, digits: is(sentence[noun], 'digit') });

    const negation = is(before, 'moreThan', 'fewerThan') ? negationOf(sentence, at) : undefined;
    const counter = is(sentence[noun], 'alphanumeric') ? undefined : sentence[noun];
    for (const token of [...sentence.slice(at, last + 1), counter, before, after, negation]) if (token) used.add(token);
    at = last;
  }
  // A length ends any "no …" before it, as a demand would.
  return {
    lengths,
    rest: sentence.map((token) =>
      !used.has(token) ? token : { ...token, kind: is(token, 'number') ? 'must' : 'word' },
    ),
  };
}

/** Where the second number of "8 to 20" or "between 8 characters and 20" is. */
function rangeEnd(sentence: Token[], at: number): number | undefined {
  const link = at + (is(sentence[at + 1], 'unit') ? 2 : 1);
  const isBetween = mentions(sentence.slice(Math.max(0, at - 2), at), 'between');
  const linked = is(sentence[link], 'to') || (isBetween && is(sentence[link], 'and', 'max'));
  return linked
    ? [link + 1, link + 2].find(
        (place) =>
          is(sentence[place], 'number') && !is(sentence[place - 1], 'unit', 'min') && sentence[place]?.value !== 1,
      )
    : undefined;
}

/** What a number counts: -1 where nothing follows it, and -2 where it is something else, such as days. */
function nounAfter(sentence: Token[], at: number): number {
  let words = 0;
  for (let place = at + 1; place < sentence.length && words < 2; place++) {
    const token = sentence[place];
    if (is(token, 'length') || (is(token, 'min', 'max') && is(sentence[place + 1], 'number') && words === 0)) return -1;
    if (is(token, 'word')) words++;
    else if (is(token, 'pause', 'and', 'or', 'but', 'colon', 'must', 'password', 'refused')) break;
    else if (!is(token, 'orMore', 'orFewer', 'min', 'max', 'ascii')) return place;
  }
  return words === 0 ? -1 : -2;
}

function qualifierBefore(sentence: Token[], at: number, used: Set<Token>): Token | undefined {
  for (let place = at - 1; place >= Math.max(0, at - 7); place--) {
    const token = sentence[place] as Token;
    if (used.has(token)) break;
    if (is(token, 'min', 'max', 'moreThan', 'fewerThan', 'exactly')) return token;
    if (
      !is(token, 'word', 'length', 'colon', 'password', 'unit', 'must', 'permitted', 'to', 'kinds') &&
      token.value !== 1
    )
      break;
  }
  return undefined;
}

function qualifierAfter(sentence: Token[], last: number, noun: number, qualified: boolean): Token | undefined {
  const end = Math.max(last, noun);
  const next = end + (is(sentence[end + 1], 'length') || sentence[end + 1]?.text === '(' ? 2 : 1);
  const trailing = [...sentence.slice(last + 1, next + 1)].find((token) => is(token, 'orMore', 'orFewer'));
  if (trailing || qualified) return trailing;
  // In "8 characters, at most 2 alike" the second qualifier has a number of its own.
  const own = sentence.slice(last + 1, next + 1).find((token) => is(token, 'min', 'max'));
  if (own && !(is(own, 'max') && own === sentence[next] && (sentence[next + 1]?.value ?? 0) > 1)) return own;
  // German and Dutch put the verb last: "20 Zeichen nicht überschreiten".
  return is(sentence[next], 'not') && is(sentence[next + 1], 'moreThan') && !is(sentence[next + 2], 'number')
    ? { kind: 'max', text: '' }
    : undefined;
}

/** "4 different characters", "5 characters in a row", "4 characters of your name". */
function isPartOfOther(sentence: Token[], at: number, end: number): boolean {
  const small = (sentence[at]?.value as number) < 6 && is(sentence[end], 'unit', 'digit', 'letter');
  const tail = sentence.slice(end + 1, end + 4);
  const stop = tail.findIndex((token) => is(token, 'pause', 'and', 'or', 'not', 'must'));
  return (
    small &&
    (stop === -1 ? tail : tail.slice(0, stop)).some((token) =>
      is(token, 'inARow', 'repeated', 'sequence', 'otherField', 'different', 'kinds'),
    )
  );
}

function negationOf(sentence: Token[], at: number): Token | undefined {
  const clause = sentence
    .slice(0, at)
    .findLastIndex((token) => is(token, 'must', 'but', 'and') || (token.value ?? 0) >= SHORTEST);
  const before = sentence.slice(clause + 1, at).findLast((token) => is(token, 'not'));
  // "No shorter than 8 or longer than 20".
  const carried = is(sentence[at - 2], 'or') ? sentence.slice(0, at).find((token) => is(token, 'not')) : undefined;
  return before ?? carried ?? sentence.slice(at + 1, at + 6).find((token) => is(token, 'refused'));
}

function bound(sentence: Token[], at: number, qualifier: Token | undefined): Length {
  const value = sentence[at]?.value as number;
  const negated = negationOf(sentence, at) !== undefined;
  switch (qualifier?.kind) {
    case 'max':
    case 'orFewer':
      return { max: value };
    case 'exactly':
      return { min: value, max: value };
    case 'moreThan':
      return negated ? { max: value } : { min: value + 1 };
    case 'fewerThan':
      // "Fewer than 8 characters" alone is an error message about the minimum.
      return negated || value <= 8 ? { min: value } : { max: value - 1 };
    default:
      return { min: value, bare: qualifier === undefined };
  }
}
