import { DIGITS } from '../../rules/charset';
import { foldRules, type Limits, LONGEST_PASSWORD } from '../../rules/limits';
import type { WordList } from '../../wordlists/wordlist';
import { measure } from '../acceptance';
import type { Goal } from '../goal';
import { joinParts, type Part } from '../passphrase';
import { belowBig, type Random } from '../random';
import { type Recipe, WORDS } from '../recipe';
import { countBits, shown } from '../strength';
import { type Candidate, candidatesFor } from './candidates';
import { compose } from './compose';
import { isCertain, LARGEST_NUMBER, type Layout, layOut, otherSlots, readFormat } from './layout';
import { indexSpelling } from './spelling';
import { filteredList, onSameKeys } from './switches';
import { findUsableWords } from './usable-words';
import { unrank, type WordSpace, wordSpace } from './word-space';

/** Sampling is the slow part of planning, so it stops after this many layouts that work. */
const MOST_MEASURED = 3;
/** Sampling takes something off every layout, so one that counts only this much more would hardly end up stronger. */
const WORTH_MEASURING = 0.5;
/** The effort of laying out one word under one demand. */
const LAYOUT_EFFORT = 8;
/** The characters that a layout may add unasked by the rules: a number, a symbol, and one at each end. */
const MOST_ADDED = 6;
const SPARE_SEPARATORS = ['hyphen', 'dot', 'underscore', 'space', 'none'] as const;

export interface WordPlan {
  /** The user's, or the variant of it that has a capital and a digit. */
  recipe: Recipe;
  list: WordList;
  layout: Layout;
  space: WordSpace;
  bits: number;
  /** Whether it is as strong as the recipe, sampling error aside. */
  reaches: boolean;
  /** A lower bound on the share of draws that the rules take, where that was sampled. */
  accepted?: number;
}

export interface WordGoal extends Goal {
  /** A plan that is weaker than this will not be drawn from, and is returned without being sampled. */
  usefulBits?: number;
}

const UNLIMITED = foldRules([]);

export function recipeLayout(recipe: Recipe): Layout {
  return layOut(readFormat(recipe), recipe, UNLIMITED) as Layout;
}

/** The strength of the recipe where there are no rules. */
export function recipeBits(recipe: Recipe, list: WordList): number {
  const filtered = filteredList(list, recipe);
  const layout = recipeLayout(withUsableSeparator(onSameKeys(recipe), filtered));
  return countBits({ kind: 'words', layout, space: buildWordSpace(layout, filtered, UNLIMITED) });
}

/** The recipe with as many more words as reach these bits on this list. */
export function strongAs(bits: number, recipe: Recipe, list: WordList): Recipe {
  const enough = recipe.words >= WORDS.max || shown(recipeBits(recipe, list)) >= shown(bits);
  return enough ? recipe : strongAs(bits, { ...recipe, words: recipe.words + 1 }, list);
}

/** A separator that most of a list's words hold would leave few to draw from, so another takes its place. */
function withUsableSeparator(recipe: Recipe, list: WordList): Recipe {
  const spelling = indexSpelling(list, recipe.capitals);
  const leavesMost = (variant: Recipe): boolean => {
    const { separator, marks } = readFormat(variant);
    return findUsableWords(spelling, UNLIMITED, '', [separator, ...marks]).size >= spelling.places.length / 2;
  };
  return [recipe, ...SPARE_SEPARATORS.map((separator) => ({ ...recipe, separator }))].find(leavesMost) ?? recipe;
}

/**
 * The layout nearest to the recipe that reaches the goal's bits, or else the strongest. `hopeless` gathers the shapes
 * that the rules refuse, so that a variant of the recipe does not sample them again.
 */
