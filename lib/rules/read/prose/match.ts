import type { CharSet } from '../../charset';
import type { Constraint } from '../../rule';
import type { Claim } from './claims';

/** What a claim says. The findings of a text qualify one another, so they become rules only when all are in. */
export type Finding =
  | Constraint
  /** Classes that are asked for: each of them, or one. Under "3 of these", which is a `pool`, they are its choices. */
  | { kind: 'wanted'; classes: { chars: CharSet; count: number }[]; isChoice: boolean }
  | { kind: 'pool'; count: number }
  /** `named` may be used, `only` shuts other letters and digits out, and `symbols` shuts other symbols out. */
  | { kind: 'named' | 'only' | 'symbols' | 'uncounted'; chars: CharSet }
  | { kind: 'noSymbols' | 'anySymbols' | 'asciiOnly' | 'quote' };

export type Reading = (claim: Claim) => Finding[];
export const quote: Reading = () => [{ kind: 'quote' }];

/**
 * A row of the table, which docs/languages.md explains. Its terms stand in any order: `a` must be there, `a|b` is
 * either, `a?` may be there, `!a` must not, and `8..20` bounds the number. An example is "text → rules".
 */
export type Pattern = [name: string, terms: string, readings: Reading[], ...examples: [string, ...string[]]];

/** All that a pattern may find if it ends in `...`, and so leaves terms over. A mistake in these costs little. */
const CHEAP: Finding['kind'][] = ['minLength', 'required', 'wanted', 'pool', 'notFirst', 'notLast', 'quote'];

/** Makes a reading of a table. The first pattern that matches reads the claim, and has to name each of its terms. */
export function readWith(table: Pattern[]): Reading {
  const rows = table.map(([, terms, readings]) => ({
    matches: compile(terms),
    isLoose: terms.endsWith('...'),
    readings,
  }));
  return (claim) => {
    const row = rows.find(({ matches }) => matches(claim));
    const findings = row?.readings.flatMap((read) => read(claim)) ?? [];
    return findings.filter((found) => (row?.isLoose ? CHEAP.includes(found.kind) : !('chars' in found) || found.chars));
  };
}

function compile(terms: string): (claim: Claim) => boolean {
  const [bounds, least, most] = /(\d*)\.\.(\d*)/.exec(terms.replace('...', '')) ?? [];
  const words = terms.split(' ').filter((word) => !word.includes('..'));
  const split = (word: string): string[] => word.replace(/[!?]/g, '').split('|');
  const needed = words.filter((word) => !/[!?]/.test(word)).map(split);
  const barred = words.filter((word) => word.startsWith('!')).flatMap(split);
  const consumed = new Set(words.flatMap(split));
  const fits = (value = Number.NaN): boolean => value >= Number(least) && value <= Number(most || Infinity);
  return ({ facts, terms: own, quantity }) => {
    const hasAny = (names: string[]): boolean => names.some((name) => facts.has(name));
    if (!needed.every(hasAny) || hasAny(barred)) return false;
    if (bounds && !fits(quantity?.upTo ?? quantity?.value)) return false;
    return terms.endsWith('...') || own.every((names) => names.some((name) => consumed.has(name)));
  };
}
