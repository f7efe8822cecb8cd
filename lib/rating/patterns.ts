import { type MatchExtended, type OptionsGraph, ZxcvbnFactory } from '@zxcvbn-ts/core';
import { LONGEST_CHECKED, type Rating, type Reason } from './rating';

export interface Dictionaries {
  /** Each has its commonest entry first. */
  dictionary: Record<string, string[]>;
  graphs: OptionsGraph;
}

/** Rates a text by what people tend to choose: common passwords, words, names, dates and runs of keys. */
export type RatePatterns = (text: string) => Rating;

const REASONS: Record<string, Reason> = {
  spatial: 'keyboard',
  sequence: 'sequence',
  wordSequence: 'sequence',
  repeat: 'repeat',
  date: 'date',
  regex: 'date',
  separator: 'separator',
};

function reasonFor(match: MatchExtended): Reason {
  if (match.pattern !== 'dictionary') return REASONS[match.pattern] ?? 'unknown';
  if (match.l33t || match.reversed) return 'disguised';
  if (match.dictionaryName.startsWith('passwords')) return 'password';
  return match.dictionaryName.includes('names') ? 'name' : 'word';
}

export function patternRater(dictionaries: Dictionaries): RatePatterns {
  // zxcvbn cuts a text to this many UTF-16 units.
  const zxcvbn = new ZxcvbnFactory({ ...dictionaries, maxLength: 2 * LONGEST_CHECKED });
  return (text) => {
    const { guesses, sequence } = zxcvbn.check(text);
    return {
      bits: Math.log2(guesses),
      pieces: sequence.map((match) => ({ text: text.slice(match.i, match.j + 1), reason: reasonFor(match) })),
    };
  };
}
