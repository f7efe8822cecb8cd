import { NO_RULES, withoutRules } from '../rules/policy';
import { isFromPattern, isPattern, type Rule } from '../rules/rule';
import { PATTERN_EFFORT } from './goal';
import { plan, type Request } from './plan';
import { relaxOutdated } from './relax/outdated';
import { relaxPatterns, relaxUnenforced } from './relax/patterns';
import { relaxProse } from './relax/prose';
import type { Planner, Relaxation, Settled } from './relax/relaxation';
import { relaxSameKeys } from './relax/same-keys';

/** Each entry judges its own rules by the best that the entries after it can do. */
const RELAXATIONS: Relaxation[] = [relaxProse, relaxOutdated, relaxUnenforced, relaxPatterns, relaxSameKeys];

/** Plans a request, and decides which of its uncertain rules must give way. */
export function settle(request: Request): Settled {
  const given = request.policy ?? NO_RULES;
  // A user who asks for words gets them under the rules that were stated, without the guesses.
  const policy = request.prefer === 'words' ? withoutRules(given, ({ origin }) => origin === 'guess') : given;
  const patterns = policy.rules.filter(isPattern);
  const isSlow = (rule: Rule): boolean => patterns.some((pattern) => isFromPattern(rule, pattern));
  const planExactly: Planner = (task) => ({
    policy: task.policy,
    fit: plan(task, task.policy.rules.some(isSlow) ? task.effort : undefined),
  });
  const planAll = RELAXATIONS.reduceRight<Planner>((planRest, relax) => (task) => relax(task, planRest), planExactly);
  return planAll({ ...request, policy, effort: { left: PATTERN_EFFORT } });
}
