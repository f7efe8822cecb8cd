import type { Rule } from '../rule';

/** A line of visible text on a page that a phrase was filled into, or on the page that came back. */
export interface Line {
  text: string;
  /** The key of the field that it stands with. */
  field?: string;
  /** From its colour, class or role. It may strengthen words, and is never evidence alone. An `alert` may be good news. */
  tone?: 'error' | 'success' | 'alert' | 'link';
  /** It has stood there unchanged since before the phrase was filled or sent. */
  isStale?: boolean;
}

export interface FieldState {
  key: string;
  isPassword: boolean;
  /** The page has marked it as wrong since the phrase was filled or sent. */
  isInvalid: boolean;
  hasValue: boolean;
}

/** What a page shows after a fill. */
export interface Answer {
  lang: string;
  lines: Line[];
  fields: FieldState[];
  /** The HTTP status of a page that has just come back. */
  status?: number;
  /** The server has led to that page from another address. */
  isRedirected?: boolean;
  /** The form's submit button is disabled. */
  isBlocked?: boolean;
}

/** What is known of the last fill. */
export interface Try {
  /** See `toShape`. */
  shape: string;
  /** The keys of the fields that were filled. */
  fields: string[];
  /** Every line that the page showed before the fill. */
  baseline: string[];
  isSent: boolean;
}

/** What a site objected to: in its own words, by cutting the phrase, or without a word. */
export interface Objection {
  sentence?: string;
  cutAt?: number;
  /** It named no rule that the phrase broke. */
  isVague?: boolean;
}

export type Refusal = { rules: Rule[]; objection: Objection };

export type Verdict =
  /** Before the form is sent, this is an objection that costs no try. */
  | ({ kind: 'refused' } & Refusal)
  /** An error about something else. A bare one is an error status or an error page that gives no reason. */
  | { kind: 'heldUp'; sentence?: string; isBare?: boolean }
  /** By absence, the form is gone, with no error in the page or its status. A notice in the style of a success adds to that. */
  | { kind: 'accepted'; by: 'words' | 'notice' | 'absence' }
  /** It keeps its entries if the form is there and its other fields are filled. */
  | { kind: 'unknown'; keepsEntries: boolean };

/** A text with the length, classes and symbols of a password, and nothing else of it. It has no runs. */
export function toShape(text: string): string {
  const standIn = (pair: string) => (_: string, at: number) => pair.charAt(at % 2);
  return text
    .replace(/[a-z]/g, standIn('kw'))
    .replace(/[A-Z]/g, standIn('KW'))
    .replace(/\d/g, standIn('37'))
    .replace(/[^ -~]/g, standIn('äö'));
}
