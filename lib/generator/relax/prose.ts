import { findConflict } from '../../rules/limits';
import type { Notice, Policy } from '../../rules/policy';
import { distinct, isDemand, type Rule } from '../../rules/rule';
import { findUnconfirmed } from '../../rules/witnesses';
import { PATTERN_EFFORT } from '../effort';
import { floorOf, wantedBits } from '../plan';
import { shown } from '../strength';
import { bitsIn, type Planner, type Settled, setAside, type Task, withoutRules } from './relaxation';

/** Classes and limits on runs take up to this many bits off any recipe. */
const USUAL_COST = 1;
/** Under a short `maxlength`, classes and a list of symbols leave this share of the bits. "Only digits" does not. */
const USUAL_SHARE = 0.8;

/**
 * The gate. Any reader of prose is sometimes wrong, so rules that only words state never take a password below the
 * floor, and never leave the user without one.
 */
export function relaxProse(task: Task, planRest: Planner): Settled {
  const isConfirmed = !!(task.followsProse || task.policy.confirmedBy);
  const prose = findUnconfirmed(task.policy.rules);
  if (prose.length === 0) return planRest(task);
  const planUnder = (policy: Policy, changes?: Partial<Task>): Settled =>
    planRest({ ...task, policy, effort: { left: PATTERN_EFFORT }, ...changes });
  const wanted = shown(wantedBits(task));
  const floor = isConfirmed ? 0 : wanted < floorOf(task) ? Math.max(0, wanted - USUAL_COST) : floorOf(task);
  const whole = planRest(task);
  if (bitsIn(whole) >= floor) return whole;

  // Words alone, where the user wants them, are weak by that choice. The rules are judged by what they allow.
  const strongest = { prefer: undefined, belowFloor: undefined };
  const dropping = (rules: Rule[]): Policy => withoutRules(task.policy, (rule) => rules.includes(rule));
  const plain = planUnder(dropping(prose), strongest);
  const least = bitsIn(plain) >= floor ? floor : USUAL_SHARE * bitsIn(plain);
  if (bitsIn(plain) < 0 || bitsIn(whole) >= least) return whole;

  // A pattern is slow to plan under, so it is left out while the rules are sifted.
  const effort = { left: PATTERN_EFFORT };
  const sift = (dropped: Rule[]): Settled =>
    planUnder(
      withoutRules(dropping(dropped), ({ kind }) => kind === 'pattern'),
      { ...strongest, effort },
    );
  let costly = findCostly(prose, (dropped) => bitsIn(sift(dropped)) >= least);
  // Half of "6 digits" is not worth the words: 24 digits serve neither if the sentence is right nor if it is wrong.
  const kin = prose.filter(
    (rule) => costly.includes(rule) || (!isDemand(rule) && costly.some(({ sentence }) => sentence === rule.sentence)),
  );
  const keepsWords = (settled: Settled): boolean => settled.fit.kind === 'words' && bitsIn(settled) >= least;
  if (kin.length > costly.length && !keepsWords(sift(costly)) && keepsWords(sift(kin))) costly = kin;

  const revived = reviveOverruled(dropping(costly), costly);
  const hasRevived = revived.rules.length > task.policy.rules.length - costly.length;
  if (!hasRevived && bitsIn(planUnder(revived, strongest)) < least) costly = prose;
  const notices = isConfirmed
    ? setAside({ rules: costly, notices: [] }, () => true, 'notMet').notices
    : costly.map(({ origin, sentence = '' }): Notice => ({ kind: 'unconfirmed', origin, sentence }));
  const rest = hasRevived ? revived : dropping(costly);
  const policy = { ...rest, notices: distinct([...rest.notices, ...notices]) };
  return hasRevived ? relaxProse({ ...task, policy, effort: { left: PATTERN_EFFORT } }, planRest) : planUnder(policy);
}

/** The rules that must go, where all the others are taken on: first what asks for more, and a limit on length last. */
function findCostly(prose: Rule[], holdsWithout: (dropped: Rule[]) => boolean): Rule[] {
  const rank = (rule: Rule): number => (isDemand(rule) ? 0 : ['maxLength', 'maxBytes'].includes(rule.kind) ? 2 : 1);
  let dropped = prose;
  const takeOn = (rules: Rule[]): void => {
    const rest = dropped.filter((rule) => !rules.includes(rule));
    if (holdsWithout(rest)) dropped = rest;
    else if (rules.length > 1)
      for (const half of [rules.slice(0, rules.length >> 1), rules.slice(rules.length >> 1)]) takeOn(half);
  };
  for (const place of [0, 1, 2]) {
    const rules = prose.filter((rule) => rank(rule) === place);
    if (rules.length > 0) takeOn(rules);
  }
  return dropped;
}

/** Brings back the rules that gave way to one that is now set aside itself. */
function reviveOverruled(policy: Policy, gone: Rule[]): Policy {
  const rules = [...policy.rules];
  const notices = policy.notices.filter((notice) => {
    const returns =
      notice.kind === 'overruled' &&
      notice.by.some((rule) => gone.includes(rule)) &&
      !findConflict([...rules, notice.rule]);
    if (returns) rules.push(notice.rule);
    return !returns;
  });
  return { ...policy, rules, notices };
}
