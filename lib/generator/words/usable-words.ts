import { escapeUnit, has } from '../../rules/charset';
import type { Limits } from '../../rules/limits';
import { limitsRuns, withinRuns } from '../../rules/runs';
import type { Spelling } from './spelling';

/** The words that one layout draws from. */
export interface UsableWords {
  size: number;
  /** `byLength[n]` holds the places in the list of the words of n UTF-16 units. */
  byLength: number[][];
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
 */
export function usableWordsOf(spelling: Spelling, limits: Limits, followers: string): UsableWords {
  const unitsOf = (units: string, keep: (unit: string) => boolean): string[] => {
    const kept = units.split('').filter(keep);
    // An ordinary list's forms are in lower case, whatever the style.
    return [...new Set(spelling.ordinary ? kept.map((unit) => unit.toLowerCase()) : kept)];
  };
  const banned = unitsOf(spelling.units.all, (unit) => !has(limits.allowed, unit));
  const confusing = unitsOf(spelling.units.continuing, (unit) => followers.includes(unit));
  const key = JSON.stringify([banned, confusing, limits.maxRepeating, limits.maxSequential]);
  const known = remembered.get(spelling.places) ?? new Map<string, UsableWords>();
  if (known.size > REMEMBERED) known.clear();

  const sift = (): number[] => {
    const [hasBanned, isConfusing] = [anyOf(banned), anyOf(confusing)];
    const tests = [
      banned.length > 0 && ((form: string) => !hasBanned.test(form)),
      confusing.length > 0 && ((form: string) => !isConfusing.test(spelling.continuations.get(form) ?? '')),
      limitsRuns(limits) && ((form: string) => withinRuns(form, limits)),
    ];
    let { places } = spelling;
    for (const passes of tests) {
      if (passes)
        for (const column of spelling.forms) places = places.filter((place) => passes(column[place] as string));
    }
    return places;
  };
  const usable = known.get(key) ?? gather(sift(), spelling);
  remembered.set(spelling.places, known.set(key, usable));
  return usable;
}

function anyOf(units: string[]): RegExp {
  return new RegExp(`[${units.map((unit) => escapeUnit(unit.charCodeAt(0))).join('')}]`);
}

function gather(places: number[], { forms: [usual = [], other = usual], ordinary }: Spelling): UsableWords {
  const byLength: number[][] = [];
  places.forEach((place) => {
    const { length } = usual[place] as string;
    while (byLength.length <= length) byLength.push([]);
    byLength[length]?.push(place);
  });
  const caseShows = ordinary || places.every((place) => usual[place] !== other[place]);
  return { size: places.length, byLength, ways: [[1n]], caseShows };
}
