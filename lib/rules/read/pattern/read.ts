import type { AST } from '@eslint-community/regexpp';
import { ANYTHING, type CharSet, isSubset, PRINTABLE, without } from '../../charset';
import { NO_RULES, type Policy, policyOf, skipped } from '../../policy';
import { type Constraint, lengthsOf, type Segment } from '../../rule';
import { compile } from './compile';
import { charsOf, type Outline, outlineOf } from './outline';
import { isOneCharacter, parse } from './syntax';

const LONGEST_PATTERN = 2000;
/** The most segments that one repeated group is written out to, however deeply groups nest. */
const MOST_UNROLLED = 48;

type Elements = AST.Element[];

const isSkip = ({ raw }: AST.Element): boolean => /^\.\*\??$/.test(raw);

/** Reads a pattern's common shapes into rules. The pattern itself stays as a rule, for whatever was not understood. */
export function readPattern(attribute: string): Policy {
  if (attribute === '') return NO_RULES;
  if (attribute.length > LONGEST_PATTERN) return skipped('tooLong', 'pattern');
  // Script validators take a literal with its slashes, which as a pattern could match nothing.
  const source = /^\/(\^.*)\/[gm]*$/s.exec(attribute)?.[1] ?? attribute;
  const syntax = parse(source);
  if (!syntax) return skipped('malformed', 'pattern');

  const { flags } = syntax;
  const elements = flatten(roomiest(syntax.tree.alternatives, flags), flags);
  const body = elements.filter(({ type }) => type !== 'Assertion');
  const segments = segmentsOf(body, flags);
  const opening = elements.slice(0, body[0] ? elements.indexOf(body[0]) : undefined);
  const outline = outlineOf(body, flags);
  // A pattern of lookaheads alone is meant for a validator that does not anchor it. A browser would refuse everything.
  const tested = body.length > 0 ? source : `(?:${source}).*`;

  return policyOf('pattern', [
    ...(body.length > 0 ? readOutline(outline) : []),
    ...(segments.length > 1 ? demandsIn(segments, outline.chars) : []),
    // `.*(?=.{8,})(?=.*\d).*` is common, and means the same as it does without the first `.*`.
    ...(body[0]?.raw === '.*' ? elements : opening).flatMap((element) => readLookahead(element, flags)),
    {
      kind: 'pattern',
      program: compile(tested),
      fullyRead: isPlain(syntax.tree),
      segments: segments.every((segment) => segment !== undefined) ? segments : [],
    },
  ]);
}

/** The commonest shape of all: `^(?=.*\d)(?=.*[A-Z])[\w!]{8,20}$`. */
function isPlain({ alternatives }: AST.Pattern): boolean {
  const elements = alternatives.length === 1 ? [...(alternatives[0] as AST.Alternative).elements] : [];
  if (elements[0]?.raw === '^') elements.shift();
  if (elements.at(-1)?.raw === '$') elements.pop();
  const body = elements.pop();
  const asksForClass = (node: AST.Element): boolean => {
    if (node.type !== 'Assertion' || node.kind !== 'lookahead' || node.negate || node.alternatives.length > 1)
      return false;
    const [skip, wanted, ...rest] = node.alternatives[0]?.elements ?? [];
    return !!skip && isSkip(skip) && !!wanted && isOneCharacter(wanted) && rest.every(isSkip);
  };
  return body?.type === 'Quantifier' && isOneCharacter(body.element) && elements.every(asksForClass);
}

/** Meeting one alternative meets them all, so the one with room for the strongest password is read. */
function roomiest(alternatives: AST.Alternative[], flags: string): Elements {
  const rooms = alternatives.map(({ elements }) => {
    const { max, chars } = outlineOf(elements, flags);
    return Math.min(max, 64) * Math.log2(chars.length + 1);
  });
  return alternatives[rooms.indexOf(Math.max(...rooms))]?.elements ?? [];
}

/** Opens the groups that wrap the whole or hold only assertions, and those with a single alternative. */
function flatten(elements: Elements, flags: string): Elements {
  const consuming = elements.filter((element) => outlineOf([element], flags).max > 0);
  return elements.flatMap((element) => {
    if (element.type !== 'CapturingGroup' && (element.type !== 'Group' || element.modifiers)) return [element];
    const opens = element.alternatives.length === 1 || consuming.length === 1 || !consuming.includes(element);
    return opens ? flatten(roomiest(element.alternatives, flags), flags) : [element];
  });
}

