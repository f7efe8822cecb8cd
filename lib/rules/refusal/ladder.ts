import { ALPHANUMERIC, DIGITS, intersect, LOWER, overlaps, SPECIAL, UPPER } from '../charset';
import { checkerFor } from '../check';
import { findConflict, foldRules, type Limits } from '../limits';
import { makePolicy, NO_RULES, type Policy } from '../policy';
import { type Constraint, isDemand, lengthRules, type Rule } from '../rule';
import { isProse } from '../witnesses';
import { toShape } from './answer';
import type { Setback } from './lessons';
import { isSeenInShape } from './stated-rules';

/** A kind of password to try next: so many characters, with a capital, a small letter, a digit and this symbol. */
interface Shape {
  length?: number;
  symbol: string;
}

/** The guess that the next try follows, and those below the floor, which the user may choose in its place. */
interface Guesses {
  next: Policy;
  shorter: Policy[];
}

/** The lengths at which sites commonly stop. Of two shapes that are taken as often, the longer has room for more words. */
const LENGTHS = [32, 24, 20, 16, 14, 12, 10, 8];
const SYMBOLS = ['', ...'$!@#%*&_-.?+='];
/** About what the required classes and the limits on runs take from the strength. */
const COST_BITS = 3;
/** After this many refusals that explain nothing, the maximum that a page states is doubted. */
const TRIES_AS_STATED = 2;
/** Meters differ on what a symbol is, and agree on these. */
const METER_SYMBOLS = '!#$%&*@';
/** What meters count, in the order in which it is added to the words. */
const METER_STEPS: Constraint[][] = [
  [LOWER, UPPER, DIGITS, METER_SYMBOLS].map((chars) => ({ kind: 'required', chars, count: 1 })),
  [UPPER, DIGITS, METER_SYMBOLS].map((chars) => ({ kind: 'required', chars, count: 2 })),
];

/**
 * What to try wherever a site has not spoken. The first thing is what its page says: a try that breaks that, and is turned
 * down for no other reason, is the second witness to it.
 */
export function guess(stated: Rule[], setbacks: Setback[], knownSites: () => Limits[], floor: number): Guesses {
  const breaks = ({ shape }: Setback, rule: Rule): boolean =>
    isProse(rule) && !isDemand(rule) && isSeenInShape(rule) && !checkerFor(foldRules([rule])).accepts(shape);
  const witness = setbacks.findLast(
    (setback) => setback.kind !== 'error' && setback.isVague && stated.some((rule) => breaks(setback, rule)),
  );
  if (!witness) {
    const followed = stated.filter((rule) => !setbacks.slice(0, 1).some((last) => breaks(last, rule)));
    return guessShape(followed, setbacks, knownSites, floor);
  }
  const others = setbacks.filter((setback) => setback !== witness);
  const { next, shorter } = guessShape(stated, others, knownSites, floor);
  const confirm = (policy: Policy): Policy => ({ ...policy, confirmedBy: 'refusal' });
  return { next: confirm(next), shorter: shorter.map(confirm) };
}

/** The setbacks that still teach something once a site has taken a password. A like one did not fail by its shape. */
export function withoutDisproved(setbacks: Setback[], taken: Pick<Setback, 'id' | 'shape'>): Setback[] {
  const isAlike = (shape: string): boolean => summarise(shape) === summarise(taken.shape);
  return setbacks.filter(({ id, isVague, shape }) => id !== taken.id && !(isVague && isAlike(shape)));
}

/** Until a site proves fussy, the words stay, and only what it names is changed. */
function guessShape(stated: Rule[], setbacks: Setback[], knownSites: () => Limits[], floor: number): Guesses {
  const refusals = setbacks.filter(({ kind }) => kind === 'refusal');
  const errors = setbacks.filter(({ kind }) => kind === 'error');
  const blocks = setbacks.filter(({ kind, isVague }) => kind === 'objection' && isVague);
  // One error may be the server's bad moment, and a meter is first given what meters count.
  const vague = refusals.filter(({ isVague }) => isVague);
  const unexplained = vague.length + errors.slice(1).length + blocks.slice(METER_STEPS.length).length;
  const asksOnlyForMore = refusals.every(({ rules }) => rules.every(isDemand));
  const isFussy = unexplained > 0 || (refusals.length > 1 && !asksOnlyForMore);
  if (!isFussy) {
    const added = METER_STEPS.slice(0, blocks.length).flat();
    return { next: added.length > 0 ? makePolicy('guess', added) : NO_RULES, shorter: [] };
  }
  const tries = setbacks.map(({ shape }) => shape);
  return guessCommonest(stated, tries, knownSites(), floor, unexplained);
}

