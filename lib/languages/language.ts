/** The meanings that hint text is read for. Where two match at one place, the earlier wins. */
export const MEANINGS = [
  // Phrases that would otherwise be misread, such as "case sensitive".
  'ignore',
  'otherField',
  'password',
  'advice',
  'condition',
  // After a number: "or more", "or fewer".
  'orMore',
  'orFewer',
  // Before a number, or after it and its unit: "at least", "maximum".
  'min',
  'max',
  'moreThan',
  'fewerThan',
  'exactly',
  'between',
  'example',
  'except',
  // Verdicts that may follow their subject: "are not allowed", "are allowed".
  'refused',
  'permitted',
  'not',
  'only',
  'may',
  'consists',
  'must',
  'start',
  'end',
  'symbol',
  'alphanumeric',
  'bothCases',
  'lower',
  'upper',
  'letter',
  'digit',
  'space',
  'ascii',
  // Between a number and a list: "3 of the following", "two kinds".
  'kinds',
  'each',
  'following',
  'different',
  'repeated',
  'sequence',
  'inARow',
  'unit',
  'length',
  'to',
  'and',
  'or',
  'but',
] as const;

export type Meaning = (typeof MEANINGS)[number];

/** One language. Each entry is a regular expression over lower-case text without Latin accents. */
export type Language = Partial<Record<Meaning, string>> & {
  /** A line is read in this language only if this matches it. Latin letters, if left out. */
  script?: RegExp;
  /** Whether words stand apart, so that a match must be a whole word. True, if left out. */
  spaced?: boolean;
  numbers: Record<number, string>;
  /** Symbols that go by a name. */
  names?: Record<string, string>;
};
