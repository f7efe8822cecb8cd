import { LONGEST_PASSWORD } from '../../../limits';
import {
  CLASSES,
  COMPARISONS,
  type Comparison,
  is,
  type Kind,
  LINKS,
  mentions,
  type Quantity,
  select,
  type Token,
  VERBS,
} from './token';

/** A number up to this, beside a class, is how many of the class. No password is as short. */
const LARGEST_COUNT = 4;
const LARGEST_RUN = 6;
const RUNS: Kind[] = ['same', 'inARow', 'sequence', 'different'];
const UNITS: Kind[] = [...CLASSES, 'character', 'list', 'kinds', 'times', 'dictionary'];
const OTHER_UNITS: Kind[] = ['otherUnit', 'otherField', 'password', 'pin'];

/** A number or a range, by its places in the sentence. */
interface Found extends Quantity {
  first: number;
  last: number;
  noun?: number;
}

/** Gives each number its unit and its comparison. That settles which numbers are lengths, before any is believed. */
export function withQuantities(sentence: Token[]): Token[] {
  const found = findNumbers(sentence);
  const tokens: (Token | undefined)[] = [...sentence];
  let afterSize = false;
  let longest = 0;
  found.forEach((number, index) => {
    const { first, last, value, upTo } = number;
    const taken = takeComparison(tokens, number, found[index + 1]);
    // "Min 8 to max 12" is a plain range.
    const comparison = mentions(sentence.slice(first, last), 'atMost') ? undefined : taken;
    const at = number.noun ?? findSharedNoun(sentence, found, index) ?? findNounBefore(sentence, first) ?? -1;
    const noun = sentence[at];
    // In "digits, 4 places" the class is named first, and "characters" only counts it.
    const named = is(noun, 'character') ? findClassBefore(sentence, first) : undefined;
    const namesOthers = sentence.some((token) => token !== noun && is(token, ...CLASSES) && !is(token, 'digit'));
    const unitNoun = is(sentence[named ?? -1], 'digit') && !namesOthers ? sentence[named ?? -1] : noun;
    // "8 characters at least, and 20 at most".
    const sharesUnit = afterSize && comparison !== undefined;
    // "8 characters, of which 5 are letters".
    const isShare = (upTo ?? value) < longest && is(noun, ...CLASSES) && !is(noun, 'character', 'alphanumeric');
    const kind = isShare ? 'amount' : classify(sentence, number, unitNoun);
    const inCharacters = is(noun, ...CLASSES, 'character') || sharesUnit;
    const unit = is(unitNoun, 'digit') ? 'digits' : inCharacters ? 'characters' : undefined;
    const quantity: Quantity = { value, upTo, comparison, unit };
    afterSize = kind === 'size' && unit !== undefined;
    if (afterSize && unit === 'characters') longest = value;

    tokens.fill(undefined, first, last + 1);
    const counted = kind !== 'amount' ? undefined : (named ?? (is(noun, ...CLASSES, 'list') ? at : undefined));
    const [own, target] = [sentence[first] as Token, tokens[counted ?? -1]];
    // "At least 1 and at most 4 digits" counts one class twice.
    if (target) tokens[target.quantity ? first : (counted as number)] = { ...target, quantity };
    if (!target || is(own, 'times'))
      tokens[first] = { ...own, kinds: is(own, 'times') ? [kind, 'times'] : [kind], quantity };
    if (noun && target && counted !== at) tokens[at] = { ...noun, kinds: ['character'] };
    // In "8 symbols" and "a 4-digit PIN" the noun is a unit, and asks for no class.
    const isAlone = !sentence.some((token) => token !== noun && is(token, ...CLASSES, 'only'));
    const isUnit = is(noun, 'character', 'symbol') || (is(noun, 'digit', 'letter') && isAlone);
    if (noun && kind === 'size' && isUnit)
      tokens[at] = { ...noun, kinds: is(noun, 'byte') ? ['length', 'byte'] : ['length'] };
  });
  return withAmbiguitySettled(withCountShared(tokens.filter((token) => token !== undefined)));
}

