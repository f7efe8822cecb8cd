import type { Rule } from '../../rules/rule';
import { findFloor } from '../plan';
import { bitsIn, type Planner, type Settled, setAside, type Task } from './relaxation';

const isOutdated = ({ doubt }: Rule): boolean => doubt === 'outdated';

/** Where the page allows more than the list of known sites, the list's limits hold only above the floor. */
export function relaxOutdated(task: Task, planRest: Planner): Settled {
  const whole = planRest(task);
  const isUnderFloor = bitsIn(whole) < findFloor(task) && task.prefer !== 'words';
  if (!isUnderFloor || !task.policy.rules.some(isOutdated)) return whole;
  const freer = planRest({ ...task, policy: setAside(task.policy, isOutdated, 'outdated') });
  return bitsIn(freer) > bitsIn(whole) ? freer : whole;
}
