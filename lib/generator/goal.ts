import { type Checker, checkerFor } from '../rules/check';
import type { Limits } from '../rules/limits';
import type { Effort } from './effort';

/** What the planners of words and of characters work to. */
export interface Goal {
  bits: number;
  limits: Limits;
  checker: Checker;
  effort: Effort;
}

/** A goal under stricter limits. Its patterns still go through the first checker, which counts their work. */
export function narrowed(goal: Goal, limits: Limits): Goal {
  const stricter = checkerFor({ ...limits, patterns: [] });
  const accepts = (text: string): boolean => stricter.accepts(text) && goal.checker.accepts(text);
  return { ...goal, limits, checker: { ...goal.checker, accepts } };
}
