import { cached } from '../../rules/cached';
import { countBytes, escapeUnit, has } from '../../rules/charset';
import type { Limits } from '../../rules/limits';
import { limitsRuns, longestRun, withinRuns } from '../../rules/runs';
import type { Spelling } from './spelling';

/** The words that one layout draws from. */
export interface UsableWords {
  size: number;
  /** `byLength[n]` holds the places in the list of the words of n UTF-16 units, or of n bytes under a limit in bytes. */
  byLength: number[][];
  /** Each length that occurs, with its number of words, the commonest first. */
  lengths: { length: number; choices: bigint }[];
  /** `ways[k][n]` is the number of k-word sequences of total length n. It grows as it is needed. */
  ways: bigint[][];
  /** Whether the style's second casing changes every word. */
  caseShows: boolean;
}

const REMEMBERED = 32;
const remembered = new WeakMap<number[], Map<string, UsableWords>>();

/**
 * Keeps the words that the limits allow, and that end unmistakably when any of `followers` comes next.
 * Reading from the left then finds one word at each step, so two draws never give the same string.
 * A word that holds one of `separators` is left out too, since a person would read it as two.
 */
export function findUsableWords(
  spelling: Spelling,
  limits: Limits,
  followers: string,
  separators: string[] = [],
): UsableWords {
  const { all, continuing } = spelling.units;
  // An ordinary list's forms are in lower case, whatever the style.
  const asInForms = (texts: string[]): string[] => [
    ...new Set(spelling.ordinary ? texts.map((text) => text.toLowerCase()) : texts),
  ];
  const banned = asInForms([
    ...all.split('').filter((unit) => !has(limits.allowed, unit)),
    ...separators.filter((text) => text !== '' && text.split('').every((unit) => all.includes(unit))),
  ]);
  // With `ice-cream` left out for its hyphen, `ice` ends unmistakably before one.
  const confusing = asInForms(
    continuing.split('').filter((unit) => followers.includes(unit) && !separators.includes(unit)),
  );
  const inBytes = limits.maxBytes < Infinity && !spelling.ordinary;
  const { maxRepeating, maxSequential, maxRun } = limits;
  const key = JSON.stringify([banned, confusing, maxRepeating, maxSequential, maxRun, inBytes]);
  const known = cached(remembered, spelling.places, () => new Map());
  if (known.size > REMEMBERED) known.clear();

  const sift = (): number[] => {
    const [hasBanned, isConfusing] = [matchAny(banned), matchAny(confusing)];
    const tests = [
      banned.length > 0 && ((form: string) => !hasBanned.test(form)),
      confusing.length > 0 && ((form: string) => !isConfusing.test(spelling.continuations.get(form) ?? '')),
      maxRun.length > 0 && ((form: string) => maxRun.every(({ chars, count }) => longestRun(form, chars) <= count)),
    ];
    let { places } = spelling;
    for (const passes of tests) {
      if (passes)
        for (const column of spelling.forms) places = places.filter((place) => passes(column[place] as string));
    }
    if (!limitsRuns(limits)) return places;
    const breaks = (place: number): boolean =>
      spelling.forms.some((column) => !withinRuns(column[place] as string, limits));
    const broken = new Set(withLongRuns(spelling, limits).filter(breaks));
    return places.filter((place) => !broken.has(place));
  };
  return cached(known, key, () => groupByLength(sift(), spelling, inBytes));
}

const RUNS_OF_THREE = { maxRepeating: 2, maxSequential: 2 };
const longRuns = new WeakMap<number[], number[]>();

/** The words that a limit on runs may rule out. Few have a run of three, so those are looked for only once. */
function withLongRuns({ places, forms }: Spelling, { maxRepeating, maxSequential }: Limits): number[] {
  if (Math.min(maxRepeating, maxSequential) < 2) return places;
  return cached(longRuns, places, () =>
    forms.flatMap((column) => places.filter((place) => !withinRuns(column[place] as string, RUNS_OF_THREE))),
  );
}

function matchAny(texts: string[]): RegExp {
  return new RegExp(texts.map((text) => text.replace(/./gs, (unit) => escapeUnit(unit.charCodeAt(0)))).join('|'));
}

function groupByLength(places: number[], { forms, ordinary }: Spelling, inBytes: boolean): UsableWords {
  const [usual = [], other = usual] = forms;
  const byLength: number[][] = [];
  places.forEach((place) => {
    const word = usual[place] as string;
    const length = inBytes ? countBytes(word) : word.length;
    while (byLength.length <= length) byLength.push([]);
    byLength[length]?.push(place);
  });
  const caseShows = ordinary || places.every((place) => usual[place] !== other[place]);
  const lengths = byLength.flatMap((some, length) => (some.length > 0 ? { length, choices: BigInt(some.length) } : []));
  lengths.sort((a, b) => Number(b.choices - a.choices));
  return { size: places.length, byLength, lengths, ways: [[1n]], caseShows };
}
