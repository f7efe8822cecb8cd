import type { AST } from '@eslint-community/regexpp';
import { cached } from '../../cached';
import { BEYOND_ASCII, type CharSet, PRINTABLE, union } from '../../charset';
import { compileTester, flagsWithin, isOneCharacter, type OneCharacter } from './syntax';

/** Bounds on what a part of a pattern consumes. Assertions consume nothing. */
export interface Outline {
  min: number;
  max: number;
  chars: CharSet;
  first: CharSet;
  last: CharSet;
  /** About the most bits that it has room for. */
  room: number;
}

const NOTHING: Outline = { min: 0, max: 0, chars: '', first: '', last: '', room: 0 };
/** The letters beyond ASCII that the built-in lists and their neighbours use. */
const FOREIGN = [...'àáâãäåæçèéêëìíîïñòóôõöùúûüýÿßœÀÁÂÄÇÈÉÊÍÑÓÖÚÜжЖあ'];

/** A repeat counts this many times at most towards the room. */
const MOST_REPEATS = 64;

// Nested groups are outlined once for each level around them.
const outlines = new WeakMap<AST.Element, Outline>();

function testedChars(node: OneCharacter, flags: string): CharSet {
  const tester = compileTester(node, flags);
  const foreign = FOREIGN.filter((char) => tester.test(char));
  const ascii = [...PRINTABLE].filter((char) => tester.test(char)).join('');
  return ascii + (foreign.length === FOREIGN.length ? BEYOND_ASCII : foreign.join(''));
}

export function outlinePattern(elements: AST.Element[], flags: string): Outline {
  return elements
    .map((element) => cached(outlines, element, () => outlineOne(element, flags)))
    .reduce(
      (before, after) => ({
        min: before.min + after.min,
        max: before.max + after.max,
        chars: union(before.chars, after.chars),
        first: before.min > 0 ? before.first : union(before.first, after.first),
        last: after.min > 0 ? after.last : union(before.last, after.last),
        room: before.room + after.room,
      }),
      NOTHING,
    );
}

function outlineOne(node: AST.Element, flags: string): Outline {
  if (isOneCharacter(node)) {
    const chars = testedChars(node, flags);
    return { min: 1, max: 1, chars, first: chars, last: chars, room: Math.log2(chars.length || 1) };
  }
  if (node.type === 'Assertion') return NOTHING;
  if (node.type === 'Backreference') return { ...NOTHING, max: Infinity };
  if (node.type === 'Quantifier') {
    const inner = outlineOne(node.element, flags);
    const room = inner.room * Math.min(node.max, MOST_REPEATS);
    return { ...inner, room, min: inner.min * node.min, max: inner.max && node.max && inner.max * node.max };
  }
  return node.alternatives
    .map(({ elements }) => outlinePattern(elements, flagsWithin(node, flags)))
    .reduce((one, other) => ({
      min: Math.min(one.min, other.min),
      max: Math.max(one.max, other.max),
      chars: union(one.chars, other.chars),
      first: union(one.first, other.first),
      last: union(one.last, other.last),
      room: Math.max(one.room, other.room) + Math.log2(1 + 2 ** -(Math.abs(one.room - other.room) || 0)),
    }));
}
