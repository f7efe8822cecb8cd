/** A line of visible text on a page that a phrase was filled into, or on the page that came back. */
export interface Line {
  text: string;
  /** The key of the field that it stands with. */
  field?: string;
  /** `error` is marked or coloured as one; `alert` is announced, and may as well be good news; `link` is neither. */
  tone?: 'error' | 'alert' | 'link';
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
}

/** What a site objected to: in its own words, by cutting the phrase, or without a word. */
export interface Objection {
  sentence?: string;
  cutAt?: number;
  /** It named no rule that the phrase broke. */
  isVague?: boolean;
}

/** A text with the length, classes and symbols of a password, and nothing else of it. It has no runs. */
export function shapeOf(text: string): string {
  const standIn = (pair: string) => (_: string, at: number) => pair.charAt(at % 2);
  return text
    .replace(/[a-z]/g, standIn('kw'))
    .replace(/[A-Z]/g, standIn('KW'))
    .replace(/\d/g, standIn('37'))
    .replace(/[^ -~]/g, standIn('äö'));
}
