import { type Notice, type Omission, type Policy, withoutRules } from '../../rules/policy';
import { distinct, type Rule } from '../../rules/rule';
import type { Effort } from '../goal';
import type { Fit, Request } from '../plan';
import { shown } from '../strength';

/** A fit, and the policy that it meets: the request's, less the rules that were set aside, each with a notice. */
export interface Settled {
  fit: Fit;
  policy: Policy;
}

export interface Task extends Request {
  policy: Policy;
  effort: Effort;
  /** A pattern that is not met is a failure, and is not set aside. */
  keepsPatterns?: boolean;
}

export type Planner = (task: Task) => Settled;

/** Decides whether one kind of uncertain rule must give way. `planRest` relaxes the later kinds. */
export type Relaxation = (task: Task, planRest: Planner) => Settled;

/** The bits on screen, or -1 where there is no password. */
export function bitsIn({ fit }: Settled): number {
  return 'plan' in fit ? shown(fit.plan.bits) : -1;
}

export function setAside(policy: Policy, goes: (rule: Rule) => boolean, kind: Omission): Policy {
  const notices = policy.rules.filter(goes).map(({ origin }): Notice => ({ kind, origin }));
  return { ...withoutRules(policy, goes), notices: distinct([...policy.notices, ...notices]) };
}
