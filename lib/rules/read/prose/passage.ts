/** The most text that is read for one field, and in one line. The longest real hints have under 1,000 characters. */
export const LONGEST_TEXT = 20_000;
export const LONGEST_LINE = 2000;

/** A piece of a page. Line ends in it part list items and blocks. */
export interface Passage {
  text: string;
  /** It is not next to the field, so only what it says of "the password" by name counts. */
  distant?: boolean;
}
