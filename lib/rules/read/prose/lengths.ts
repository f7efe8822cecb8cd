import { isReport } from './clauses';
import type { Sentence } from './sentences';
import { type Size, sizesIn } from './sizes';
import { type Comparison, is, mentions, NEGATIONS, type Quantity, VERBS } from './words/token';

interface Bounds {
  min?: number;
  max?: number;
}

type Side = keyof Bounds | undefined;

export interface Length extends Bounds {
  /** Its direction could not be told, and the bounds are those that are safe either way. */
  isGuess?: boolean;
  /** It has no comparison. For a PIN, that is its exact length. */
  isBare?: boolean;
  /** Counted in digits. `pin` says that the wording can mean nothing but a password of that many digits. */
  digits?: { quantity: Quantity; pin: 'named' | 'stated' | undefined; isPlain: boolean };
}

/** A maximum below this costs so much strength that it needs wording that can mean nothing else. */
export const NEEDS_PROOF = 12;
/** No password is shorter, so a smaller maximum is of something else. */
const SHORTEST = 4;
/** Few sites have a minimum above this. */
const USUAL_MINIMUM = 16;
/** A password of exactly this many characters is strong, and meets a minimum and a maximum alike. */
const BOTH_WAYS = { from: 20, to: 40 };

const isAbove = (comparison?: Comparison): boolean => comparison === 'moreThan' || comparison === 'orMore';
const isBelow = (comparison?: Comparison): boolean => comparison === 'fewerThan' || comparison === 'orFewer';

/** The lengths that a sentence states. */
export function lengthsIn(sentence: Sentence, afterLength: boolean): Length[] {
  const sizes = sizesIn(sentence, afterLength);
  return sizes.map((size) => {
    if (size.isConditional) return { min: size.comparison === 'atLeast' ? size.value : undefined };
    const stated = boundsOf(size, sideOf(size, sizes, sentence));
    const length = stated && isProven(stated, size, sentence) ? stated : guess(size, stated);
    const digits = size.unit === 'digits' ? { quantity: size, pin: pinOf(size), isPlain: size.isPlain } : undefined;
    return { ...length, digits, isBare: !size.comparison && !size.upTo };
  });
}

/** The one place where a length becomes a minimum or a maximum. Undefined where the sentence does not say. */
function sideOf(size: Size, sizes: Size[], { tokens, isComplaint }: Sentence): Side {
  const { value, comparison, clause, before, after, isPlain } = size;
  // "Passwords of up to 7 characters are not accepted", or "are weak".
  const isRefused =
    mentions(after, 'tooShort') ||
    (clause.mood === 'forbidden' && mentions(after, 'refused', 'permitted') && value < USUAL_MINIMUM);
  if (comparison === 'atLeast') return 'min';
  if (comparison === 'atMost') return isRefused ? undefined : 'max';
  const [tooShort, tooLong] = [mentions(tokens, 'tooShort'), mentions(tokens, 'tooLong')];
  if (sizes.length === 1 && tooShort !== tooLong) return tooShort ? 'min' : 'max';
  // In "passwords over 20 characters never expire" the negation is not of the length.
  if (mentions(after, 'harmless') && !mentions(before, ...NEGATIONS) && clause.mood === 'forbidden') return undefined;
  if (comparison && clause.mood === 'forbidden') return isAbove(comparison) ? 'max' : 'min';
  if (isComplaint && comparison && isReport(clause.tokens) && sizes.length === 1)
    return isAbove(comparison) === (clause.mood === 'lacking') ? 'min' : 'max';

  // Of two lengths, the smaller is the minimum.
  const other = sizes.length === 2 && !mentions(tokens, 'or') ? sizes.find((one) => one.value !== value) : undefined;
  if (other && (other.value > value || isPlain || value >= BOTH_WAYS.from)) return other.value > value ? 'min' : 'max';
  return comparison && !clause.inDoubt ? sideOfComparison(size) : undefined;
}

