import { type MatchExtended, type OptionsGraph, ZxcvbnFactory } from '@zxcvbn-ts/core';
import { LONGEST_CHECKED, type Piece, type Reason } from './rating';

/** The cheapest way to guess a text by what people tend to choose: passwords, words, names, dates and runs of keys. */
export interface Patterns {
  bits: number;
  pieces: (Piece & { bits: number })[];
}

const REASONS: Record<string, Reason> = {
  spatial: 'keyboard',
  sequence: 'sequence',
  wordSequence: 'sequence',
  repeat: 'repeat',
  date: 'date',
  regex: 'date',
  separator: 'separator',
};

function explain(match: MatchExtended): Reason {
  if (match.pattern !== 'dictionary') return REASONS[match.pattern] ?? 'unexplained';
  if (match.l33t || match.reversed) return 'disguised';
  if (match.dictionaryName.startsWith('passwords')) return 'password';
  return match.dictionaryName.includes('names') ? 'name' : 'word';
}

export function createPatternFinder(
  dictionary: Record<string, string[]>,
  graphs: OptionsGraph,
): (text: string) => Patterns {
  // zxcvbn cuts a text to this many UTF-16 units.
  const zxcvbn = new ZxcvbnFactory({ dictionary, graphs, maxLength: 2 * LONGEST_CHECKED });
  return (text) => {
    const { guesses, sequence } = zxcvbn.check(text);
    return {
      bits: Math.log2(guesses),
      pieces: sequence.map((match) => ({
        text: text.slice(match.i, match.j + 1),
        reason: explain(match),
        bits: Math.log2(match.guesses),
      })),
    };
  };
}
