/** The work that may still go into a plan, in units of about one step of the pattern matcher. */
export interface Effort {
  left: number;
}

/** For all the plans behind one batch, where a page's pattern has a say. `npm run bench -- patterns` times it. */
export const PATTERN_EFFORT = 900_000;

/** Runs a task on half of what is left, so that there is always some for the next. */
export function withHalf<Result>(effort: Effort, task: (share: Effort) => Result): Result {
  const given = effort.left / 2;
  const share = { left: given };
  const result = task(share);
  if (given < Infinity) effort.left -= given - share.left;
  return result;
}
