import type { CharSet } from './charset';

/** A pattern as plain data, so that it can be matched where the parser is not loaded. */
export type Program =
  /** `chars` is exact for printable ASCII. Any other character is put to the regular expression. */
  | { type: 'character'; chars: CharSet; source: string; flags: string }
  | { type: 'choice'; branches: Program[][] }
  | { type: 'capture'; group: number; body: Program }
  | { type: 'echo'; groups: number[] }
  | { type: 'repeat'; min: number; max: number; greedy: boolean; body: Program }
  | { type: 'lookahead' | 'lookbehind'; negate: boolean; body: Program }
  | { type: 'start' | 'end' | 'word'; negate: boolean };
