/** The random module, except that a source with a `choose` method is asked for each result directly. */
export function choosingRandom(real) {
  const below = (bound, random) => (random.choose ? random.choose(bound) : real.below(bound, random));
  return {
    ...real,
    below,
    belowBig: (bound, random) => (random.choose ? BigInt(random.choose(Number(bound))) : real.belowBig(bound, random)),
    pick: (choices, random) => choices[below(choices.length, random)],
  };
}
