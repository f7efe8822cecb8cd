import type { AST } from '@eslint-community/regexpp';
import { isOneCharacter, parse, testerOf } from './syntax';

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
export function matcherFor(source: string): Matcher {
  const syntax = parse(source);
  let chars: string[] = [];
  let fuel = RESERVE;
  const captures = new Map<AST.Node, string[] | undefined>();

  const choice = ({ alternatives }: { alternatives: AST.Alternative[] }, flags: string): Step => {
    const branches = alternatives.map(({ elements }) =>
      elements
        .map((element) => compile(element, flags))
        .reduceRight<Step>(
          (rest, step) => (at, next) => step(at, (end) => rest(end, next)),
          (at, next) => next(at),
        ),
    );
    return (at, next) => branches.some((branch) => --fuel > 0 && branch(at, next));
  };

  function compile(node: AST.Element, flags: string): Step {
    if (isOneCharacter(node)) {
      const tester = testerOf(node, flags);
      return (at, next) => --fuel > 0 && at < chars.length && tester.test(chars[at] as string) && next(at + 1);
    }
    switch (node.type) {
      case 'Group': {
        const ignoresCase =
          node.modifiers?.add.ignoreCase || (flags.includes('i') && !node.modifiers?.remove?.ignoreCase);
        return choice(node, flags.replace('i', '') + (ignoresCase ? 'i' : ''));
      }
      case 'CapturingGroup':
        return capture(node, choice(node, flags));
      case 'Quantifier':
        return repeat(node, compile(node.element, flags));
      case 'Backreference':
        return (at, next) => {
          const earlier = [node.resolved].flat().flatMap((group) => captures.get(group) ?? []);
          return (
            --fuel > 0 && earlier.every((char, offset) => chars[at + offset] === char) && next(at + earlier.length)
          );
        };
      default: {
        const holds = assertion(node, flags);
        return (at, next) => --fuel > 0 && holds(at) !== ('negate' in node && node.negate) && next(at);
      }
    }
  }

  function capture(group: AST.CapturingGroup, inner: Step): Step {
    return (at, next) =>
      inner(at, (end) => {
        const before = captures.get(group);
        captures.set(group, chars.slice(at, end));
        if (next(end)) return true;
        captures.set(group, before);
        return false;
      });
  }

  function repeat({ min, max, greedy }: AST.Quantifier, inner: Step): Step {
    const from = (at: number, done: number, next: Next): boolean => {
      const more = (): boolean =>
        done < max && inner(at, (end) => (end > at || done < min) && from(end, done + 1, next));
      if (done < min) return more();
      return greedy ? more() || next(at) : next(at) || more();
    };
    return (at, next) => from(at, 0, next);
  }

  function assertion(node: AST.Assertion, flags: string): Next {
    if (node.kind === 'start' || node.kind === 'end') return (at) => at === (node.kind === 'start' ? 0 : chars.length);
    if (!('alternatives' in node)) return (at) => /\w/.test(chars[at - 1] ?? '') !== /\w/.test(chars[at] ?? '');
    const inner = choice(node, flags);
    if (node.kind === 'lookahead') return (at) => inner(at, () => true);
    return (at) => Array.from({ length: at + 1 }).some((_, back) => inner(at - back, (end) => end === at));
  }

  let whole: Step | undefined;
  const matcher: Matcher = {
    stalled: false,
    test(text) {
      if (!syntax || matcher.stalled) return !syntax;
      chars = syntax.flags ? [...text] : text.split('');
      fuel += ALLOWANCE;
      captures.clear();
      try {
        whole ??= choice(syntax.tree, syntax.flags);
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
