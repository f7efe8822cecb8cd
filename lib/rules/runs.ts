import { type CharSet, has } from './charset';
import type { Limits } from './limits';

export type RunLimits = Pick<Limits, 'maxRepeating' | 'maxSequential'>;

export function limitsRuns({ maxRepeating, maxSequential }: RunLimits): boolean {
  return Math.min(maxRepeating, maxSequential) < Infinity;
}

/** Sites differ on whether `aBc` is a run, so the text must pass both as it is and in lower case. */
export function withinRuns(text: string, limits: RunLimits): boolean {
  const lower = text.toLowerCase();
  return passes(lower, limits) && (lower === text || passes(text, limits));
}

function passes(text: string, { maxRepeating, maxSequential }: RunLimits): boolean {
  let run = 1;
  let lastStep = Number.NaN;
  for (let index = 1; index < text.length; index++) {
    const step = text.charCodeAt(index) - text.charCodeAt(index - 1);
    run = step === lastStep ? run + 1 : 2;
    lastStep = step;
    if (step === 0 ? run > maxRepeating : Math.abs(step) === 1 && run > maxSequential) return false;
  }
  return true;
}

export function longestRun(text: string, chars: CharSet): number {
  let [run, longest] = [0, 0];
  for (const char of text) {
    run = has(chars, char) ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