/** "Two of each" counts every class, and "two of the characters must be digits" offers no choice of classes. */
function withCountShared(tokens: Token[]): Token[] {
  const classes = select(tokens, ...CLASSES, 'list');
  const isOneClass =
    classes.every((token) => is(token, 'symbol', 'list') && !is(token, 'character')) ||
    (classes.length === 1 && !mentions(tokens, 'colon', 'unknown'));
  const isShared = classes.length > 0 && (mentions(tokens, 'each') || (isOneClass && mentions(tokens, 'pool')));
  const number = isShared && tokens.find(({ quantity }) => (quantity?.value ?? Infinity) <= LARGEST_RUN);
  if (!number) return tokens;
  return tokens
    .filter((token) => !is(token, 'pool') && (token !== number || classes.includes(token)))
    .map((token) => (classes.includes(token) ? { ...token, quantity: token.quantity ?? number.quantity } : token));
}

function findNumbers(sentence: Token[]): Found[] {
  const found: Found[] = [];
  for (let first = 0; first < sentence.length; first++) {
    const { value } = sentence[first] as Token;
    if (value === undefined) continue;
    const last = findRangeEnd(sentence, first) ?? first;
    const noun = findNounAfter(sentence, last) ?? (last > first ? findNounAfter(sentence, first) : undefined);
    // An article is no quantity, unless it counts something.
    const counts = value !== 1 || is(sentence[first], 'times') || is(sentence[noun ?? -1], ...UNITS);
    if (counts || findClassBefore(sentence, first) !== undefined)
      found.push({ value, upTo: last > first ? sentence[last]?.value : undefined, first, last, noun });
    first = last;
  }
  return found;
}

/** Where the second number of "8 to 20" or "between 8 characters and 20" is. */
function findRangeEnd(sentence: Token[], first: number): number | undefined {
  const link = first + (is(sentence[first + 1], 'character', 'digit', 'letter') ? 2 : 1);
  const isBetween = mentions(sentence.slice(Math.max(0, first - 2), link + 6), 'between');
  if (!is(sentence[link], 'to') && !(isBetween && is(sentence[link], 'and', 'atMost'))) return undefined;
  const last = link + (is(sentence[link + 1], 'atMost', 'to') ? 2 : 1);
  return (sentence[last]?.value ?? 0) > (sentence[first]?.value as number) ? last : undefined;
}

/** The noun that a number counts. An unknown word stands for a unit that is none of ours, unless one follows it. */
function findNounAfter(sentence: Token[], last: number): number | undefined {
  const { value = 0 } = sentence[last] ?? {};
  const comparisons = value === 1 ? (['orMore', 'orFewer'] as const) : COMPARISONS;
  // "At least 2 of them must be digits".
  const verb = last + (is(sentence[last + 1], 'kinds') ? 2 : 1);
  if (is(sentence[verb], 'must', 'is') && is(sentence[verb + 1], ...CLASSES)) return verb + 1;
  let unknown: number | undefined;
  for (let place = last + 1; place < sentence.length; place++) {
    const token = sentence[place];
    // "2 characters of digits" counts digits, also where the word for "character" means "letter" too.
    if (is(token, 'character') && is(sentence[place + 1], 'digit') && value < LARGEST_COUNT) continue;
    if (is(token, ...UNITS, ...OTHER_UNITS)) return place;
    if (is(token, 'unknown') && unknown === undefined) unknown = place;
    else if (!is(token, ...RUNS, ...comparisons, 'ascii', 'following', 'harmless')) break;
  }
  return unknown;
}

