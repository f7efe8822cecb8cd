import { ANYTHING, DIGITS, isSubset, LETTERS, LOWER, overlaps, PRINTABLE, UPPER } from '../rules/charset';
import { type Checker, checkerFor } from '../rules/check';
import { findConflict, limitsOf } from '../rules/limits';
import { NO_RULES, type Policy } from '../rules/policy';
import type { Rule } from '../rules/rule';
import type { WordList } from '../wordlists/wordlist';
import { type CharacterPlan, planCharacters } from './character-plan';
import { type Effort, withHalf } from './effort';
import type { Random } from './random';
import type { Recipe } from './recipe';
import { shown } from './strength';
import { type Goal, planWords, recipeBits, type WordPlan } from './words/word-plan';

export interface Request {
  recipe: Recipe;
  list: WordList;
  policy?: Policy;
  /** Used where the site takes few or none of the list's words. */
  fallback?: WordList;
  /** Where the rules push words below these bits, random characters are used. */
  floor?: number;
  /** Add a capital and a digit where the site names no classes: most check for them without saying so. */
  addCapitalAndDigit?: boolean;
  /** The user's choice, over the floor's. */
  prefer?: 'words' | 'characters';
}

export type Fit =
  | { kind: 'words'; plan: WordPlan; checker: Checker }
  | { kind: 'characters'; plan: CharacterPlan; checker: Checker; reason: 'noWords' | 'wordsBanned' | 'floor' | 'asked' }
  /** Proven: these rules cannot hold together. */
  | { kind: 'impossible'; conflict: Rule[]; checker: Checker }
  /** Some password may meet the rules, but none of the kinds that were tried. */
  | { kind: 'notFound'; checker: Checker };

/** Words that pass less often than this fit the rules only by luck. */
const LUCKY = 0.5;

/** Decides how the recipe and the policy meet. */
export function plan(request: Request, random: Random, effort: Effort = { left: Infinity }): Fit {
  const { rules } = request.policy ?? NO_RULES;
  const limits = limitsOf(rules);
  const checker = checkerFor(limits);
  const conflict = findConflict(rules);
  if (conflict) return { kind: 'impossible', conflict, checker };

  const goal = { bits: recipeBits(request.recipe, request.list), limits, checker, random, effort };
  const addsCapitalAndDigit = request.addCapitalAndDigit === true && !rules.some(statesClasses);
  const words = withHalf(effort, (share) => bestWords(request, { ...goal, effort: share }, addsCapitalAndDigit));
  // The floor weighs words against the room that a site gives. Lucky words leave most of that room unused.
  const byLuck = (limits.patterns.length > 0 || limits.maxOccurrences < Infinity) && (words?.accepted ?? 1) < LUCKY;
  const underFloor = words && !words.reaches && (byLuck || shown(words.bits) < (request.floor ?? 0));
  if (words && (request.prefer ?? (underFloor ? 'characters' : 'words')) === 'words') {
    return { kind: 'words', plan: words, checker };
  }

  const usualGoal = addsCapitalAndDigit ? withUsualClasses(rules, goal) : undefined;
  for (const attempt of usualGoal ? [usualGoal, goal] : [goal]) {
    const characters = withHalf(effort, (share) => planCharacters({ ...attempt, effort: share }));
    if (!characters || (words && !request.prefer && characters.bits <= words.bits)) continue;
    const reason = limits.noWords ? 'wordsBanned' : !words ? 'noWords' : underFloor ? 'floor' : 'asked';
    return { kind: 'characters', plan: characters, checker: attempt.checker, reason };
  }
  return words ? { kind: 'words', plan: words, checker } : { kind: 'notFound', checker };
}

/** Hint text may have been read only in part, so it never counts as the whole truth about classes. */
function statesClasses(rule: Rule): boolean {
  if (rule.origin === 'hint') return false;
  if (rule.kind === 'allowed')
    return ['passwordrules', 'site'].includes(rule.origin) && !isSubset(PRINTABLE, rule.chars);
  return rule.kind === 'required' || rule.kind === 'someOf';
}

function withUsualClasses(rules: Rule[], goal: Goal): Goal | undefined {
  const usual = [LOWER, UPPER, DIGITS].filter((chars) => overlaps(chars, goal.limits.allowed));
  const all = [...rules, ...usual.map((chars): Rule => ({ kind: 'required', chars, count: 1, origin: 'user' }))];
  if (findConflict(all)) return undefined;
  const limits = limitsOf(all);
  const classes = checkerFor({ ...limits, patterns: [] });
  const accepts = (text: string): boolean => classes.accepts(text) && goal.checker.accepts(text);
  return { ...goal, limits, checker: { ...goal.checker, accepts } };
}

function bestWords(
  { recipe, list, fallback }: Request,
  goal: Goal,
  addsCapitalAndDigit: boolean,
): WordPlan | undefined {
  if (goal.limits.noWords || !overlaps(LETTERS, goal.limits.allowed)) return undefined;
  const withCapitalAndDigit: Recipe = {
    ...recipe,
    capitals: recipe.capitals === 'none' ? 'first' : recipe.capitals,
    digit: recipe.digit === 'off' ? 'digit' : recipe.digit,
  };
  const recipes = addsCapitalAndDigit ? [withCapitalAndDigit, recipe] : [recipe];
  // The part of a pattern that could not be read most often asks for one of everything.
  if (goal.limits.patterns.length > 0) recipes.push({ ...withCapitalAndDigit, symbol: true });
  const hopeless = new Set<string>();
  const planWith = (words: WordList): WordPlan | undefined =>
    recipes.reduce<WordPlan | undefined>(
      (found, variant) => found ?? planWords(variant, words, goal, hopeless),
      undefined,
    );

  const own = planWith(list);
  const suffices = own && (own.space.usable.size >= list.words.length / 4 || goal.limits.allowed === ANYTHING);
  return suffices || !fallback ? own : (planWith(fallback) ?? own);
}
