import type { AST } from '@eslint-community/regexpp';
import type { Program } from '../../pattern-matcher';
import { outlinePattern } from './outline';
import { compileTester, flagsWithin, isOneCharacter, type Syntax } from './syntax';

/** A pattern's `Program` in JSON. As an object it could nest deeper than a message may. */
export function compile({ tree, flags }: Syntax): string {
  const program = compileChoice(tree.alternatives, flags);
  // The lookaheads of `.*(?=…).*` are met from the start, so that is tried first. The same texts match either way.
  for (const branch of program.branches) {
    const opening = branch.find(({ type }) => type !== 'start');
    if (opening?.type === 'repeat') opening.greedy = opening.min > 0 || opening === branch.findLast(isConsuming);
  }
  return JSON.stringify(program);
}

const isConsuming = (node: Program): boolean => !('negate' in node);

function compileChoice(alternatives: AST.Alternative[], flags: string): Extract<Program, { type: 'choice' }> {
  const branches = alternatives.map(({ elements }) => elements.map((node) => compileElement(node, flags)));
  return { type: 'choice', branches };
}

function compileElement(node: AST.Element, flags: string): Program {
  if (isOneCharacter(node)) {
    const { chars } = outlinePattern([node], flags);
    return { type: 'character', chars, source: compileTester(node, flags).source, flags };
  }
  switch (node.type) {
    case 'Group':
      return compileChoice(node.alternatives, flagsWithin(node, flags));
    case 'CapturingGroup':
      return { type: 'capture', group: node.start, body: compileChoice(node.alternatives, flags) };
    case 'Backreference':
      return { type: 'backreference', groups: [node.resolved].flat().map(({ start }) => start) };
    case 'Quantifier': {
      const [min = 0, max = 0] = [node.min, node.max].map((count) => Math.min(count, Number.MAX_SAFE_INTEGER));
      return { type: 'repeat', min, max, greedy: node.greedy, body: compileElement(node.element, flags) };
    }
    default:
      if ('alternatives' in node)
        return { type: node.kind, negate: node.negate, body: compileChoice(node.alternatives, flags) };
      return { type: node.kind, negate: 'negate' in node && node.negate };
  }
}
