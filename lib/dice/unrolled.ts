/** Each sign is taken for real where fair dice would show it less often than this. */
const RARE = 2e-4;
const LONGEST_CYCLE = 12;

/** The chance of `hits` or more in `tries`. */
function atLeast(hits: number, tries: number, chance: number): number {
  if (chance >= 1) return 1;
  let sum = 0;
  // The terms of a long series are too small for a float until they are near its mean.
  let logTerm = tries * Math.log(1 - chance);
  for (let count = 0; count <= tries; count++) {
    if (count >= hits) sum += Math.exp(logTerm);
    logTerm += Math.log(((tries - count) / (count + 1)) * (chance / (1 - chance)));
  }
  return sum;
}

function choose(from: number, taken: number): number {
  return taken === 0 ? 1 : (choose(from - 1, taken - 1) * from) / taken;
}

/** How far each die is from the one `lag` places before it, counting round from six to one. */
function measureSteps(faces: number[], lag: number): number[] {
  return faces.slice(lag).map((face, at) => (face - (faces[at] as number) + 6) % 6);
}

/** The chance that any of six values is as frequent as the commonest of these. */
function skew(values: number[]): number {
  const most = Math.max(...[0, 1, 2, 3, 4, 5].map((value) => values.filter((other) => other % 6 === value).length));
  return 6 * atLeast(most, values.length, 1 / 6);
}

/** `11111`, `12345`, `21654`. */
function isPatterned(roll: number[]): boolean {
  return [0, 1, 5].some((size) => measureSteps(roll, 1).every((step) => step === size));
}

/** Kinds of roll that people make up, or make by sorting their dice, and how many rolls there are of each. */
function madeUpShapes(dice: number): [(roll: number[]) => boolean, number][] {
  const inOrder = (sign: number) => (roll: number[]) =>
    roll.every((face, at) => sign * (face - (roll[at - 1] ?? face)) >= 0);
  return [
    [isPatterned, 18],
    [(roll) => isPatterned(roll) || measureSteps(roll, 2).every((step) => step === 0), 48],
    [(roll) => roll.every((face, at) => face === roll.at(-1 - at)), 6 ** Math.ceil(dice / 2)],
    [inOrder(1), choose(dice + 5, 5)],
    [inOrder(-1), choose(dice + 5, 5)],
    [(roll) => new Set(roll).size <= 2, 6 + 15 * (2 ** dice - 2)],
  ];
}

/**
 * Whether whole rolls of one length show repeats, runs, cycles, too few faces or sorted dice beyond what chance explains.
 * One odd roll among ordinary ones passes: fair dice throw those, and throwing them away would cost strength.
 */
export function looksUnrolled(texts: string[]): boolean {
  const rolls = texts.map((text) => [...text].map(Number));
  const dice = rolls[0]?.length;
  if (!dice) return false;
  if (dice >= 4 && rolls.every(isPatterned)) return true;

  const faces = rolls.flat();
  const used = new Set(faces).size;
  const lags = Array.from({ length: LONGEST_CYCLE }, (_, at) => at + 1);
  const repeats = texts.length - new Set(texts).size;
  const chances = [
    choose(6, used) * (used / 6) ** faces.length,
    skew(faces),
    // A roll meets, on average, half of the others before it.
    atLeast(repeats, texts.length - 1, texts.length / 2 / 6 ** dice),
    ...lags.map((lag) => LONGEST_CYCLE * skew(measureSteps(faces, lag))),
    ...madeUpShapes(dice).map(([has, count]) => atLeast(rolls.filter(has).length, rolls.length, count / 6 ** dice)),
  ];
  return chances.some((chance) => chance < RARE);
}