export function planWords(recipe: Recipe, list: WordList, goal: WordGoal, hopeless: Set<string>): WordPlan | undefined {
  const failedFormats = new Set<string>();
  const weaker: WordPlan[] = [];
  let best: WordPlan | undefined;
  let measured = 0;

  const consider = (plan: WordPlan): void => {
    const { capitals, separator, marks, extras, number } = plan.layout;
    const format = separator + marks + capitals;
    const shape = JSON.stringify([list.id, format, extras, number]);
    const confirmed = failedFormats.has(format) || hopeless.has(shape) ? undefined : confirm(plan, goal);
    if (confirmed) {
      measured++;
      if (!best || confirmed.reaches || confirmed.bits > best.bits) best = confirmed;
    } else {
      failedFormats.add(format);
      hopeless.add(shape);
    }
  };

  const { shortest } = indexSpelling(list, 'none');
  for (const candidate of candidatesFor(withUsableSeparator(recipe, list), goal.limits, shortest)) {
    if (goal.effort.left <= 0 || goal.checker.stalled()) break;
    const plan = planCandidate(candidate, recipe, list, goal, failedFormats);
    if (plan?.reaches) consider(plan);
    else if (plan) weaker.push(plan);
    if (best?.reaches || measured >= MOST_MEASURED) return best;
  }
  const [strongest] = weaker.sort((a, b) => b.bits - a.bits);
  if (!best && strongest && shown(strongest.bits) < (goal.usefulBits ?? 0)) return strongest;
  for (const plan of weaker) {
    if (measured >= MOST_MEASURED || (best && best.bits + WORTH_MEASURING >= plan.bits)) break;
    consider(plan);
  }
  return best;
}

function planCandidate(
  { styles, words, separator, marks }: Candidate,
  recipe: Recipe,
  list: WordList,
  goal: Goal,
  failedFormats: Set<string>,
): WordPlan | undefined {
  for (const capitals of styles) {
    if (failedFormats.has(separator + marks + capitals)) return undefined;
    const { shortest, longest } = indexSpelling(list, capitals);
    if (words * (shortest + separator.length) - separator.length > goal.limits.maxLength) return undefined;
    const demanded = goal.limits.demands.reduce((sum, { length }) => sum + length, 0);
    const mostOthers = words * (separator.length + Math.sign(marks.length)) + demanded + MOST_ADDED;
    if (words * longest + mostOthers < goal.limits.minLength) return undefined;
    goal.effort.left -= LAYOUT_EFFORT * (words + 8) * (demanded + 2);
    const layout = layOut({ words, separator, marks, capitals }, recipe, goal.limits);
    const plan = layout && planLayout(layout, recipe, list, goal);
    if (plan) return plan;
  }
  return undefined;
}

/** Counts the phrases of a layout. Undefined where none fits. */
export function planLayout(layout: Layout, recipe: Recipe, list: WordList, goal: Goal): WordPlan | undefined {
  const space = buildWordSpace(layout, list, goal.limits);
  if (space.size === 0n) return undefined;
  const bits = countBits({ kind: 'words', layout, space });
  return { recipe, list, layout, space, bits, reaches: shown(bits) >= shown(goal.bits) };
}

function buildWordSpace(layout: Layout, list: WordList, limits: Limits): WordSpace {
  const { separator, marks, extras, number, trail } = layout;
  const spelling = indexSpelling(list, layout.capitals);
  const followers = [marks || separator.charAt(0) || spelling.units.initial, ...extras, number ? DIGITS : '', trail];
  const others = otherSlots(layout).length;
  const reserved = others + (number ? String(LARGEST_NUMBER).length - 1 : 0);
  const longest = Math.min(limits.maxLength, LONGEST_PASSWORD) - reserved;
  const usable = findUsableWords(spelling, limits, followers.join(''), [separator, ...marks]);
  return wordSpace(usable, layout.words, limits.minLength - others, longest);
}

/** Takes off what redrawing costs, where counting alone cannot promise that a phrase is accepted. */
export function confirm(plan: WordPlan, goal: Goal): WordPlan | undefined {
  if (isCertain(plan.layout, goal.limits, indexSpelling(plan.list, plan.layout.capitals).ordinary)) return plan;
  const acceptance = measure((sample) => joinParts(drawWords(plan, sample)), goal);
  if (!acceptance) return undefined;
  const { accepted, anyRefused } = acceptance;
  const bits = countBits({ kind: 'words', ...plan }, accepted);
  return { ...plan, bits, accepted, reaches: anyRefused ? shown(bits) >= shown(goal.bits) : plan.reaches };
}

export function drawWords({ layout, list, space }: WordPlan, random: Random): Part[] {
  return compose(layout, list, unrank(space, belowBig(space.size, random)), random);
}
