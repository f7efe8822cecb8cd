const ENOUGH_ACCEPTED = 256;
const MOST_TRIALS = 2048;
/** Below one acceptance in this many, another layout serves better than redrawing. */
const RAREST = 32;
/** The bound is wrong about once in e^21, or 10^9, measurements. */
const CONFIDENCE = 21;

export interface Acceptance {
  /** A lower confidence bound on the share of draws that is accepted. */
  accepted: number;
  anyRefused: boolean;
}

/** Samples `trial`. Undefined where too few draws pass. */
export function measure(trial: () => boolean): Acceptance | undefined {
  let trials = 0;
  let accepted = 0;
  while (accepted < ENOUGH_ACCEPTED && trials < MOST_TRIALS) {
    trials++;
    if (trial()) accepted++;
    if (trials > (accepted + 2) * RAREST) return undefined;
  }
  return { accepted: lowerBound(accepted / trials, trials), anyRefused: accepted < trials };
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
