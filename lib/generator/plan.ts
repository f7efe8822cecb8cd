import { ANYTHING, DIGITS, isSubset, LETTERS, LOWER, overlaps, PRINTABLE, UPPER } from '../rules/charset';
import { checkerFor } from '../rules/check';
import { findConflict, foldRules } from '../rules/limits';
import type { Checker } from '../rules/pattern-matcher';
import { NO_RULES, type Policy } from '../rules/policy';
import type { Rule } from '../rules/rule';
import { LIST_LIMITS, usableCount, type WordList } from '../wordlists/wordlist';
import { type CharacterPlan, planCharacters } from './characters/character-plan';
import { orderBits, planOrder, takesPin, toCharacterOrder } from './characters/order';
import { type Effort, type Goal, withHalfEffort, withLimits } from './goal';
import type { Purpose, Recipe } from './recipe';
import { shown } from './strength';
import { filteredList, onSameKeys } from './words/switches';
import { planTail } from './words/tail';
import { planWords, recipeBits, strongAs, type WordGoal, type WordPlan } from './words/word-plan';

/** What a phrase can become where a site's rules push its words below the floor. */
export const FORMS = ['tail', 'words', 'characters'] as const;
export type Form = (typeof FORMS)[number];

export interface Request {
  recipe: Recipe;
  list: WordList;
  policy?: Policy;
  /** Set by `forPurpose`. Without it, the request is for an account. */
  purpose?: Purpose;
  /** Used where the site takes few or none of the list's words. */
  fallback?: WordList;
  /** The bits below which the rules may not push a password, if the site allows more. */
  floor?: number;
  /** The form to use where they would. */
  belowFloor?: Form;
  /** Add a capital and a digit where the site names no classes: most check for them without saying so. */
  addCapitalAndDigit?: boolean;
  /** The user's choice for this once. */
  prefer?: Form;
  /** Follow the page's words even below the floor: the user has asked for that. */
  followsProse?: boolean;
}

type Reason = 'noWords' | 'wordsBanned' | 'floor' | 'asked' | 'mode' | 'modeRefused';
type CharacterFit = { kind: 'characters'; plan: CharacterPlan; checker: Checker; reason: Reason };

export type Fit =
  /** `isTight` says that the rules push words alone below the floor. */
  | { kind: 'words'; plan: WordPlan; checker: Checker; isTight: boolean }
  | CharacterFit
  /** Proven: these rules cannot hold together. */
  | { kind: 'impossible'; conflict: Rule[]; checker: Checker }
  /** Some password may meet the rules, but none of the kinds that were tried. */
  | { kind: 'notFound'; checker: Checker };

/** Words that pass less often than this fit the rules only by luck. */
const LUCKY = 0.5;

/** The request's list as its switches leave it, or else the fallback, where they leave next to nothing. */
function chooseList({ recipe, list, fallback }: Request): WordList {
  const own = filteredList(list, recipe);
  return own !== list && fallback && usableCount(own) < LIST_LIMITS.fewestWords ? filteredList(fallback, recipe) : own;
}

/** A recipe with as many words as reach the bits that it asks for. */
export function resolveWordRecipe(request: Request): Recipe {
  const recipe = onSameKeys(request.recipe);
  return recipe.leastBits > 0 ? strongAs(recipe.leastBits, recipe, chooseList(request)) : recipe;
}

/** The strength of a request where there are no rules. */
export function wantedBits(request: Request): number {
  const order = toCharacterOrder(request.recipe);
  return order ? orderBits(order) : recipeBits(resolveWordRecipe(request), chooseList(request));
}

/** Bits that the user has asked for hold on every site that allows them. */
export function findFloor({ floor = 0, recipe }: Pick<Request, 'floor' | 'recipe'>): number {
  return toCharacterOrder(recipe) || !(recipe.leastBits > floor) ? floor : recipe.leastBits;
}

/** Decides how the recipe and the policy meet. It draws no password, and the same request gets the same fit. */
export function plan(request: Request, effort: Effort = { left: Infinity }): Fit {
  const { rules } = request.policy ?? NO_RULES;
  const limits = foldRules(rules);
  const checker = checkerFor(limits);
  const conflict = findConflict(rules);
  if (conflict) return { kind: 'impossible', conflict, checker };

  const goal = { bits: wantedBits(request), limits, checker, effort };
  const order = toCharacterOrder(request.recipe);
  if (!order) return planPassphrase(request, goal) ?? { kind: 'notFound', checker };
  const isRefused = request.recipe.mode === 'pin' && !takesPin(limits);
  const own = isRefused ? undefined : withHalfEffort(goal, (half) => planOrder(order, half));
  if (own) return { kind: 'characters', ...own, reason: 'mode' };
  return charactersFor(request, goal, 'modeRefused') ?? { kind: 'notFound', checker };
}

