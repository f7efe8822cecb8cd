import type { CharSet } from './charset';

/** A pattern as plain data, so that it can be matched where the parser is not loaded. */
export type Program =
  /** `chars` is exact for printable ASCII. Any other character is put to the regular expression. */
  | { type: 'character'; chars: CharSet; source: string; flags: string }
  | { type: 'choice'; branches: Program[][] }
  | { type: 'capture'; group: number; body: Program }
  | { type: 'backreference'; groups: number[] }
  | { type: 'repeat'; min: number; max: number; greedy: boolean; body: Program }
  | { type: 'lookahead' | 'lookbehind'; negate: boolean; body: Program }
  | { type: 'start' | 'end' | 'word'; negate: boolean };

/** Steps that patterns may take in all, and the steps that each character of a text adds to that. */
const RESERVE = 100_000;
const ALLOWANCE = 60;
/** Compiling a class with Unicode properties takes as long as this many steps. */
const COMPILING = 5000;

/** A group that must occur up to this many times is written out. */
const MOST_UNROLLED = 24;

export interface Checker {
  accepts(text: string): boolean;
  /** True once a pattern has used up its work allowance. From then on it accepts nothing. */
  stalled(): boolean;
  /** The steps that the patterns have taken so far. */
  steps(): number;
}

type Next = (at: number) => boolean;
type Step = (at: number, next: Next) => boolean;

/** A backtracking matcher that counts its steps, since a native `RegExp` cannot be stopped. Anchored, as in HTML. */
export function matcherFor(...programs: string[]): Checker {
  let chars: string[] = [];
  let fuel = RESERVE;
  const captures = new Map<number, { start: number; end: number } | undefined>();

  // With a back reference, what can follow a position depends on how it was reached.
  const refersBack = programs.some((program) => program.includes('"type":"backreference"'));
  let texts = 0;

  /** `copies` is how many copies of the node are being made, and 0 where what follows it is not always the same. */
  function compileStep(node: Program, copies: number): Step {
    if (--fuel <= 0) return () => false;
    switch (node.type) {
      case 'character': {
        const isAt = character(node);
        return (at, next) => isAt(at) && next(at + 1);
      }
      case 'choice': {
        const branches = node.branches.map((branch) => sequence(branch.map((part) => compileStep(part, copies))));
        return (at, next) => branches.some((branch) => --fuel > 0 && branch(at, next));
      }
      case 'capture':
        return capture(node.group, compileStep(node.body, copies));
      case 'repeat': {
        const { body, min, max } = node;
        if (body.type === 'character') return run(node, character(body), copies > 0);
        const fixed = copies > 0 && min * copies <= MOST_UNROLLED ? min : 0;
        const turns = Array.from({ length: fixed }, () => compileStep(body, min * copies));
        if (max > fixed) turns.push(repeat({ ...node, min: min - fixed, max: max - fixed }, compileStep(body, 0)));
        return sequence(turns);
      }
      case 'backreference':
        return (at, next) => {
          let end = at;
          for (const group of node.groups) {
            const earlier = captures.get(group);
            for (let from = earlier?.start ?? 0; from < (earlier?.end ?? 0); from++) {
              if (--fuel <= 0 || chars[end++] !== chars[from]) return false;
            }
          }
          return --fuel > 0 && next(end);
        };
      default: {
        const holds = assertion(node, copies);
        return (at, next) => --fuel > 0 && holds(at) !== node.negate && next(at);
      }
    }
  }

  function character({ chars: ascii, source, flags }: Extract<Program, { type: 'character' }>): Next {
    const table = new Uint8Array(128);
    for (let at = 0; at < ascii.length; at++) table[ascii.charCodeAt(at)] = 1;
    fuel -= 8;
    let tester: RegExp | undefined;
    return (at) => {
      if (--fuel <= 0 || at >= chars.length) return false;
      const char = chars[at] as string;
      const code = char.charCodeAt(0);
      if (code >= 32 && code < 127) return table[code] === 1;
      if (!tester) fuel -= COMPILING;
      tester ??= new RegExp(source, flags);
      return tester.test(char);
    };
  }

  /**
   * A repeat of one character needs no recursion. Where the same always follows it, it goes on from each position
   * once at most, which keeps `.*a.*b.*c` from taking cubic time.
   */
  function run({ min, max, greedy }: Extract<Program, { type: 'repeat' }>, isAt: Next, remembers: boolean): Step {
    /** For each position, the last text in which nothing could follow from there. */
    const failed: number[] = [];
    return (at, next) => {
      let count = 0;
      while (count < (greedy ? max : min) && isAt(at + count)) count++;
      if (count < min) return false;
      while (--fuel > 0) {
        if (failed[at + count] !== texts && next(at + count)) return true;
        if (remembers) failed[at + count] = texts;
        if (greedy ? count === min : count === max || !isAt(at + count)) return false;
        count += greedy ? -1 : 1;
      }
      return false;
    };
  }

  function capture(group: number, inner: Step): Step {
    return (at, next) =>
      inner(at, (end) => {
        fuel -= 2;
        const before = captures.get(group);
        captures.set(group, { start: at, end });
        if (next(end)) return true;
        captures.set(group, before);
        return false;
      });
  }

  function assertion(node: Extract<Program, { negate: boolean }>, copies: number): Next {
    if (node.type === 'word') return (at) => /\w/.test(chars[at - 1] ?? '') !== /\w/.test(chars[at] ?? '');
    if (!('body' in node)) return (at) => at === (node.type === 'start' ? 0 : chars.length);
    const inner = compileStep(node.body, node.type === 'lookahead' ? copies : 0);
    if (node.type === 'lookahead') return (at) => inner(at, () => true);
    return (at) => {
      for (let start = at; start >= 0 && fuel > 0; start--) if (inner(start, (end) => end === at)) return true;
      return false;
    };
  }

  let wholes: Step[] | undefined;
  let [stalled, steps] = [false, 0];
  function accepts(text: string): boolean {
    if (stalled) return false;
    chars = [...text];
    texts++;
    fuel += ALLOWANCE * (chars.length + 8);
    const before = fuel;
    try {
      wholes ??= programs.map((program) => compileStep(JSON.parse(program), refersBack ? 0 : 1));
      const matched = wholes.every((whole) => {
        captures.clear();
        return whole(0, (end) => end === chars.length);
      });
      steps += before - fuel;
      stalled = fuel <= 0;
      return matched && !stalled;
    } catch {
      // The stack ran out before the fuel did.
      stalled = true;
      return false;
    }
  }
  return { accepts, stalled: () => stalled, steps: () => steps };
}

function sequence(steps: Step[]): Step {
  return steps.reduceRight<Step>(
    (rest, step) => (at, next) => step(at, (end) => rest(end, next)),
    (at, next) => next(at),
  );
}

function repeat({ min, max, greedy }: Extract<Program, { type: 'repeat' }>, inner: Step): Step {
  const from = (at: number, done: number, next: Next): boolean => {
    const more = (): boolean => done < max && inner(at, (end) => (end > at || done < min) && from(end, done + 1, next));
    if (done < min) return more();
    return greedy ? more() || next(at) : next(at) || more();
  };
  return (at, next) => from(at, 0, next);
}
