import { findConflict } from '../../rules/limits';
import { type Notice, type Policy, withoutRules } from '../../rules/policy';
import { distinct, isDemand, isPattern, type Rule } from '../../rules/rule';
import { findUnconfirmed } from '../../rules/witnesses';
import { PATTERN_EFFORT } from '../goal';
import { findFloor, wantedBits } from '../plan';
import { shown } from '../strength';
import { bitsIn, type Planner, type Settled, type Task } from './relaxation';

/** A site's classes and limits on runs take up to this many bits off a PIN or characters of a set length. */
const USUAL_COST = 1;
/** Under a short `maxlength`, classes and a list of symbols leave this share of the bits. "Only digits" does not. */
const USUAL_SHARE = 0.8;

/**
 * The gate. Any reader of prose is sometimes wrong, so rules that only words state never take a password below the
 * floor, and never leave the user without one.
 */
export function relaxProse(task: Task, planRest: Planner): Settled {
  const whole = planRest(task);
  const prose = findUnconfirmed(task.policy.rules);
  if (prose.length === 0 || reachesFloor(task, whole)) return whole;

  // Words alone, where the user wants them, are weak by that choice. The rules are judged by what they allow.
  const planBest = (policy: Policy, effort = { left: PATTERN_EFFORT }): Settled =>
    planRest({ ...task, policy, effort, prefer: undefined, belowFloor: undefined });
  const dropping = (rules: Rule[]): Policy => withoutRules(task.policy, (rule) => rules.includes(rule));
  const plain = planBest(dropping(prose));
  const least = reachesFloor(task, plain) ? Infinity : USUAL_SHARE * bitsIn(plain);
  const holds = (settled: Settled): boolean => reachesFloor(task, settled) || bitsIn(settled) >= least;
  if (bitsIn(plain) < 0 || holds(whole)) return whole;

  // A pattern is slow to plan under, so it is left out while the rules are sifted.
  const effort = { left: PATTERN_EFFORT };
  const sift = (dropped: Rule[]): Settled => planBest(withoutRules(dropping(dropped), isPattern), effort);
  const sifted = findCostly(prose, (dropped) => holds(sift(dropped)));
  // Half of "6 digits" is not worth the words: 24 digits serve neither if the sentence is right nor if it is wrong.
  const kin = prose.filter((rule) =>
    sifted.some((other) => other === rule || (!isDemand(rule) && other.sentence === rule.sentence)),
  );
  const hasWords = (dropped: Rule[]): boolean => sift(dropped).fit.kind === 'words';
  const fewest = kin.length > sifted.length && !hasWords(sifted) && hasWords(kin) ? kin : sifted;
  const costly = holds(planBest(dropping(fewest))) ? fewest : prose;

  const notices = costly.map(
    ({ origin, sentence = '' }): Notice =>
      isConfirmed(task) ? { kind: 'notMet', origin } : { kind: 'unconfirmed', origin, sentence },
  );
  const rest = { ...dropping(costly), notices: distinct([...task.policy.notices, ...notices]) };
  const freer = { ...task, policy: reviveOverruled(rest, costly), effort: { left: PATTERN_EFFORT } };
  return freer.policy.rules.length > rest.rules.length ? relaxProse(freer, planRest) : planRest(freer);
}

const isConfirmed = ({ followsProse, policy }: Task): boolean => !!(followsProse || policy.confirmedBy);

/** A recipe that is weaker than the floor is its own floor. With a second witness, any password will do. */
function reachesFloor(task: Task, settled: Settled): boolean {
  const [bits, { fit }] = [bitsIn(settled), settled];
  if (bits < 0) return false;
  if (isConfirmed(task) || bits >= findFloor(task)) return true;
  const wanted = shown(wantedBits(task));
  if (wanted >= findFloor(task)) return false;
  if (fit.kind === 'words') return fit.plan.reaches;
  return bits >= wanted - (task.recipe.mode === 'passphrase' ? 0 : USUAL_COST);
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