/** What the elements consume, in order. A repeated group is written out as often as it must occur. */
function segmentsOf(elements: Elements, flags: string): (Segment | undefined)[] {
  return elements.flatMap((element) => {
    if (element.type === 'Assertion') return [];
    if (element.type !== 'Quantifier' || isOneCharacter(element.element)) return [segmentOf(element, flags)];
    // Of a choice, no one branch must occur.
    if ('alternatives' in element.element && element.element.alternatives.length > 1) return [undefined];
    const once = segmentsOf(flatten([element.element], flags), flags);
    const times = Math.min(element.min, Math.floor(MOST_UNROLLED / Math.max(1, once.length)));
    return Array<typeof once>(times).fill(once).flat();
  });
}

function segmentOf(element: AST.Element, flags: string): Segment | undefined {
  const { min, max, element: inner } = element.type === 'Quantifier' ? element : { min: 1, max: 1, element };
  // Infinity does not survive a message.
  return isOneCharacter(inner)
    ? { chars: charsOf(inner, flags), min, max: Math.min(max, Number.MAX_SAFE_INTEGER) }
    : undefined;
}

function readLengths({ min, max }: Outline): Constraint[] {
  return lengthsOf(min > 1 ? min : undefined, max);
}

function readOutline(outline: Outline): Constraint[] {
  const { chars, first, last } = outline;
  const constraints = readLengths(outline);
  if (!isSubset(ANYTHING, chars)) constraints.push({ kind: 'allowed', chars });
  if (!isSubset(chars, first)) constraints.push({ kind: 'first', chars: first });
  if (!isSubset(chars, last)) constraints.push({ kind: 'last', chars: last });
  return constraints;
}

function demandsIn(segments: (Segment | undefined)[], within: CharSet): Constraint[] {
  const counts = new Map<CharSet, number>();
  for (const segment of segments) {
    if (segment?.min && !isSubset(within, segment.chars))
      counts.set(segment.chars, (counts.get(segment.chars) ?? 0) + segment.min);
  }
  return [...counts].map(([chars, count]) => ({ kind: 'required', chars, count }));
}

function readLookahead(node: AST.Element, flags: string): Constraint[] {
  if (node.type !== 'Assertion' || node.kind !== 'lookahead') return [];
  const bodies = node.negate
    ? node.alternatives.map(({ elements }) => elements)
    : [node.alternatives[0]?.elements ?? []];
  return bodies.flatMap((elements) => (node.negate ? readRefusal : readDemand)(flatten(elements, flags), flags));
}

const endsAnchored = (elements: Elements): boolean => elements.at(-1)?.raw === '$';

/** `(?=.*\d)`, `(?=(?:\D*\d){2})`, `(?=.{8,20}$)`, `(?=[a-z])` */
function readDemand(elements: Elements, flags: string): Constraint[] {
  const outline = outlineOf(elements, flags);
  const segments = segmentsOf(elements, flags);
  if (endsAnchored(elements))
    return [...readOutline(outline), ...(segments.length > 1 ? demandsIn(segments, outline.chars) : [])];
  const demands = demandsIn(segments, PRINTABLE.replace(' ', ''));
  if (demands.length === 0) return readLengths({ ...outline, max: Infinity });
  const opens = segments[0]?.min && !isSubset(PRINTABLE, outline.first);
  return opens ? [...demands, { kind: 'first', chars: outline.first }] : demands;
}

/** `(?!.*\s)`, `(?!\d)`, `(?!.*(.)\1\1)`, `(?![a-z]+$)` */
function readRefusal(all: Elements, flags: string): Constraint[] {
  const anywhere = all.some((element, place) => place <= 1 && isSkip(element));
  const [head, ...rest] = all.filter((element) => element.type !== 'Assertion' && !isSkip(element));
  const segment = head && segmentOf(head, flags);
  if (!segment) return [];
  const toTheEnd = endsAnchored(all) && !isSkip(all.at(-2) as AST.Element);

  if (rest.length > 0) {
    const echoes = rest.map((element) => (element.type === 'Quantifier' ? element : { min: 1, element }));
    if (!anywhere || !echoes.every(({ element }) => element.type === 'Backreference')) return [];
    // With a gap between them, the two characters need not be neighbours.
    if (all.slice(all.indexOf(head), all.indexOf(rest.at(-1) as AST.Element)).some(isSkip)) return [];
    const repeats = echoes.reduce((sum, { min }) => sum + min, 0);
    return [{ kind: 'maxRepeating', value: Math.max(1, repeats) }];
  }
  const others = without(ANYTHING, segment.chars);
  if (!anywhere && toTheEnd) return segment.max > 64 && others ? [{ kind: 'required', chars: others, count: 1 }] : [];
  if (segment.min !== 1) return [];
  if (anywhere && !toTheEnd) return [{ kind: 'forbidden', chars: segment.chars }];
  return [{ kind: anywhere ? 'last' : 'first', chars: others }];
}
