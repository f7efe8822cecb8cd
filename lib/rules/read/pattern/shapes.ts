import type { AST } from '@eslint-community/regexpp';
import { ALPHANUMERIC, ANYTHING, type CharSet, intersect, isSubset, PRINTABLE, union, without } from '../../charset';
import { type Constraint, distinct, lengthRules } from '../../rule';
import { type Outline, outlinePattern } from './outline';
import { isOneCharacter, type Syntax } from './syntax';

/** Each required character makes every check slower, so any beyond these are left to the pattern itself. */
const MOST_DEMANDED = 24;
/** The most segments that one repeated group is written out to, however deeply groups nest. */
const MOST_UNROLLED = 48;

type Elements = AST.Element[];

/** From `min` to `max` characters of one set. */
interface Segment {
  chars: CharSet;
  min: number;
  max: number;
}

const isSkip = ({ raw }: AST.Element): boolean => /^(?:\.|\\S|\[\\s\\S\])\*\??$/.test(raw);

const isGroup = (node: AST.Element): node is AST.Group | AST.CapturingGroup => node.type.endsWith('Group');
const isLookahead = (node: AST.Element): node is AST.LookaheadAssertion => 'kind' in node && node.kind === 'lookahead';

/** The rules that a pattern's common shapes stand for. */
export function readShapes({ tree, flags }: Syntax): Constraint[] {
  const elements = flatten(pickStrongest(tree.alternatives, flags), flags);
  const body = elements.filter(({ type }) => type !== 'Assertion');
  const outline = outlinePattern(body, flags);
  // `.*(?=.{8,})(?=.*\d).*` is common, and is met by whatever meets it without the first `.*`.
  const firstNeeded = body.find((element) => outlinePattern([element], flags).min > 0) ?? body.at(-1);
  const opening = elements.slice(0, firstNeeded && elements.indexOf(firstNeeded));

  let demanded = 0;
  return strictest([
    ...(body.length > 0 ? readWhole(outline, readSegments(body, flags)) : []),
    ...opening.flatMap((element) => readLookahead(element, flags, outline.chars || ANYTHING)),
  ]).filter((constraint) => {
    const count = constraint.kind === 'required' ? constraint.count : 0;
    if (demanded + count > MOST_DEMANDED) return false;
    demanded += count;
    return true;
  });
}

/** Folds the constraints of each kind into one, except for demands, so that a long pattern gives few rules. */
function strictest(constraints: Constraint[]): Constraint[] {
  const kept = new Map<unknown, Constraint>();
  for (const next of distinct(constraints)) {
    const key = next.kind === 'required' ? next : next.kind;
    const known = kept.get(key) ?? next;
    if ('value' in next && 'value' in known) {
      kept.set(key, { ...next, value: (next.kind === 'minLength' ? Math.max : Math.min)(next.value, known.value) });
    } else if ('chars' in next && 'chars' in known && known !== next) {
      kept.set(key, { ...next, chars: (next.kind === 'forbidden' ? union : intersect)(known.chars, next.chars) });
    } else kept.set(key, next);
  }
  return [...kept.values()];
}

