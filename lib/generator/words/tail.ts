import { cached } from '../../rules/cached';
import { ALPHANUMERIC, type CharSet, DIGITS, intersect, LOOK_ALIKES, union, without } from '../../rules/charset';
import type { Limits } from '../../rules/limits';
import { limitsRuns } from '../../rules/runs';
import { SAMPLING_BITS } from '../acceptance';
import { withCaps } from '../characters/capped-slots';
import { stringSpace } from '../characters/string-space';
import type { Goal } from '../goal';
import { shown } from '../strength';
import { stylesWithoutSeparator } from './candidates';
import { type Layout, layOut, notAtEnd } from './layout';
import { indexSpelling } from './spelling';
import { confirm, planLayout, type WordPlan } from './word-plan';

const FEWEST_WORDS = 2;
/** A longer tail is strong by itself, for any floor that can be set. */
const LONGEST_TAIL = 48;

/**
 * The words of a plan that falls short, joined without a separator and followed by the fewest random characters that
 * reach `floor`. Undefined where fewer than two words would be left.
 */
export function planTail({ recipe, list, layout }: WordPlan, floor: number, goal: Goal): WordPlan | undefined {
  const { limits } = goal;
  const styles = stylesWithoutSeparator(recipe, limits);
  // The digits and symbols that move into the tail may leave room for one more word.
  const bare = Array.from({ length: layout.words + 1 }, (_, more) => FEWEST_WORDS + more).flatMap((words) => {
    for (const capitals of styles) {
      const joined = layOut({ words, capitals, separator: '', marks: '' }, recipe, limits);
      if (joined) return joined;
    }
    return [];
  });
  const tailFor = tailMaker(limits);

  for (let length = 1; length <= LONGEST_TAIL && goal.effort.left > 0; length++) {
    const fitting = bare.filter(
      ({ words, capitals }) => words * indexSpelling(list, capitals).shortest + length <= limits.maxLength,
    );
    if (fitting.length === 0) return undefined;
    const plans = fitting.flatMap((one) => {
      const tail = tailFor(one, length);
      return (tail && planLayout({ ...one, extras: [], number: false, trail: '', tail }, recipe, list, goal)) ?? [];
    });
    const [strongest] = plans.sort((a, b) => b.bits - a.bits);
    if (!strongest || shown(strongest.bits - (limitsRuns(limits) ? SAMPLING_BITS : 0)) < floor) continue;
    const confirmed = confirm(strongest, goal);
    if (!confirmed || shown(confirmed.bits) >= floor) return confirmed;
  }
  return undefined;
}

/** Makes the tail that holds a layout's digits and symbols. Layouts that differ only in their words share one. */
function tailMaker(limits: Limits): (layout: Layout, length: number) => Layout['tail'] {
  const { allowed, last } = limits;
  const plain = without(intersect(ALPHANUMERIC, allowed), LOOK_ALIKES);
  // A look-alike stays only where the site demands it and takes nothing else.
  const clear = (set: CharSet): CharSet => without(set, LOOK_ALIKES) || set;
  const made = new Map<string, Layout['tail']>();
  return ({ extras, number, trail }, length) =>
    cached(made, [length, number, trail, ...extras].join('\n'), () => {
      const demands = [...extras, ...(number ? [DIGITS] : [])].map(clear);
      const alphabet = union(plain, ...demands);
      const end = clear(trail) || without(intersect(alphabet, last), notAtEnd(extras, limits));
      return stringSpace(withCaps([...Array<CharSet>(length - 1).fill(alphabet), end], limits), demands);
    });
}
