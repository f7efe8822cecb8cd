import { type CharSet, isSubset, PRINTABLE } from '../rules/charset';
import { unmet } from '../rules/demands';
import type { Limits } from '../rules/limits';
import { limitsRuns } from '../rules/runs';
import type { Goal } from './goal';
import type { Random } from './random';

/** About what sampling takes off a plan that passes every time. */
export const SAMPLING_BITS = 0.25;

/** Many sites limit runs, and nearly every draw passes there. A closer bound would gain a tenth of a bit, in twice the time. */
const ENOUGH_ACCEPTED = { runs: 128, patterns: 256 };
const FAIRLY_MANY = 64;
const FEWEST_ACCEPTED = 24;
const MOST_TRIALS = 2048;
/** Below one acceptance in this many, another layout serves better than redrawing. */
const RAREST = 32;
/** The bound is wrong for about one set of rules in e^21, or 10^9. */
const CONFIDENCE = 21;
/** The effort of drawing and checking one character, before any demands. */
const CHARACTER_EFFORT = 8;

interface Acceptance {
  /** A lower confidence bound on the share of draws that is accepted. */
  accepted: number;
  anyRefused: boolean;
}

/**
 * Whether every text with one character of each slot, in any order, has the classes that the limits ask for and passes
 * what only a look at the whole text can check. `matched` is a pattern that such texts are known to match.
 */
export function isSureToPass(slots: CharSet[], limits: Limits, matched?: string): boolean {
  const { patterns, maxBytes, atMost, maxRun, inside, demands } = limits;
  if (limitsRuns(limits) || atMost.length + maxRun.length + inside.length > 0) return false;
  if (patterns.some(({ fullyRead, program }) => !fullyRead && program !== matched)) return false;
  const needsAscii = patterns.length > 0 || maxBytes < Infinity;
  if (needsAscii && !isSubset(slots.join(''), PRINTABLE)) return false;
  return demands.every((group) => unmet(group, slots).length === 0);
}

/** Samples `draw`, for as long as the goal's effort lasts. Undefined where too few draws pass. */
export function measure(draw: (random: Random) => string, { checker, limits, effort }: Goal): Acceptance | undefined {
  const effortEach = CHARACTER_EFFORT + limits.demands.flat().length;
  // Once the rate is roughly known, the rest of the effort is worth more to the next layout than to a closer bound.
  const reserve = effort.left / 2;
  const enough = ENOUGH_ACCEPTED[limits.patterns.length > 0 ? 'patterns' : 'runs'];
  const sample = fixedSequence();
  let trials = 0;
  let accepted = 0;
  while (accepted < enough && trials < MOST_TRIALS && effort.left > 0 && !checker.stalled()) {
    const [text, steps] = [draw(sample), checker.steps()];
    trials++;
    if (checker.accepts(text)) accepted++;
    effort.left -= text.length * effortEach + checker.steps() - steps;
    if (checker.stalled() || trials > (accepted + (reserve < Infinity ? 1 : 2)) * RAREST) return undefined;
    if (accepted >= FAIRLY_MANY && effort.left < reserve) break;
  }
  if (accepted < FEWEST_ACCEPTED) return undefined;
  return { accepted: lowerBound(accepted / trials, trials), anyRefused: accepted < trials };
}

/**
 * The same well-mixed values every time (a counter through MurmurHash3's finaliser), so that the same rules get the same
 * figure. What is drawn from them is only counted, and never becomes a password.
 */
function fixedSequence(): Random {
  let counter = 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let value = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
    return (value ^ (value >>> 16)) >>> 0;
  };
}

/** The Chernoff bound: the lowest true rate under which the observed one is not absurdly lucky. */
function lowerBound(observed: number, trials: number): number {
  const term = (seen: number, truth: number): number => (seen === 0 ? 0 : seen * Math.log(seen / truth));
  let low = 0;
  let high = observed;
  for (let step = 0; step < 40; step++) {
    const rate = (low + high) / 2;
    if (trials * (term(observed, rate) + term(1 - observed, 1 - rate)) > CONFIDENCE) low = rate;
    else high = rate;
  }
  return low;
}