/** The commonest shapes of all: `^(?=.*\d)(?=.*[A-Z])[\w!]{8,20}$` and `^\S*(?=\S{8,})(?=\S*\d)\S*$`. */
export function isFullyReadable({ tree, flags }: Syntax): boolean {
  const written = tree.alternatives.length === 1 ? (tree.alternatives[0] as AST.Alternative).elements : [];
  // Opening the groups would hide a choice between them.
  const hasChoice = written.some(({ type, raw }) => /Group|Quantifier/.test(type) && /^\(.*\|/s.test(raw));
  const elements = hasChoice ? [...written] : flatten(written, flags);
  if (elements[0]?.raw === '^') elements.shift();
  if (elements.at(-1)?.raw === '$') elements.pop();
  const body = elements.pop();
  if (body?.type !== 'Quantifier' || !isOneCharacter(body.element)) return false;
  if (isSkip(body) && elements[0]?.raw === body.raw) elements.shift();

  const takesAll = (node: AST.Element): boolean =>
    node.type === 'Quantifier' && node.max === Infinity && ['.', body.element.raw].includes(node.element.raw);
  const isRead = (node: AST.Element): boolean => {
    if (!isLookahead(node) || node.negate || node.alternatives.length > 1) return false;
    const [opening, wanted, ...rest] = node.alternatives[0]?.elements ?? [];
    if (!opening || !takesAll(opening)) return false;
    if (!wanted) return /^(?:\.|\\S)\{/.test(opening.raw);
    return isSkip(opening) && isOneCharacter(wanted) && rest.every(isSkip);
  };
  return elements.length <= MOST_DEMANDED && elements.every(isRead);
}

/** Meeting one alternative meets them all, so the one with room for the strongest password is read. */
function pickStrongest(alternatives: AST.Alternative[], flags: string): Elements {
  const rooms = alternatives.map(({ elements }) => {
    const { max, chars } = outlinePattern(elements, flags);
    return Math.min(max, 64) * Math.log2(chars.length + 1);
  });
  return alternatives[rooms.indexOf(Math.max(...rooms))]?.elements ?? [];
}

/** Opens the groups that wrap the whole or hold only assertions, and those with a single alternative. */
function flatten(elements: Elements, flags: string): Elements {
  const consuming = elements.filter((element) => outlinePattern([element], flags).max > 0);
  return elements.flatMap((element) => {
    if (element.type === 'Quantifier' && element.min > 0 && (element.max === 1 || !consuming.includes(element)))
      return flatten([element.element], flags);
    if (!isGroup(element) || (element.type === 'Group' && element.modifiers)) return [element];
    if (element.alternatives.length > 1 && readSegment(element, flags)) return [element];
    const opens = element.alternatives.length === 1 || consuming.length === 1 || !consuming.includes(element);
    return opens ? flatten(pickStrongest(element.alternatives, flags), flags) : [element];
  });
}

/** What the elements consume, in order. A repeated group is written out as often as it must occur. */
function readSegments(elements: Elements, flags: string): (Segment | undefined)[] {
  return elements.flatMap((element) => {
    if (element.type === 'Assertion') return [];
    const segment = readSegment(element, flags);
    if (segment || element.type !== 'Quantifier') return [segment];
    // Of a choice, no one branch must occur.
    if ('alternatives' in element.element && element.element.alternatives.length > 1) return [undefined];
    const once = readSegments(flatten([element.element], flags), flags);
    const times = Math.min(element.min, Math.floor(MOST_UNROLLED / Math.max(1, once.length)));
    return Array<typeof once>(times).fill(once).flat();
  });
}

function readSegment(element: AST.Element, flags: string): Segment | undefined {
  const { min, max, element: inner } = element.type === 'Quantifier' ? element : { min: 1, max: 1, element };
  // `(\d|[!@])` is a class in all but spelling.
  const isSingle = ({ elements }: AST.Alternative): boolean => elements.length === 1 && elements.every(isOneCharacter);
  const isClass = isOneCharacter(inner) || (isGroup(inner) && inner.alternatives.every(isSingle));
  return isClass ? { chars: outlinePattern([inner], flags).chars, min, max } : undefined;
}

function readLengths({ min, max }: Outline): Constraint[] {
  return lengthRules(min > 1 ? min : undefined, max);
}

/** The rules for elements that span the whole text. */
function readWhole(outline: Outline, segments: (Segment | undefined)[]): Constraint[] {
  const { chars, first, last } = outline;
  const constraints = readLengths(outline);
  if (!isSubset(ANYTHING, chars)) constraints.push({ kind: 'allowed', chars });
  if (!isSubset(chars, first)) constraints.push({ kind: 'first', chars: first });
  if (!isSubset(chars, last)) constraints.push({ kind: 'last', chars: last });
  return segments.length > 1 ? [...constraints, ...demandsIn(segments, chars)] : constraints;
}

function demandsIn(segments: (Segment | undefined)[], within: CharSet): Constraint[] {
  const counts = new Map<CharSet, number>();
  for (const segment of segments) {
    if (segment?.min && !isSubset(within, segment.chars))
      counts.set(segment.chars, (counts.get(segment.chars) ?? 0) + segment.min);
  }
  return [...counts].map(([chars, count]) => ({ kind: 'required', chars, count }));
}

function readLookahead(node: AST.Element, flags: string, within: CharSet): Constraint[] {
  if (!isLookahead(node)) return [];
  const bodies = node.alternatives.map(({ elements }) => flatten(elements, flags));
  return node.negate ? bodies.flatMap((body) => readBan(body, flags, within)) : readDemand(bodies[0] ?? [], flags);
}

const endsAnchored = (elements: Elements): boolean => elements.at(-1)?.raw === '$';

/** `(?=.*\d)`, `(?=(?:\D*\d){2})`, `(?=.{8,20}$)`, `(?=[a-z])` */
function readDemand(elements: Elements, flags: string): Constraint[] {
  const outline = outlinePattern(elements, flags);
  const segments = readSegments(elements, flags);
  if (endsAnchored(elements)) return readWhole(outline, segments);
  const demands = demandsIn(segments, PRINTABLE.replace(' ', ''));
  if (demands.length === 0) return readLengths({ ...outline, max: Infinity });
  const opens = segments[0]?.min && !isSubset(PRINTABLE, outline.first);
  return opens ? [...demands, { kind: 'first', chars: outline.first }] : demands;
}

/** `(?!.*\s)`, `(?!\d)`, `(?!.*(.)\1\1)`, `(?!.*(.).*\1)`, `(?![a-z]+$)`, `(?!.{21,})` */
function readBan(all: Elements, flags: string, within: CharSet): Constraint[] {
  const anywhere = all.some((element, place) => place <= 1 && isSkip(element));
  const [head, ...rest] = all.filter((element) => element.type !== 'Assertion' && !isSkip(element));
  const segment = head && readSegment(head, flags);
  if (!segment) return [];
  const toTheEnd = endsAnchored(all) && !isSkip(all.at(-2) as AST.Element);

  if (rest.length > 0) {
    const value = countBackreferences(rest);
    if (!anywhere || !(value > 0)) return [];
    // With a gap between them, the characters need not be neighbours.
    const between = all.slice(all.indexOf(head) + 1, all.indexOf(rest.at(-1) as AST.Element) + 1);
    if (!between.some(({ raw }) => raw.includes('.*'))) return [{ kind: 'maxRepeating', value }];
    return isSubset(intersect(ALPHANUMERIC, within), segment.chars) ? [{ kind: 'maxOccurrences', value }] : [];
  }
  if (isSubset(intersect(PRINTABLE, within), segment.chars)) {
    if (segment.min > 1 && (!toTheEnd || segment.max === Infinity)) return lengthRules(undefined, segment.min - 1);
    if (!anywhere && toTheEnd && segment.min <= 1 && segment.max < Infinity)
      return lengthRules(segment.max + 1, undefined);
  }
  const others = without(ANYTHING, segment.chars);
  if (!anywhere && toTheEnd) return segment.max > 64 && others ? [{ kind: 'required', chars: others, count: 1 }] : [];
  if (segment.min !== 1) return [];
  if (anywhere && !toTheEnd) return [{ kind: 'forbidden', chars: segment.chars }];
  return [{ kind: anywhere ? 'last' : 'first', chars: others }];
}

/** How often the elements repeat an earlier group. NaN where they ask for anything else. */
function countBackreferences(elements: Elements): number {
  const counts = elements.map((element) => {
    if (isSkip(element)) return 0;
    if (element.type === 'Backreference') return 1;
    if (element.type === 'Quantifier') return element.min * countBackreferences([element.element]);
    const [only, other] = isGroup(element) ? element.alternatives : [];
    return only && !other ? countBackreferences(only.elements) : Number.NaN;
  });
  return counts.reduce((sum, count) => sum + count, 0);
}