/** The shape that most known sites would take, among those that would have refused every earlier try. */
function guessCommonest(
  stated: Rule[],
  tries: string[],
  knownSites: Limits[],
  floor: number,
  unexplained: number,
): Guesses {
  const limits = foldRules(stated);
  const checkers = knownSites.map(checkerFor).filter(({ accepts }) => !tries.some(accepts));
  const maximums = stated.filter(({ kind }) => kind === 'maxLength');
  // A `maxlength` may be no more than the width of a column.
  const isSpoken = maximums.some(
    ({ origin }) =>
      origin === 'refusal' || origin === 'user' || (origin !== 'attribute' && unexplained <= TRIES_AS_STATED),
  );
  const lengths = isSpoken ? [] : LENGTHS.filter((length) => length >= limits.minLength && length < limits.maxLength);
  const shapes = [undefined, ...lengths].flatMap((length) => SYMBOLS.map((symbol) => ({ length, symbol })));

  const tried = new Set(tries.map(summarise));
  const ranked = shapes
    .flatMap((shape) => {
      const sample = makeSample(shape, limits);
      const alphabet = intersect(ALPHANUMERIC + shape.symbol, limits.allowed);
      if (!alphabet.includes(shape.symbol) || tried.has(summarise(sample))) return [];
      const isStrong = (shape.length ?? limits.maxLength) * Math.log2(alphabet.length) - COST_BITS >= floor;
      return { shape, isStrong, takers: checkers.filter(({ accepts }) => accepts(sample)).length };
    })
    .sort((a, b) => b.takers - a.takers);
  const findBest = (counts: (entry: (typeof ranked)[number]) => boolean): Policy[] => {
    for (const { shape } of ranked.filter(counts)) {
      const policy = policyFor(shape, limits, tries);
      if (!findConflict([...stated, ...policy.rules])) return [policy];
    }
    return [];
  };

  const strong = lengths.filter((length) => ranked.some(({ shape, isStrong }) => shape.length === length && isStrong));
  const [next = NO_RULES] = findBest(({ isStrong }) => isStrong);
  const hasRunOut = next === NO_RULES || tries.some(({ length }) => length <= Math.min(...strong));
  const weak = hasRunOut ? lengths.filter((length) => !strong.includes(length)).slice(-2) : [];
  return { next, shorter: weak.flatMap((length) => findBest(({ shape }) => shape.length === length)) };
}

/** The rules that make a shape, less the classes that the site rules out. */
function policyFor({ length, symbol }: Shape, { allowed }: Limits, tries: string[]): Policy {
  const classes = [LOWER, UPPER, DIGITS, symbol].filter((chars) => overlaps(chars, allowed));
  // Random characters stop once they are strong enough, which may be at a length that has been refused.
  const shorter = tries.filter((tried) => tried.length < (length ?? 0) && intersect(SPECIAL, tried) === symbol);
  return makePolicy('guess', [
    ...lengthRules(Math.max(0, ...shorter.map((tried) => tried.length + 1)), length),
    { kind: 'allowed', chars: ALPHANUMERIC + symbol },
    // A site may count each class. So few characters hold two letters of each case by chance, but often only one digit.
    ...classes.map((chars): Constraint => ({ kind: 'required', chars, count: chars === DIGITS ? 2 : 1 })),
    { kind: 'maxRepeating', value: 2 },
    { kind: 'maxSequential', value: 2 },
  ]);
}

/** About what a password of this shape looks like. Six words take some 40 characters. */
function makeSample({ length, symbol }: Shape, { minLength, maxLength }: Limits): string {
  return toShape(`Aa1${symbol}Aa1`.padEnd(length ?? Math.min(Math.max(minLength, 40), maxLength), 'a'));
}

/** What tells one try from another to a site: roughly its length, and its symbols. */
function summarise(shape: string): string {
  return `${LENGTHS.findLast((length) => shape.length <= length)} ${intersect(SPECIAL, shape)}`;
}
