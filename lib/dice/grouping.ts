/** Dice that are written with nothing between them. `gap` is what sets them off from the dice before. */
export interface Run {
  faces: string[];
  gap: string;
  /** Where the run stands in the text, among runs and words. */
  at: number;
}

/** The dice that were meant as one roll, which may be too few or too many. */
export type Group = Pick<Run, 'faces' | 'at'>;

/** Gaps that outrank any spacing within a line, the strongest first. */
export const BREAKS = { label: 'label', paragraph: 'paragraph', line: 'line' };

export const countDice = (runs: Run[]): number => runs.reduce((sum, { faces }) => sum + faces.length, 0);
const joined = (runs: Group[]): Group => ({ faces: runs.flatMap(({ faces }) => faces), at: runs[0]?.at ?? 0 });

function splitAt(runs: Run[], gap: string): Run[][] {
  const parts: Run[][] = [];
  for (const run of runs) {
    if (parts.length === 0 || run.gap === gap) parts.push([]);
    parts.at(-1)?.push(run);
  }
  return parts;
}

/** Splits at the kind of gap that stands between rolls: the space in `4-3-6 5-1-2`, the comma in `4 3 6,5 1 2`. */
function splitBetweenRolls(runs: Run[], dice: number): Run[][] {
  const gaps = new Set(runs.slice(1).map(({ gap }) => gap));
  const strongest = Object.values(BREAKS).find((gap) => gaps.has(gap));
  if (strongest) return splitAt(runs, strongest);

  const misfit = (size: number): number => Math.abs(size - Math.max(1, Math.round(size / dice)) * dice);
  const meanMisfit = (parts: Run[][]): number =>
    parts.reduce((sum, part) => sum + misfit(countDice(part)), 0) / parts.length;
  const [best] = [...gaps]
    .map((gap) => splitAt(runs, gap))
    .sort((a, b) => meanMisfit(a) - meanMisfit(b) || a.length - b.length);
  // Where the dice add up, and no gap marks off anything like a roll, the odd gap is a slip of the finger.
  const marksRolls = best?.map(countDice).some((size) => Math.abs(size - dice) <= 1 || size % dice === 0);
  return best && (marksRolls || countDice(runs) % dice !== 0) ? best : runs.map((run) => [run]);
}

/** Dice in an even stream. Where they do not add up and the stream has ended, nothing tells which roll is at fault. */
function cutEvenly(runs: Run[], dice: number, open: boolean): Group[] {
  if (!open && countDice(runs) % dice !== 0) return [joined(runs)];
  const singles = runs.flatMap(({ faces, at }) => faces.map((face) => ({ faces: [face], at })));
  return Array.from({ length: Math.ceil(singles.length / dice) }, (_, roll) =>
    joined(singles.slice(roll * dice, (roll + 1) * dice)),
  );
}

/**
 * Finds the rolls by the way that the writer has spaced them, so that one with too few or too many dice leaves the
 * others as they are. `open` says that more dice may be on their way.
 */
export function groupDice(runs: Run[], dice: number, open = runs[0]?.gap !== BREAKS.label): Group[] {
  const total = countDice(runs);
  const isOneRoll = !open && total <= dice && !runs.slice(1).some(({ gap }) => gap === BREAKS.label);
  if (runs.length <= 1 || isOneRoll) return cutEvenly(runs, dice, open);

  const parts = splitBetweenRolls(runs, dice);
  const sizes = parts.map(countDice);
  const labelled = parts[1]?.[0]?.gap === BREAKS.label;
  const isFragment = (size: number): boolean => size === 1 || (!labelled && size < dice - 1);
  const [first = 0] = sizes;
  // Dice that are thrown one, two or three at a time.
  const even = sizes.every((size, at) => size === first || (at === sizes.length - 1 && size < first));
  const areFew = first < 3 || (first === 3 && sizes.length > 2);
  if (even && isFragment(first) && areFew) return cutEvenly(runs, dice, open || labelled);
  if (!open && total < 2 * dice - 1 && sizes.every(isFragment)) return [joined(runs)];

  const groups: Group[] = [];
  let pending: Run[] = [];
  const flush = (): void => {
    if (pending.length > 0) groups.push(joined(pending));
    pending = [];
  };
  for (const [at, part] of parts.entries()) {
    const size = countDice(part);
    // A roll that is one die short may complete a lone die before it, but never takes one from the next.
    const joins = isFragment(size) || (!labelled && countDice(pending) === 1 && size === dice - 1);
    if (!joins || countDice(pending) + size > dice) flush();
    if (joins) pending.push(...part);
    else {
      const streams = open && at === parts.length - 1 && sizes.slice(0, -1).every((earlier) => earlier > dice + 1);
      groups.push(...groupDice(part, dice, streams));
    }
  }
  flush();
  return groups;
}
