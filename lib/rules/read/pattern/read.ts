import { merge, NO_RULES, type Policy, skipped } from '../../policy';
import type { Origin, Rule } from '../../rule';
import { compile } from './compile';
import { asMeant, unwrap } from './dialects';
import { outlinePattern } from './outline';
import { isFullyReadable, readShapes } from './shapes';
import { parse, parseAs, type Syntax } from './syntax';

const LONGEST_PATTERN = 2000;
/** No site means a pattern to leave fewer bits than these, which three digits have. */
const LEAST_ROOM = 9;

/**
 * Reads a pattern into rules. The pattern itself stays as a rule, for whatever was not understood. It is read as a
 * browser enforces it and, where that differs, also as it was probably meant.
 */
export function readPattern(attribute: string, origin: Origin = 'pattern'): Policy {
  if (attribute.trim() === '') return NO_RULES;
  if (attribute.length > LONGEST_PATTERN) return skipped('tooLong', origin);
  const written = unwrap(attribute);
  const meant = asMeant(written);
  if (!meant) return skipped('malformed', origin);

  const enforced = parseAs(attribute, 'v') && parseAs(written.source, 'v', written.ignoreCase);
  const guessed = enforced && meant.source === written.source ? undefined : parse(meant.source, meant.ignoreCase);
  const source = { origin, sentence: attribute };
  const readings = [
    enforced && readSyntax(enforced, source),
    guessed && readSyntax(guessed, { ...source, doubt: 'unenforced' }),
  ].filter((rules) => rules !== undefined);
  if (readings.length === 0) return skipped(enforced || guessed ? 'tooWeak' : 'malformed', origin);
  return merge(...readings.map((rules) => ({ rules, notices: [] })));
}

function readSyntax(syntax: Syntax, source: Pick<Rule, 'origin' | 'sentence' | 'doubt'>): Rule[] | undefined {
  const { tree, flags } = syntax;
  const outlines = tree.alternatives.map(({ elements }) => outlinePattern(elements, flags));
  // A pattern of lookaheads alone is meant for a validator that does not anchor it. A browser would refuse everything.
  const isOpen = outlines.every(({ max }) => max === 0) && tree.raw.includes('(?');
  const tested = isOpen ? parse(`(?:${tree.raw.replace(/\$$/, '')}).*`, flags.includes('i')) : syntax;
  if (!tested || (!isOpen && outlines.every(({ room }) => room < LEAST_ROOM))) return undefined;
  return [
    ...readShapes(syntax),
    { kind: 'pattern', program: compile(tested), fullyRead: isFullyReadable(syntax) } as const,
  ].map((constraint) => ({ ...constraint, ...source }));
}
