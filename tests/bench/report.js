export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function repeat(times, measure) {
  const values = [];
  for (let round = 0; round < times; round++) values.push(await measure(round));
  return values;
}

/** Prints one figure. A figure past its limit makes the command fail; a missed `goal` does not. */
export function report(name, value, unit, { most = Infinity, least = -Infinity, goal, digits = 1 } = {}) {
  const met = value <= most && value >= least;
  const limit = most < Infinity ? `at most ${most}` : least > -Infinity ? `at least ${least}` : '';
  const remarks = `${limit}${goal ? `, goal ${goal}` : ''}${met ? '' : '  MISSED'}`;
  console.log(`  ${name.padEnd(66)} ${value.toFixed(digits).padStart(8)} ${unit.padEnd(3)} ${remarks}`.trimEnd());
  if (!met) process.exitCode = 1;
}
