/** What a phrase can mean in a site's rules. docs/languages.md explains each. */
export const MEANINGS = [
  ...['password', 'pin', 'otherField'],
  ...['character', 'byte', 'length', 'kinds', 'times', 'otherUnit'],
  ...['letter', 'upper', 'lower', 'bothCases', 'digit', 'symbol', 'alphanumeric', 'space', 'ascii', 'dictionary'],
  ...['atLeast', 'atMost', 'orMore', 'orFewer', 'moreThan', 'fewerThan', 'exactly', 'between', 'to'],
  ...['must', 'needed', 'has', 'consists', 'is', 'may', 'permitted', 'optional', 'only'],
  ...['not', 'refused', 'without', 'missing', 'except', 'uncounted'],
  ...['advice', 'good', 'condition', 'tooShort', 'tooLong'],
  ...['same', 'different', 'sequence', 'inARow', 'anywhere', 'start', 'end', 'inside'],
  ...['and', 'or', 'but', 'each', 'following', 'example', 'etc', 'harmless', 'filler'],
] as const;

/** What a phrase can mean on a form. */
export const FORM_MEANINGS = [
  ...['password', 'new', 'confirm', 'current', 'otherSecret', 'aboutPassword', 'identity'],
  ...['service', 'server', 'returning', 'approve', 'blank'],
  ...['userName', 'securityAnswer', 'wifi', 'networkKey', 'networkName'],
  ...['signIn', 'signUp', 'change', 'proceed', 'aside', 'destroy'],
  ...['forgot', 'remember', 'terms', 'hasAccount', 'noAccount', 'strength'],
] as const;

/** What a phrase can mean in a site's answer to a form. */
export const ANSWER_MEANINGS = [
  ...['success', 'done', 'greeting'],
  ...['failed', 'obstacle', 'wrong', 'mismatch'],
  ...['invalid', 'weak', 'known', 'demands'],
  ...['not', 'already', 'again', 'other'],
] as const;

export type AnswerMeaning = (typeof ANSWER_MEANINGS)[number];
export type Meaning = (typeof MEANINGS)[number];
export type FormMeaning = (typeof FORM_MEANINGS)[number];

/** A file in `lib/languages`. Its texts are patterns, as `expandPhrases` reads them. */
export interface Language {
  name: string;
  /** The values of a `lang` attribute that name it. */
  tags: string[];
  /** A sentence's verb and its negation follow what they govern. */
  verbLast?: boolean;
  /** Short words that are written as the start of the next one. */
  prefixes?: string;
  /** The least that tells the word for "password". The sentinel, which loads no language, has these built in. */
  stems: string[];
  rules: Partial<Record<Meaning, string[]>>;
  numbers: Record<string, string>;
  /** The names of symbols. */
  symbols: Record<string, string>;
  forms: Partial<Record<FormMeaning, string[]>>;
  answers: Record<AnswerMeaning, string[]>;
}
