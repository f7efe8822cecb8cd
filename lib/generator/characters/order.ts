import { CLASSES, type ClassName } from '../../rules/adjustment';
import { type CharSet, DIGITS, intersect, LOOK_ALIKES, overlaps, union, without } from '../../rules/charset';
import { cover } from '../../rules/demands';
import type { Limits } from '../../rules/limits';
import type { Checker } from '../../rules/pattern-matcher';
import { type Goal, withLimits } from '../goal';
import type { Recipe } from '../recipe';
import { countBits } from '../strength';
import { completed, narrow, wordFormingChars } from './alphabets';
import { type CharacterPlan, planFrom } from './character-plan';
import { stringSpace } from './string-space';

/** What a recipe of characters or of a PIN asks for. */
interface CharacterOrder {
  length: number;
  /** Each is used at least once. */
  classes: CharSet[];
  /** Used only where a site cannot do without. */
  omitted?: CharSet;
}

export function toCharacterOrder(recipe: Recipe): CharacterOrder | undefined {
  if (recipe.mode === 'pin') return { length: recipe.pinLength, classes: [DIGITS] };
  if (recipe.mode !== 'characters') return undefined;
  const omitted = `${recipe.omittedSymbols} ${recipe.noLookAlikes ? LOOK_ALIKES : ''}`;
  const listClassSets = (names: readonly ClassName[]): CharSet[] =>
    names.map((name) => without(CLASSES[name], omitted)).filter(Boolean);
  const chosen = listClassSets(recipe.classes);
  // With symbols alone, and all of them left out, nothing would be left to draw from.
  return { length: recipe.length, classes: chosen.length > 0 ? chosen : listClassSets(['lower']), omitted };
}

/** The strength of an order where there are no rules. */
export function orderBits({ length, classes }: CharacterOrder): number {
  const space = stringSpace(Array<CharSet>(length).fill(union(...classes)), classes);
  return space ? countBits({ kind: 'strings', space }) : 0;
}

/**
 * As much of an order as a site's limits leave room for. The site has the last word: it may change the length, rule a
 * class out, ban dictionary words, or demand a class that was not chosen.
 */
export function planOrder(
  { length, classes, omitted = '' }: CharacterOrder,
  goal: Goal,
): { plan: CharacterPlan; checker: Checker } | undefined {
  const { allowed, minLength, maxLength, demands } = goal.limits;
  const banned = wordFormingChars(goal.limits);
  const open = classes.map((chars) => without(intersect(chars, allowed), banned)).filter(Boolean);
  if (open.length === 0) return undefined;
  const fitted = Math.min(Math.max(length, minLength, cover(demands).length), maxLength);
  const withClasses = [...demands, ...open.map((chars) => [chars])];
  const limits = {
    ...goal.limits,
    minLength: fitted,
    maxLength: fitted,
    demands: cover(withClasses).length <= fitted ? withClasses : demands,
  };
  const own = withLimits(goal, limits);
  const plan = planFrom(completed(withDemanded(union(...open), omitted, limits), limits), own);
  return plan && { plan, checker: own.checker };
}

/** The alphabet with what a site demands beyond it, but with no more of the omitted characters than it must have. */
function withDemanded(base: CharSet, omitted: CharSet, { demands, first, last }: Limits): CharSet {
  const demanded = [...cover(demands), first, last];
  let alphabet = base;
  for (const demand of demanded) {
    if (overlaps(demand, alphabet) || !overlaps(demand, omitted)) continue;
    const times = demanded.filter((other) => other === demand).length;
    alphabet = union(alphabet, narrow('', without(demand, omitted)) || narrow('', demand).slice(0, times));
  }
  return alphabet;
}

/** Whether the limits leave room for a password of digits alone. */
export function takesPin({ allowed, demands, first, last }: Limits): boolean {
  return [allowed, first, last, ...demands.flat()].every((chars) => overlaps(DIGITS, chars));
}