/** The side that a comparison is on where nothing known negates it. */
function sideOfComparison({ value, comparison, clause, before, isPlain }: Size): Side {
  const above = isAbove(comparison);
  // Some languages have no "is": "password longer than 20 characters".
  const hasNoVerb = is(before[0], 'password') && !mentions(clause.tokens, ...VERBS, 'colon', 'good');
  const reports = isReport(clause.tokens) || (hasNoVerb && above && value >= BOTH_WAYS.from);
  // A complaint and a tick on a checklist read alike. Only the size of the number tells them apart.
  if (reports && (comparison === 'moreThan' || comparison === 'fewerThan' || clause.mood === 'lacking'))
    return value < (above ? USUAL_MINIMUM : BOTH_WAYS.from) ? 'min' : isPlain ? 'max' : undefined;

  const demands = mentions(clause.tokens, 'must', 'needed', 'may', 'permitted', 'has', 'good');
  // With no verb, "fewer than 8 characters" and "more than 64" are error messages.
  if (isPlain && above) return demands || value <= BOTH_WAYS.to ? 'min' : 'max';
  if (isPlain) return demands || value > USUAL_MINIMUM || comparison === 'orFewer' ? 'max' : undefined;
  // An unknown word may be a negation, so it leaves only the direction that is usual for the number.
  if (above) return value < BOTH_WAYS.from ? 'min' : undefined;
  return demands && value > (comparison === 'orFewer' ? NEEDS_PROOF : USUAL_MINIMUM) ? 'max' : undefined;
}

function boundsOf({ value, upTo, comparison, clause }: Size, side: Side): Bounds | undefined {
  // "At least 8 to 12 characters" is a loose way to give a minimum.
  if (upTo) return { min: value, max: comparison === 'atLeast' && upTo < USUAL_MINIMUM ? undefined : upTo };
  if (comparison === 'exactly') return { min: value, max: value };
  // "May be longer than 20" permits, and limits nothing.
  const permits =
    clause.mood === 'allowed' &&
    comparison === 'moreThan' &&
    value >= USUAL_MINIMUM &&
    !mentions(clause.tokens, 'only');
  if (permits || ((isAbove(comparison) || comparison === 'fewerThan') && clause.mood === 'optional')) return {};
  if (side === 'min')
    return { min: value + Number(comparison === 'moreThan' || comparison === 'orFewer' || comparison === 'atMost') };
  return side && { max: value - Number(comparison === 'fewerThan' || comparison === 'orMore') };
}

function isProven({ max = Infinity }: Bounds, size: Size, { tokens, isComplaint }: Sentence): boolean {
  const { before, after, clause, isPlain, comparison, upTo } = size;
  if (max >= NEEDS_PROOF) return true;
  // A refusal is a second witness to a plain upper bound.
  if (isComplaint && max >= SHORTEST && (upTo || comparison === 'atMost' || comparison === 'moreThan')) return true;
  // "Passwords that are not longer than 7 characters are not allowed".
  const deniesTwice = mentions(before, ...NEGATIONS) && mentions(after, ...NEGATIONS);
  // "Is 7 or fewer" may be a complaint.
  // Any unknown word, in the sentence or in its heading, may be what turns "7 or fewer" into a minimum.
  const mayBeDenied =
    isBelow(comparison) && (isReport(clause.tokens) || mentions([...tokens, ...clause.tokens], 'unknown'));
  return max >= SHORTEST && isPlain && !deniesTwice && !mayBeDenied && (upTo ?? comparison) !== undefined;
}

/** Meets a length whose direction is unknown, or whose maximum is unproven, in the way that cannot weaken a password. */
function guess(size: Size, unproven: Bounds | undefined): Length {
  const { value, comparison, clause, isPlain } = size;
  if (unproven) return { min: size.upTo || comparison === 'exactly' ? value : undefined, isGuess: true };
  if (comparison) return { ...(value < BOTH_WAYS.from && boundsOf(size, 'min')), isGuess: true };
  if (clause.mood === 'forbidden' || !(size.unit || isPlain)) return { isGuess: true };
  const bounds = { min: value <= BOTH_WAYS.to ? value : undefined, max: value >= BOTH_WAYS.from ? value : undefined };
  return { ...bounds, isGuess: !isPlain };
}

function pinOf({ before, after, clause, isPlain, comparison }: Size): 'named' | 'stated' | undefined {
  const says = mentions.bind(undefined, clause.tokens);
  if (!isPlain || clause.mood === 'lacking') return undefined;
  if (mentions([...before, ...after], 'pin')) return 'named';
  // "Must be 6 digits" is the whole password; "must contain 6 digits" may be a part of it.
  const isWhole = says('consists') || (says('must') && !says('has'));
  return says('password') && isWhole && (!comparison || comparison === 'exactly') ? 'stated' : undefined;
}
