export type Part =
  /** `index` is the word's place in its list. */
  | { kind: 'word'; text: string; index: number; inTail?: undefined }
  | { kind: 'separator' | 'letter' | 'digit' | 'symbol'; text: string; inTail?: boolean };

export interface Passphrase {
  text: string;
  parts: Part[];
  bits: number;
}

export function characterPart(text: string): Exclude<Part, { kind: 'word' }> {
  return { kind: /\d/.test(text) ? 'digit' : /[a-z]/i.test(text) ? 'letter' : 'symbol', text };
}

export function textOf(parts: Part[]): string {
  let text = '';
  for (const part of parts) text += part.text;
  return text;
}
