import type { AST } from '@eslint-community/regexpp';
import { BEYOND_ASCII, type CharSet, PRINTABLE, union } from '../../charset';
import { flagsWithin, isOneCharacter, type OneCharacter, testerOf } from './syntax';

/** Bounds on what a part of a pattern consumes. Assertions consume nothing. */
export interface Outline {
  min: number;
  max: number;
  chars: CharSet;
  first: CharSet;
  last: CharSet;
}

const NOTHING: Outline = { min: 0, max: 0, chars: '', first: '', last: '' };
/** The letters beyond ASCII that the built-in lists and their neighbours use. */
const FOREIGN = [...'àáâãäåæçèéêëìíîïñòóôõöùúûüýÿßœÀÁÂÄÇÈÉÊÍÑÓÖÚÜжЖあ'];

export function charsOf(node: OneCharacter, flags: string): CharSet {
  const tester = testerOf(node, flags);
  const foreign = FOREIGN.filter((char) => tester.test(char));
  const ascii = [...PRINTABLE].filter((char) => tester.test(char)).join('');
  return ascii + (foreign.length === FOREIGN.length ? BEYOND_ASCII : foreign.join(''));
}

export function outlineOf(elements: AST.Element[], flags: string): Outline {
  return elements
    .map((element) => outlineOne(element, flags))
    .reduce(
      (before, after) => ({
        min: before.min + after.min,
        max: before.max + after.max,
        chars: union(before.chars, after.chars),
        first: before.min > 0 ? before.first : union(before.first, after.first),
        last: after.min > 0 ? after.last : union(before.last, after.last),
      }),
      NOTHING,
    );
}

function outlineOne(node: AST.Element, flags: string): Outline {
  if (isOneCharacter(node)) {
    const chars = charsOf(node, flags);
    return { min: 1, max: 1, chars, first: chars, last: chars };
  }
  if (node.type === 'Assertion') return NOTHING;
  if (node.type === 'Backreference') return { ...NOTHING, max: Infinity };
  if (node.type === 'Quantifier') {
    const inner = outlineOne(node.element, flags);
    return { ...inner, min: inner.min * node.min, max: inner.max && node.max && inner.max * node.max };
  }
  return node.alternatives
    .map(({ elements }) => outlineOf(elements, flagsWithin(node, flags)))
    .reduce((one, other) => ({
      min: Math.min(one.min, other.min),
      max: Math.max(one.max, other.max),
      chars: union(one.chars, other.chars),
      first: union(one.first, other.first),
      last: union(one.last, other.last),
    }));
}
