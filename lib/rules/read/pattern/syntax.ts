import { type AST, RegExpParser } from '@eslint-community/regexpp';
import { escapeUnit } from '../../charset';

export interface Syntax {
  tree: AST.Pattern;
  flags: string;
}

export type OneCharacter = AST.Character | AST.CharacterClass | AST.CharacterSet | AST.ExpressionCharacterClass;

export function isOneCharacter(node: AST.Node): node is OneCharacter {
  return node.type.includes('Character');
}

/** Browsers compile a pattern with `v` and ignore it if that fails. The server may not, so older dialects are tried. */
export function parse(source: string): Syntax | undefined {
  for (const flags of ['v', 'u', '']) {
    try {
      // Compiling runs nothing. It tells whether this engine knows all that the pattern uses.
      new RegExp(source, flags);
      const options = { unicodeSets: flags === 'v', unicode: flags === 'u' };
      return { tree: new RegExpParser().parsePattern(source, 0, source.length, options), flags };
    } catch {
      // On to the next dialect.
    }
  }
  return undefined;
}

/** The engine's own test for a node that matches one character, which cannot backtrack. */
export function testerOf(node: OneCharacter, flags: string): RegExp {
  const source = node.type === 'Character' && node.value <= 0xffff ? escapeUnit(node.value) : node.raw;
  return new RegExp(`^${source}$`, flags);
}

/** The flags inside a group, which `(?i:…)` changes. */
export function flagsWithin(group: AST.Group | AST.CapturingGroup, flags: string): string {
  const modifiers = group.type === 'Group' ? group.modifiers : null;
  const ignoresCase = modifiers?.add.ignoreCase || (flags.includes('i') && !modifiers?.remove?.ignoreCase);
  return flags.replace('i', '') + (ignoresCase ? 'i' : '');
}
