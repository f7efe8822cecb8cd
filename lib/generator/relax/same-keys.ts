import { toCharacterOrder } from '../characters/order';
import { withHalfEffort } from '../goal';
import { findFloor, wantedBits } from '../plan';
import { shown } from '../strength';
import { sameKeysRule } from '../words/switches';
import { bitsIn, type Planner, type Settled, type Task } from './relaxation';

/** The same keys are a wish, which gives way rather than lock the user out or take a password below the floor. */
export function relaxSameKeys(task: Task, planRest: Planner): Settled {
  const { recipe, policy } = task;
  if (!recipe.sameKeys || toCharacterOrder(recipe)) return planRest(task);
  const rules = [...policy.rules, sameKeysRule(policy.rules)];
  const { fit } = withHalfEffort({ ...task, policy: { ...policy, rules } }, planRest);
  const wished = { fit, policy };
  if (bitsIn(wished) >= Math.min(findFloor(task), shown(wantedBits(task)))) return wished;
  const free = planRest(task);
  return bitsIn(wished) < 0 || bitsIn(free) > bitsIn(wished) ? free : wished;
}
