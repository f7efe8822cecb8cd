export type Part =
  /** `index` is the word's place in its list. */
  { kind: 'word'; text: string; index: number } | { kind: 'separator' | 'letter' | 'digit' | 'symbol'; text: string };

export interface Passphrase {
  text: string;
  parts: Part[];
  bits: number;
}

export function characterPart(text: string): Part {
  return { kind: /\d/.test(text) ? 'digit' : /[a-z]/i.test(text) ? 'letter' : 'symbol', text };
}

export function textOf(parts: Part[]): string {
  let text = '';
  for (const part of parts) text += part.text;
  return text;
}