/** "At least 8 and at most 20 characters". */
function findSharedNoun(sentence: Token[], found: Found[], index: number): number | undefined {
  const [own, next] = [found[index] as Found, found[index + 1]];
  const between = sentence.slice(own.last + 1, next?.first);
  const isLinked = between.every((token) => is(token, ...LINKS, ...COMPARISONS, ...VERBS, 'to', 'length'));
  const isLength = (next?.value ?? 0) > Math.min(LARGEST_COUNT, own.value);
  return isLinked && isLength && !is(sentence[next?.noun ?? -1], 'unknown') ? next?.noun : undefined;
}

/** "Digits: at least 2", "length: 8". */
function findNounBefore(sentence: Token[], first: number): number | undefined {
  const stops = (token: Token): boolean => is(token, 'number', 'and', 'or', 'but') || token.text === ',';
  const at = sentence.findLastIndex(
    (token, place) => place < first && (stops(token) || is(token, ...CLASSES, 'character', 'otherUnit')),
  );
  return at === -1 || stops(sentence[at] as Token) ? undefined : at;
}

function findClassBefore(sentence: Token[], first: number): number | undefined {
  const at = findNounBefore(sentence, first);
  return is(sentence[at ?? -1], ...CLASSES) ? at : undefined;
}

function classify(sentence: Token[], { value, upTo = value, first, last }: Found, noun: Token | undefined): Kind {
  const link = sentence.findIndex((token, place) => place > last && (is(token, ...LINKS) || (token.value ?? 0) > 1));
  const around = sentence.slice(Math.max(0, first - 1), link === -1 ? undefined : link);
  if (upTo <= LARGEST_RUN && mentions(around, 'same', 'inARow', 'sequence')) return 'amount';
  const counts = upTo < LARGEST_COUNT || (upTo <= LARGEST_RUN && mentions(around, 'different'));
  const listsKinds = mentions(sentence, 'following') && select(sentence.slice(last), ...CLASSES).length > value;
  const namesKinds =
    (listsKinds || mentions(sentence, 'kinds')) && !mentions(sentence.slice(0, first), 'otherUnit', 'sequence', 'same');
  const mayMeanKinds = is(noun, 'unknown') && mentions(sentence, 'following', 'colon', 'character', ...CLASSES);
  const isFewCharacters = is(noun, 'character') && (counts || value === LARGEST_COUNT);
  const countsKinds = !noun || is(noun, 'kinds') || mayMeanKinds || isFewCharacters;
  if (namesKinds && countsKinds && value > 1 && upTo <= LARGEST_COUNT + 1) return 'pool';
  // A range that starts so high is one of years, as in a page's footer.
  const isTooLarge = upTo > 9999 || (upTo > value && value > LONGEST_PASSWORD);
  if (counts || isTooLarge || (is(noun, 'symbol') && is(noun, 'compound'))) return 'amount';
  if (!noun || is(noun, 'kinds', 'digit', 'alphanumeric', 'character')) return 'size';
  if (is(noun, 'unknown')) return mentions(sentence, 'length') ? 'size' : 'amount';
  return is(noun, ...CLASSES) && upTo >= LARGEST_RUN ? 'size' : 'amount';
}

