import type { CharSet } from './charset';

export type Origin =
  'attribute' | 'passwordrules' | 'pattern' | 'site' | 'hint' | 'pasted' | 'user' | 'refusal' | 'guess' | 'purpose';

export type Constraint =
  | { kind: 'minLength' | 'maxLength' | 'maxRepeating' | 'maxSequential'; value: number }
  /** No character more than this many times anywhere, without regard to case. */
  | { kind: 'maxOccurrences'; value: number }
  /** The length in UTF-8. */
  | { kind: 'maxBytes'; value: number }
  /** No dictionary words. */
  | { kind: 'noWords' }
  | { kind: 'allowed' | 'forbidden' | 'first' | 'last' | 'notFirst' | 'notLast'; chars: CharSet }
  /** At least one of these stands neither first nor last. */
  | { kind: 'inside'; chars: CharSet }
  /** No more than `count` of these in all (`atMost`), or in a row (`maxRun`). */
  | { kind: 'atMost' | 'maxRun'; chars: CharSet; count: number }
  | {
      kind: 'required';
      chars: CharSet;
      count: number;
      /** As in `passwordrules`: a character that meets this rule meets no other such rule of the same origin. */
      own?: boolean;
    }
  | { kind: 'someOf'; classes: CharSet[]; count: number }
  | {
      kind: 'pattern';
      /** See `pattern/compile.ts`. */
      program: string;
      /** For ASCII text, the rules that were read from it say all that it does. */
      fullyRead: boolean;
    };

export type Rule = Constraint & {
  origin: Origin;
  /** The prose, or the pattern, that the rule was read from. */
  sentence?: string;
  /**
   * Why the rule gives way rather than weaken a password. `unenforced`: it is from a pattern that browsers ignore, or
   * a guess at what a pattern means. `outdated`: it is from the list of known sites, and the page allows more.
   * `unplaced`: it is from an answer that names no field.
   */
  doubt?: 'unenforced' | 'outdated' | 'unplaced';
};

/** Whether a rule only asks for more, and rules nothing out. */
export function isDemand({ kind }: Rule): boolean {
  return ['minLength', 'required', 'someOf', 'inside'].includes(kind);
}

export const isPattern = (rule: Rule): rule is Extract<Rule, { kind: 'pattern' }> => rule.kind === 'pattern';
export const isUnenforced = ({ doubt }: Rule): boolean => doubt === 'unenforced';

/** Whether `rule` is this pattern, or was read from it. */
export function isFromPattern(rule: Rule, pattern: Rule): boolean {
  return pattern.kind === 'pattern' && rule.origin === pattern.origin && rule.sentence === pattern.sentence;
}

/** The limits on length that are given. */
export function lengthRules(min: number | undefined, max: number | undefined): Constraint[] {
  return [
    ...(min ? [{ kind: 'minLength', value: min } as const] : []),
    ...(max !== undefined && max < Infinity ? [{ kind: 'maxLength', value: max } as const] : []),
  ];
}

/** Rules, notices and policies are plain data, and equal when they read the same. */
export function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
