import { NO_RULES, type Notice, type Policy } from '../rules/policy';
import { distinct, isFromPattern, type Rule } from '../rules/rule';
import { type Effort, PATTERN_EFFORT } from './effort';
import { type Fit, floorOf, plan, type Request, wantedBits, wordRecipeOf } from './plan';
import { shown } from './strength';

/** A fit, and the policy that it meets: the request's, less the rules that were set aside, each with a notice. */
export interface Settled {
  fit: Fit;
  policy: Policy;
}

type Planner = (policy: Policy, changes?: Partial<Request>) => Settled;

const bitsIn = ({ fit }: Settled): number => ('plan' in fit ? shown(fit.plan.bits) : -1);
const isPattern = ({ kind }: Rule): boolean => kind === 'pattern';

export function setAside(
  policy: Policy,
  goes: (rule: Rule) => boolean,
  kind: Exclude<Notice['kind'], 'overruled' | 'unread' | 'unconfirmed'>,
): Policy {
  const notices = policy.rules.filter(goes).map(({ origin }): Notice => ({ kind, origin }));
  return {
    ...policy,
    rules: policy.rules.filter((rule) => !goes(rule)),
    notices: distinct([...policy.notices, ...notices]),
  };
}

/** Plans a request, and decides which of its uncertain rules must give way. */
export function settle(request: Request): Settled {
  const given = request.policy ?? NO_RULES;
  // A user who asks for words gets them under the rules that were stated, without the guesses.
  const whole =
    request.prefer === 'words' ? { ...given, rules: given.rules.filter(({ origin }) => origin !== 'guess') } : given;
  const patterns = whole.rules.filter(isPattern);
  const fromPattern = (rule: Rule): boolean => patterns.some((pattern) => isFromPattern(rule, pattern));
  const effort: Effort = { left: PATTERN_EFFORT };
  const planner: Planner = (policy, changes) => ({
    policy,
    fit: plan({ ...request, ...changes, policy }, policy.rules.some(fromPattern) ? effort : undefined),
  });
  const weigh = (policy: Policy): Settled =>
    weighUnenforced(policy, request, planner, (rest) => meetPatterns(rest, floorOf(request), fromPattern, planner));

  const settled = weigh(whole);
  const isOutdated = ({ doubt }: Rule): boolean => doubt === 'outdated';
  const isUnderFloor = bitsIn(settled) < floorOf(request) && request.prefer !== 'words';
  if (!isUnderFloor || !whole.rules.some(isOutdated)) return settled;
  const freer = weigh(setAside(whole, isOutdated, 'outdated'));
  return bitsIn(freer) > bitsIn(settled) ? freer : settled;
}

/** A pattern that browsers ignore is followed only as far as it costs no strength that the recipe asks for. */
function weighUnenforced(
  policy: Policy,
  request: Request,
  planner: Planner,
  planEnforced: (policy: Policy) => Settled,
): Settled {
  const isUnenforced = ({ doubt }: Rule): boolean => doubt === 'unenforced';
  if (!policy.rules.some(isUnenforced)) return planEnforced(policy);
  const wanted = shown(wantedBits(request));
  const plain = planEnforced({ ...policy, rules: policy.rules.filter((rule) => !isUnenforced(rule)) });
  const floor = Math.min(wanted, bitsIn(plain));
  const holds = (settled: Settled): boolean => bitsIn(settled) >= floor;
  const adding = (rules: Rule[]): Policy => ({ ...plain.policy, rules: [...plain.policy.rules, ...rules] });
  const unenforced = policy.rules.filter(isUnenforced);
  if (bitsIn(plain) < 0) return plain;

  const changes = { floor: Math.max(floor, floorOf(request)) };
  let followed = planner(adding(unenforced), changes);
  // Sampling takes a tenth of a bit off a phrase that is whole, which one more word makes up for.
  if (!holds(followed) && followed.fit.kind === 'words' && followed.fit.plan.reaches) {
    const recipe = { ...request.recipe, words: wordRecipeOf(request).words + 1 };
    followed = planner(adding(unenforced), { ...changes, recipe });
  }
  if (holds(followed)) return followed;
  const reason = followed.fit.checker.stalled() ? 'tooSlow' : bitsIn(followed) < 0 ? 'notMet' : 'tooWeak';
  // What the pattern asks for may still be had without what it rules out.
  const limits = (rule: Rule): boolean => isUnenforced(rule) && rule.kind !== 'required' && rule.kind !== 'minLength';
  const demands = setAside(adding(unenforced), limits, reason);
  const partly = demands.rules.some(isUnenforced) ? planner(demands) : undefined;
  return partly && holds(partly) ? partly : { ...plain, policy: { ...plain.policy, notices: demands.notices } };
}

/** Reading a pattern and searching for a match can both miss, so a failure of either still ends in a phrase. */
function meetPatterns(policy: Policy, floor: number, fromPattern: (rule: Rule) => boolean, planner: Planner): Settled {
  let first = planner(policy);
  if (!policy.rules.some(isPattern)) return first;
  if ('plan' in first.fit) {
    if (first.fit.kind === 'words' || bitsIn(first) >= floor) return first;
    // Far weaker than what was read from the pattern allows: the search has found only a corner of it.
    const read = planner(setAside(policy, isPattern, 'notMet'));
    return bitsIn(read) >= Math.max(floor, 2 * bitsIn(first)) ? read : first;
  }
  if (first.fit.kind === 'impossible') {
    const { conflict } = first.fit;
    const partlyRead = policy.rules.filter((rule) => rule.kind === 'pattern' && !rule.fullyRead);
    const isGuess = (rule: Rule): boolean => partlyRead.some((pattern) => isFromPattern(rule, pattern));
    if (!conflict.some(isGuess)) return first;
    // Only one of a pattern's alternatives is read, and another may hold.
    first = planner({ ...policy, rules: policy.rules.filter((rule) => isPattern(rule) || !isGuess(rule)) });
    if ('plan' in first.fit) return first;
  }
  const reason = first.fit.checker.stalled() ? 'tooSlow' : 'notMet';
  const read = planner(setAside(policy, isPattern, reason));
  if ('plan' in read.fit) return read;
  const isLength = ({ kind }: Rule): boolean => kind === 'minLength' || kind === 'maxLength';
  const lengths = planner(setAside(policy, (rule) => fromPattern(rule) && !isLength(rule), reason));
  return 'plan' in lengths.fit ? lengths : planner(setAside(policy, fromPattern, reason));
}