/** Takes a number's comparison out of the sentence: the one before it if there is one, and else the one after. */
function takeComparison(tokens: (Token | undefined)[], { first, last }: Found, next?: Found): Comparison | undefined {
  const [ahead, behind] = [reach(tokens, last, 1), reach(tokens, first, -1)];
  const trailing = ahead.filter((place) => is(tokens[place], 'orMore', 'orFewer'));
  const before = behind.filter((place) => is(tokens[place], 'orEqual') || !is(tokens[place], 'orMore', 'orFewer'));
  // In "8 characters, at most 2 alike" the comparison belongs to the next number, unless that has one after it too.
  const isContested = (place: number): boolean =>
    next !== undefined &&
    !tokens.slice(place + 1, next.first).some((token) => is(token, ...LINKS, ...CLASSES)) &&
    reach(tokens, next.last, 1).length === 0;
  const after = ahead.filter((place) => !isContested(place) && tokens[place + 1]?.text !== ':');
  const places = [...trailing, ...(before.length > 0 || trailing.length > 0 ? before : after)];
  const said = COMPARISONS.filter((kind) => places.some((place) => is(tokens[place], kind)));
  for (const place of places) {
    const token = tokens[place] as Token;
    tokens[place] = { ...token, kinds: token.kinds.filter((kind) => !COMPARISONS.includes(kind as Comparison)) };
  }
  // "Exceeds the allowed length of 20" is about a maximum. After such a verb, "allowed" may follow the unit too.
  const from = places[0] ?? first;
  const named = from < first ? tokens.slice(from, is(tokens[from], 'is') ? first + 3 : first) : [];
  const isLimit = named.some((token) => is(token, 'permitted')) && !tokens.some((token) => is(token, 'must'));
  if (isLimit && (said[0] === 'moreThan' || said[0] === 'fewerThan'))
    return said[0] === 'moreThan' ? 'atMost' : 'atLeast';
  return said.includes('atLeast') && said.includes('atMost') ? undefined : said[0];
}

/** The places of the comparisons on one side of a number, as far as they can be about it. */
function reach(tokens: (Token | undefined)[], from: number, step: 1 | -1): number[] {
  const places: number[] = [];
  const isFirst = !tokens.slice(0, from).some((token) => token?.quantity);
  let unknown = 0;
  for (let place = from + step; place >= 0 && place < tokens.length && unknown <= 2; place += step) {
    const token = tokens[place];
    // A word for "up to" that is also a plain preposition counts only beside its number.
    if (is(token, 'to') && is(token, 'atMost') && Math.abs(place - from) > (step < 0 ? 1 : 2)) continue;
    if (is(token, ...COMPARISONS)) places.push(place);
    else if (is(token, 'unknown')) unknown++;
    // "Min/max: 8/20".
    else if (is(tokens[place - 1], 'atLeast') && is(tokens[place + 1], 'atMost')) continue;
    // "Maximum length - 20". Without its accent, the Italian "is" looks like "and".
    else if (place === from - 1 && isFirst && [1, 2].some((back) => is(tokens[place - back], 'length'))) continue;
    // "16 letters or symbols at most".
    else if (step > 0 && is(token, 'or') && is(tokens[place + 1], ...CLASSES, 'character')) continue;
    else if (is(token, 'number', 'size', 'amount', 'pool', 'and', 'or', 'but') && token?.value !== 1) break;
    // "20 characters, at most" has nothing after its comparison.
    else if (is(token, 'pause') && !/^[()]$/.test(token?.text ?? '') && (step < 0 || place + 2 < tokens.length)) break;
  }
  return places;
}

/** Some languages have one word for "character" and "letter", or "symbol". It is a class if it is counted or listed. */
function withAmbiguitySettled(tokens: Token[]): Token[] {
  const isPlainClass = (token: Token): boolean => is(token, ...CLASSES) && !is(token, 'character');
  return tokens.map((token, place) => {
    if (!is(token, 'character') || !is(token, ...CLASSES)) return token;
    const listed = (is(token, 'letter') ? tokens : tokens.slice(0, place)).some(isPlainClass);
    const isObject =
      is(tokens[place - 1], 'has') &&
      !tokens.some((other) => other.quantity || is(other, 'list', 'not', 'same', 'unknown'));
    const standsAlone = tokens.length === 1 || isObject || (is(token, 'letter') && mentions(tokens, 'start', 'end'));
    const isCounted = token.quantity !== undefined && !mentions(tokens, 'different');
    const isClass = isCounted || standsAlone || (listed && !is(tokens[place - 1], 'kinds', 'pool', 'amount'));
    return { ...token, kinds: token.kinds.filter((kind) => isClass !== (kind === 'character')) };
  });
}
