import { ALPHANUMERIC, type CharSet, DIGITS, intersect, LOWER, overlaps, SPECIAL, UPPER } from '../charset';
import { checkerFor } from '../check';
import { findConflict, type Limits, limitsOf } from '../limits';
import { type Policy, policyOf } from '../policy';
import type { Constraint, Rule } from '../rule';
import { shapeOf } from './answer';

/** A kind of password to try next: so many characters, with a capital, a small letter, a digit and this symbol. */
interface Shape {
  length?: number;
  symbol: string;
}

/** The lengths at which sites commonly stop. Of two shapes that are taken as often, the longer has room for more words. */
const LENGTHS = [32, 24, 20, 16, 14, 12];
const SYMBOLS = ['', ...'$!@#%*&_-.?+='];
/** About what the required classes and the limits on runs take from the strength. */
const COST_BITS = 3;
/** A site that gives a maximum up to this has thought about it. A greater one may be just the width of a column. */
const CREDIBLE_MAXIMUM = 20;

/**
 * The commonest choice wherever a site that has refused has not spoken: the shape that most known sites would take,
 * among those that would have refused every earlier try. It leaves room for `floor` bits.
 */
export function nextGuess(stated: Rule[], tries: string[], knownSites: Limits[], floor: number): Policy {
  const limits = limitsOf(stated);
  const checkers = knownSites.map(checkerFor).filter(({ accepts }) => !tries.some(accepts));
  const isSpoken =
    limits.maxLength <= CREDIBLE_MAXIMUM ||
    stated.some(({ kind, origin }) => kind === 'maxLength' && (origin === 'refusal' || origin === 'user'));
  const lengths = isSpoken ? [] : LENGTHS.filter((length) => length >= limits.minLength && length < limits.maxLength);
  const shapes = [undefined, ...lengths].flatMap((length) => SYMBOLS.map((symbol) => ({ length, symbol })));

  const tried = new Set(tries.map(outlineOf));
  const scored = shapes.flatMap((shape) => {
    const sample = sampleOf(shape, limits);
    const alphabet = intersect(ALPHANUMERIC + shape.symbol, limits.allowed);
    const room = (shape.length ?? limits.maxLength) * Math.log2(alphabet.length) - COST_BITS;
    if (!alphabet.includes(shape.symbol) || !(room >= floor) || tried.has(outlineOf(sample))) return [];
    return { rules: guessesOf(shape, limits), takers: checkers.filter(({ accepts }) => accepts(sample)).length };
  });
  const best = scored.sort((a, b) => b.takers - a.takers).find(({ rules }) => !findConflict([...stated, ...rules]));
  return { rules: best?.rules ?? [], notices: [] };
}

/** The rules that make a shape, less the classes that the site rules out. */
function guessesOf({ length, symbol }: Shape, { allowed }: Limits): Rule[] {
  const classes = [LOWER, UPPER, DIGITS, symbol].filter((chars) => overlaps(chars, allowed));
  const constraints: Constraint[] = [
    ...(length ? [{ kind: 'maxLength', value: length } as const] : []),
    { kind: 'allowed', chars: ALPHANUMERIC + symbol },
    ...classes.map((chars): Constraint => ({ kind: 'required', chars, count: 1 })),
    { kind: 'maxRepeating', value: 2 },
    { kind: 'maxSequential', value: 2 },
  ];
  return policyOf('guess', constraints).rules;
}

/** About what a password of this shape looks like. Six words take some 40 characters. */
function sampleOf({ length, symbol }: Shape, { minLength, maxLength }: Limits): string {
  return shapeOf(`Aa1${symbol}Aa1`.padEnd(length ?? Math.min(Math.max(minLength, 40), maxLength), 'a'));
}

/** What tells one try from another to a site: roughly its length, and its symbols. */
function outlineOf(shape: string): string {
  const symbols: CharSet = intersect(SPECIAL, shape);
  return `${LENGTHS.findLast((length) => shape.length <= length)} ${symbols}`;
}
