import { has } from '../rules/charset';
import type { Limits } from '../rules/limits';
import { limitsRuns, withinRuns } from '../rules/runs';
import type { Entry, Spelling } from './spelling';

/** The words that one layout draws from. */
export interface Vocabulary {
  size: number;
  /** `byLength[n]` holds the words of n UTF-16 units. */
  byLength: Entry[][];
  /** `ways[k][n]` is the number of k-word sequences of total length n. It grows as it is needed. */
  ways: bigint[][];
  /** Whether the style's second casing changes every word. */
  caseShows: boolean;
}

const REMEMBERED = 32;
const vocabularies = new WeakMap<Entry[], Map<string, Vocabulary>>();

/**
 * Keeps the words that the limits allow, and that end unmistakably when any of `followers` comes next.
 * Reading from the left then finds one word at each step, so two draws never give the same string.
 */
export function vocabularyOf(spelling: Spelling, limits: Limits, followers: string): Vocabulary {
  const unitsOf = (units: string, keep: (unit: string) => boolean): string[] => {
    const kept = units.split('').filter(keep);
    // An ordinary list's entries are in lower case, whatever the style.
    return [...new Set(spelling.ordinary ? kept.map((unit) => unit.toLowerCase()) : kept)];
  };
  const banned = unitsOf(spelling.alphabet, (unit) => !has(limits.allowed, unit));
  const confusing = unitsOf(spelling.continuations, (unit) => followers.includes(unit));
  const key = JSON.stringify([banned, confusing, limits.maxRepeating, limits.maxSequential]);
  const known = vocabularies.get(spelling.entries) ?? new Map<string, Vocabulary>();
  if (known.size > REMEMBERED) known.clear();

  const sift = (): Entry[] => {
    const [hasBanned, isConfusing] = [anyOf(banned), anyOf(confusing)];
    let { entries } = spelling;
    if (banned.length > 0) entries = entries.filter(({ forms }) => !hasBanned.test(forms.join('')));
    if (confusing.length > 0) entries = entries.filter(({ continuations }) => !isConfusing.test(continuations));
    return limitsRuns(limits)
      ? entries.filter(({ forms }) => forms.every((form) => withinRuns(form, limits)))
      : entries;
  };
  const vocabulary = known.get(key) ?? gather(sift(), spelling.ordinary);
  vocabularies.set(spelling.entries, known.set(key, vocabulary));
  return vocabulary;
}

function anyOf(units: string[]): RegExp {
  return new RegExp(`[${units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`).join('')}]`);
}

function gather(entries: Entry[], ordinary: boolean): Vocabulary {
  const byLength: Entry[][] = [];
  for (const entry of entries) {
    const { length } = entry.forms[0] as string;
    while (byLength.length <= length) byLength.push([]);
    byLength[length]?.push(entry);
  }
  const caseShows = ordinary || entries.every(({ forms }) => forms[0] !== forms[1]);
  return { size: entries.length, byLength, ways: [[1n]], caseShows };
}
