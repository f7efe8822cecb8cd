import { type Policy, withoutRules } from '../../rules/policy';
import { isFromPattern, isPattern, isUnenforced, type Rule } from '../../rules/rule';
import { findFloor, resolveWordRecipe, wantedBits } from '../plan';
import { shown } from '../strength';
import { bitsIn, type Planner, type Settled, setAside, type Task } from './relaxation';

const isLength = ({ kind }: Rule): boolean => kind === 'minLength' || kind === 'maxLength';

/** A pattern that browsers ignore is followed only as far as it costs no strength that the recipe asks for. */
export function relaxUnenforced(task: Task, planRest: Planner): Settled {
  const unenforced = task.policy.rules.filter(isUnenforced);
  if (unenforced.length === 0) return planRest(task);
  const plain = planRest({ ...task, policy: withoutRules(task.policy, isUnenforced) });
  if (bitsIn(plain) < 0) return plain;
  const least = Math.min(shown(wantedBits(task)), bitsIn(plain));
  const policy = { ...plain.policy, rules: [...plain.policy.rules, ...unenforced] };

  const planWhole: Planner = (whole) => planRest({ ...whole, keepsPatterns: true });
  const strict = { ...task, policy, floor: Math.max(least, findFloor(task)) };
  let followed = planWhole(strict);
  // Sampling takes a tenth of a bit off a phrase that is whole, which one more word makes up for.
  if (bitsIn(followed) < least && followed.fit.kind === 'words' && followed.fit.plan.reaches)
    followed = planWhole({ ...strict, recipe: { ...task.recipe, words: resolveWordRecipe(task).words + 1 } });
  if (bitsIn(followed) >= least) return followed;

  const reason = followed.fit.checker.stalled() ? 'tooSlow' : bitsIn(followed) < 0 ? 'notMet' : 'tooWeak';
  // What the pattern asks for may still be had without what it rules out.
  const limits = (rule: Rule): boolean => isUnenforced(rule) && rule.kind !== 'required' && rule.kind !== 'minLength';
  const demands = setAside(policy, limits, reason);
  const partly = demands.rules.some(isUnenforced) ? planWhole({ ...task, policy: demands }) : undefined;
  if (partly && bitsIn(partly) >= least) return partly;
  return { ...plain, policy: { ...plain.policy, notices: demands.notices } };
}

/** Reading a pattern and searching for a match can both miss, so a failure of either still ends in a phrase. */
export function relaxPatterns(task: Task, planRest: Planner): Settled {
  const planUnder = (policy: Policy): Settled => planRest({ ...task, policy });
  const [{ policy }, floor] = [task, findFloor(task)];
  const patterns = policy.rules.filter(isPattern);
  let settled = planRest(task);
  if (patterns.length === 0 || task.keepsPatterns) return settled;
  if (settled.fit.kind === 'words' || bitsIn(settled) >= floor) return settled;
  if (settled.fit.kind === 'characters') {
    // Far weaker than what was read from the pattern allows: the search has found only a corner of it.
    const read = planUnder(setAside(policy, isPattern, 'notMet'));
    return bitsIn(read) >= Math.max(floor, 2 * bitsIn(settled)) ? read : settled;
  }
  if (settled.fit.kind === 'impossible') {
    const isGuess = (rule: Rule): boolean => patterns.some((one) => !one.fullyRead && isFromPattern(rule, one));
    if (!settled.fit.conflict.some(isGuess)) return settled;
    // Only one of a pattern's alternatives is read, and another may hold.
    settled = planUnder(withoutRules(policy, (rule) => isGuess(rule) && !isPattern(rule)));
  }
  const reason = settled.fit.checker.stalled() ? 'tooSlow' : 'notMet';
  const isRead = (rule: Rule): boolean => patterns.some((pattern) => isFromPattern(rule, pattern));
  for (const goes of [isPattern, (rule: Rule) => isRead(rule) && !isLength(rule), isRead])
    if (bitsIn(settled) < 0) settled = planUnder(setAside(policy, goes, reason));
  return settled;
}
