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
const vocabularies = new WeakMap<Spelling, Map<string, Vocabulary>>();

/**
 * Keeps the words that the limits allow, and that end unmistakably when any of `followers` comes next.
 * Reading from the left then finds one word at each step, so two draws never give the same string.
 */
export function vocabularyOf(spelling: Spelling, limits: Limits, followers: string): Vocabulary {
  const banned = spelling.alphabet.split('').filter((unit) => !has(limits.allowed, unit));
  const confusing = spelling.continuations.split('').filter((unit) => followers.includes(unit));
  const key = JSON.stringify([banned, confusing, limits.maxRepeating, limits.maxSequential]);
  const known = vocabularies.get(spelling) ?? new Map<string, Vocabulary>();
  if (known.size > REMEMBERED) known.clear();

  const writable = (form: string): boolean =>
    !banned.some((unit) => form.includes(unit)) && (!limitsRuns(limits) || withinRuns(form, limits));
  const usable = ({ forms, continuations }: Entry): boolean =>
    forms.every(writable) && !(continuations && confusing.some((unit) => continuations.includes(unit)));

  const vocabulary = known.get(key) ?? gather(spelling.entries.filter(usable));
  vocabularies.set(spelling, known.set(key, vocabulary));
  return vocabulary;
}

function gather(entries: Entry[]): Vocabulary {
  const byLength: Entry[][] = [];
  for (const entry of entries) {
    const length = (entry.forms[0] as string).length;
    while (byLength.length <= length) byLength.push([]);
    byLength[length]?.push(entry);
  }
  return {
    size: entries.length,
    byLength,
    ways: [[1n]],
    caseShows: entries.every(({ forms }) => forms[0] !== forms[1]),
  };
}