function planPassphrase(request: Request, goal: Goal): Fit | undefined {
  const { limits, checker } = goal;
  const floor = findFloor(request);
  const isRestricted = limits.patterns.length > 0 || limits.maxOccurrences < Infinity;
  // Words that are under the floor by their count alone need no sampling, unless they are to be used all the same.
  const usefulBits = isRestricted || (request.prefer ?? request.belowFloor) === 'words' ? 0 : floor;
  const words = withHalfEffort({ ...goal, usefulBits }, (half) => bestWords(request, half));
  if (!words) return charactersFor(request, goal, limits.noWords ? 'wordsBanned' : 'noWords');

  // The floor weighs words against the room that a site gives. Lucky words leave most of that room unused.
  const byLuck = isRestricted && (words.accepted ?? 1) < LUCKY;
  const isTight = !words.reaches && (byLuck || shown(words.bits) < floor);
  const form = request.prefer ?? (isTight ? (request.belowFloor ?? 'tail') : 'words');
  const wordsOnly = { kind: 'words', plan: words, checker, isTight } as const;
  if (form === 'words' || (form === 'tail' && !isTight)) return wordsOnly;

  const takesTail = form === 'tail' && !byLuck && hasEnoughWords(words);
  const tailed = takesTail && withHalfEffort(goal, (half) => planTail(words, floor, half));
  if (tailed) return { ...wordsOnly, plan: tailed };
  const characters = charactersFor(request, goal, isTight ? 'floor' : 'asked');
  if (characters && (form === 'characters' || characters.plan.bits > words.bits)) return characters;
  return usefulBits > 0 ? planPassphrase({ ...request, prefer: 'words' }, goal) : wordsOnly;
}

/** Random characters that reach both the floor and the recipe's bits, or else use all that the site allows. */
function charactersFor(request: Request, goal: Goal, reason: Reason): CharacterFit | undefined {
  const floor = findFloor(request);
  const strong = { ...goal, bits: Math.max(goal.bits, floor) };
  const usual = addsCapitalAndDigit(request) ? withUsualClasses(request, strong) : undefined;
  for (const attempt of usual ? [usual, strong] : [strong]) {
    const characters = withHalfEffort(attempt, (half) => planCharacters(half, floor));
    if (characters) return { kind: 'characters', plan: characters, checker: attempt.checker, reason };
  }
  return undefined;
}

function addsCapitalAndDigit({ addCapitalAndDigit = false, policy = NO_RULES }: Request): boolean {
  return addCapitalAndDigit && !policy.rules.some(statesClasses);
}

/** Hint text may have been read only in part, so it never counts as the whole truth about classes. */
function statesClasses(rule: Rule): boolean {
  if (rule.origin === 'hint' || rule.origin === 'refusal') return false;
  if (rule.kind === 'allowed')
    return ['passwordrules', 'site'].includes(rule.origin) && !isSubset(PRINTABLE, rule.chars);
  return rule.kind === 'required' || rule.kind === 'someOf';
}

function withUsualClasses({ policy: { rules } = NO_RULES }: Request, goal: Goal): Goal | undefined {
  const usual = [LOWER, UPPER, DIGITS].filter((chars) => overlaps(chars, goal.limits.allowed));
  const all = [...rules, ...usual.map((chars): Rule => ({ kind: 'required', chars, count: 1, origin: 'user' }))];
  return findConflict(all) ? undefined : withLimits(goal, foldRules(all));
}

/** Whether the rules leave enough of a list for its words to be worth having. */
function hasEnoughWords({ space, list }: WordPlan): boolean {
  return space.usable.size >= usableCount(list) / 4;
}

function bestWords(request: Request, goal: WordGoal): WordPlan | undefined {
  const [list, fallback] = [chooseList(request), request.fallback && filteredList(request.fallback, request.recipe)];
  const recipe = resolveWordRecipe(request);
  if (goal.limits.noWords || !overlaps(LETTERS, goal.limits.allowed)) return undefined;
  const withCapitalAndDigit: Recipe = {
    ...recipe,
    capitals: recipe.capitals === 'none' ? 'first' : recipe.capitals,
    digit: recipe.digit === 'off' ? 'digit' : recipe.digit,
  };
  const recipes = addsCapitalAndDigit(request) ? [withCapitalAndDigit, recipe] : [recipe];
  // The part of a pattern that could not be read most often asks for one of everything.
  if (goal.limits.patterns.length > 0) recipes.push({ ...withCapitalAndDigit, symbol: true });
  const hopeless = new Set<string>();
  const planWith = (words: WordList): WordPlan | undefined =>
    recipes.reduce<WordPlan | undefined>((found, one) => found ?? planWords(one, words, goal, hopeless), undefined);

  const own = planWith(list);
  const suffices = own && (hasEnoughWords(own) || goal.limits.allowed === ANYTHING);
  return suffices || !fallback ? own : (planWith(fallback) ?? own);
}
