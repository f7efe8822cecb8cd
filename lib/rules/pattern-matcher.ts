import type { Program } from './pattern-program';

/** Steps that a pattern may take in all, and the steps that each text adds to that. */
const RESERVE = 400_000;
const ALLOWANCE = 1500;

export interface Matcher {
  test(text: string): boolean;
  stalled: boolean;
}

type Next = (at: number) => boolean;
type Step = (at: number, next: Next) => boolean;

/** A backtracking matcher that counts its steps, since a native `RegExp` cannot be stopped. Anchored, as in HTML. */
export function matcherFor(program: string): Matcher {
  let chars: string[] = [];
  let fuel = RESERVE;
  const captures = new Map<number, string[] | undefined>();

  function stepOf(node: Program): Step {
    switch (node.type) {
      case 'character': {
        const tester = new RegExp(node.source, node.flags);
        return (at, next) => --fuel > 0 && at < chars.length && tester.test(chars[at] as string) && next(at + 1);
      }
      case 'choice': {
        const branches = node.branches.map((branch) => sequence(branch.map(stepOf)));
        return (at, next) => branches.some((branch) => --fuel > 0 && branch(at, next));
      }
      case 'capture':
        return capture(node.group, stepOf(node.body));
      case 'repeat':
        return repeat(node, stepOf(node.body));
      case 'echo':
        return (at, next) => {
          const earlier = node.groups.flatMap((group) => captures.get(group) ?? []);
          return (
            --fuel > 0 && earlier.every((char, offset) => chars[at + offset] === char) && next(at + earlier.length)
          );
        };
      default: {
        const holds = assertion(node);
        return (at, next) => --fuel > 0 && holds(at) !== node.negate && next(at);
      }
    }
  }

  function capture(group: number, inner: Step): Step {
    return (at, next) =>
      inner(at, (end) => {
        const before = captures.get(group);
        captures.set(group, chars.slice(at, end));
        if (next(end)) return true;
        captures.set(group, before);
        return false;
      });
  }

  function assertion(node: Extract<Program, { negate: boolean }>): Next {
    if (node.type === 'word') return (at) => /\w/.test(chars[at - 1] ?? '') !== /\w/.test(chars[at] ?? '');
    if (!('body' in node)) return (at) => at === (node.type === 'start' ? 0 : chars.length);
    const inner = stepOf(node.body);
    if (node.type === 'lookahead') return (at) => inner(at, () => true);
    return (at) => Array.from({ length: at + 1 }).some((_, back) => inner(at - back, (end) => end === at));
  }

  let whole: Step | undefined;
  const matcher: Matcher = {
    stalled: false,
    test(text) {
      if (matcher.stalled) return false;
      chars = [...text];
      fuel += ALLOWANCE;
      captures.clear();
      try {
        whole ??= stepOf(JSON.parse(program));
        const matched = whole(0, (end) => end === chars.length);
        matcher.stalled = fuel <= 0;
        return matched && !matcher.stalled;
      } catch {
        // The stack ran out before the fuel did.
        matcher.stalled = true;
        return false;
      }
    },
  };
  return matcher;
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
