import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';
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
export function parse(source: string, ignoreCase = false): Syntax | undefined {
  // Most dialects let any mark be escaped. With `u`, which `\p{…}` needs, JavaScript does not.
  const strict = source.replace(/\\(.)/gs, (pair, char: string) =>
    /[ !"#%&',:;<=>@_`~-]/.test(char) ? escapeUnit(char.charCodeAt(0)) : pair,
  );
  return parseAs(source, 'v', ignoreCase) ?? parseAs(strict, 'u', ignoreCase) ?? parseAs(source, '', ignoreCase);
}

export function parseAs(source: string, dialect: 'v' | 'u' | '', ignoreCase = false): Syntax | undefined {
  try {
    // Compiling runs nothing. It tells whether this engine knows all that the pattern uses.
    new RegExp(source, dialect);
    const options = { unicodeSets: dialect === 'v', unicode: dialect === 'u' };
    const tree = new RegExpParser().parsePattern(source, 0, source.length, options);
    return dialect === '' && hasForeignSyntax(tree) ? undefined : { tree, flags: dialect + (ignoreCase ? 'i' : '') };
  } catch {
    return undefined;
  }
}

/** The oldest dialect takes any syntax that it does not know, such as `{8 to 20}` or `\p{Word}`, for text to match. */
function hasForeignSyntax(tree: AST.Pattern): boolean {
  let found = false;
  visitRegExpAST(tree, {
    onCharacterEnter({ raw, value, parent }) {
      const isBareEscape = /^\\[a-z]$/i.test(raw) && raw.charCodeAt(1) === value;
      found ||= parent.type.startsWith('CharacterClass') ? /^\\p$/i.test(raw) : isBareEscape || /^[{}]$/.test(raw);
    },
  });
  return found;
}

/** The engine's own test for a node that matches one character, which cannot backtrack. */
export function compileTester(node: OneCharacter, flags: string): RegExp {
  const source = node.type === 'Character' && node.value <= 0xffff ? escapeUnit(node.value) : node.raw;
  return new RegExp(`^${source}$`, flags);
}

/** The flags inside a group, which `(?i:…)` changes. */
export function flagsWithin(group: AST.Group | AST.CapturingGroup, flags: string): string {
  const modifiers = group.type === 'Group' ? group.modifiers : null;
  const ignoresCase = modifiers?.add.ignoreCase || (flags.includes('i') && !modifiers?.remove?.ignoreCase);
  return flags.replace('i', '') + (ignoresCase ? 'i' : '');
}
