import type { CharSet } from '../../rules/charset';
import type { Program } from '../../rules/pattern-matcher';
import type { Effort } from '../goal';
import { countBits } from '../strength';

/** The effort of joining two ways through a pattern. */
const JOIN_EFFORT = 3;

/** One way through a pattern: a character of a set, or two ways one after the other. */
export interface Way {
  bits: number;
  parts: CharSet | [Way, Way];
}

/** The strongest way of each length. */
type Ways = Map<number, Way>;

/**
 * Follows a pattern such as `[A-Z]{2}\d{4}(-\d{4})*` position by position, through its choices and its optional and
 * repeated groups. Assertions and back references are left to the check. `usable` narrows each class.
 */
export function waysThrough(
  program: Program,
  longest: number,
  usable: (chars: CharSet) => CharSet,
  effort: Effort,
): Ways {
  const empty = (): Ways => new Map([[0, { bits: 0, parts: '' }]]);
  const keep = (ways: Ways, length: number, way: Way): boolean => {
    const isBetter = way.bits > (ways.get(length)?.bits ?? -1) + 1e-9;
    if (isBetter) ways.set(length, way);
    return isBetter;
  };

  function join(firsts: Ways, seconds: Ways): Ways {
    const joined: Ways = new Map();
    effort.left -= JOIN_EFFORT * (firsts.size * seconds.size + 4);
    if (effort.left <= 0) return joined;
    for (const [before, first] of firsts) {
      for (const [after, second] of seconds) {
        if (before + after <= longest)
          keep(joined, before + after, { bits: first.bits + second.bits, parts: [first, second] });
      }
    }
    return joined;
  }

  function repeat(once: Ways, min: number, max: number): Ways {
    const all: Ways = new Map();
    let last = empty();
    // Past the longest text, further turns can only be empty ones.
    for (let turn = 0; turn < Math.min(min, longest + 1) && last.size > 0; turn++) last = join(last, once);
    for (let turn = min; last.size > 0; turn++) {
      const better = new Map([...last].filter(([length, way]) => keep(all, length, way)));
      last = turn < max ? join(better, once) : new Map();
    }
    return all;
  }

  function listWays(node: Program): Ways {
    if (effort.left <= 0) return new Map();
    switch (node.type) {
      case 'character': {
        effort.left -= node.chars.length;
        const parts = usable(node.chars);
        return new Map(parts ? [[1, { bits: countBits({ kind: 'characters', sets: [parts] }), parts }]] : []);
      }
      case 'choice': {
        const all: Ways = new Map();
        for (const branch of mergeSingles(node.branches)) {
          for (const [length, way] of branch.map(listWays).reduce(join, empty())) keep(all, length, way);
        }
        return all;
      }
      case 'capture':
        return listWays(node.body);
      case 'repeat':
        return repeat(listWays(node.body), node.min, node.max);
      default:
        return empty();
    }
  }
  return listWays(program);
}

/** `a|b|\d` offers one position all of its characters. */
function mergeSingles(branches: Program[][]): Program[][] {
  const singles = branches.flatMap(([only, ...rest]) => (only?.type === 'character' && rest.length === 0 ? only : []));
  const chars = [...new Set(singles.map((single) => single.chars).join(''))].join('');
  return singles[0] && singles.length > 1 ? [[{ ...singles[0], chars }], ...branches] : branches;
}

export function listSlots(way: Way): CharSet[] {
  const slots: CharSet[] = [];
  for (const stack = [way]; stack.length > 0; ) {
    const { parts } = stack.pop() as Way;
    if (typeof parts !== 'string') stack.push(parts[1], parts[0]);
    else if (parts) slots.push(parts);
  }
  return slots;
}

/** Whether every way through the pattern is sure to match it: it asserts nothing but its own two ends. */
export function isSure(node: Program, isWhole = true): boolean {
  if (node.type === 'repeat' || node.type === 'capture') return isSure(node.body, false);
  if (node.type !== 'choice') return node.type === 'character';
  return node.branches.every((branch) =>
    branch.every((part, place) => {
      const isEnd = (part.type === 'start' && place === 0) || (part.type === 'end' && place === branch.length - 1);
      return (isWhole && isEnd) || isSure(part, false);
    }),
  );
}
