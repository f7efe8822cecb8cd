import { checkerFor } from '../rules/check';
import type { Limits } from '../rules/limits';
import type { Checker } from '../rules/pattern-matcher';

/** The work that may still go into a plan, in units of about one step of the pattern matcher. */
export interface Effort {
  left: number;
}

/** For all the plans behind one batch, where a page's pattern has a say. `npm run bench -- patterns` times it. */
export const PATTERN_EFFORT = 900_000;

/** What the planners of words and of characters work to. */
export interface Goal {
  bits: number;
  limits: Limits;
  checker: Checker;
  effort: Effort;
}

/** A goal under stricter limits. Its patterns still go through the first checker, which counts their work. */
export function withLimits(goal: Goal, limits: Limits): Goal {
  const stricter = checkerFor({ ...limits, patterns: [] });
  const accepts = (text: string): boolean => stricter.accepts(text) && goal.checker.accepts(text);
  return { ...goal, limits, checker: { ...goal.checker, accepts } };
}

/** Works to a goal on half of the effort that is left, so that there is always some for the next try. */
export function withHalfEffort<Some extends { effort: Effort }, Result>(
  goal: Some,
  work: (goal: Some) => Result,
): Result {
  const given = goal.effort.left / 2;
  const effort = { left: given };
  const result = work({ ...goal, effort });
  if (given < Infinity) goal.effort.left -= given - effort.left;
  return result;
}
