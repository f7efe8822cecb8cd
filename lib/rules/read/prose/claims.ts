import { ALPHANUMERIC, isSubset } from '../../charset';
import { type Clause, isBan, isReport } from './clauses';
import { ENDS, isAboutRuns, type Part, THINGS } from './parts';
import type { Sentence } from './sentences';
import {
  CLASSES,
  COMPARISONS,
  charsIn,
  is,
  type Kind,
  locate,
  MODALS,
  mentions,
  type Quantity,
  select,
  type Token,
  VERBS,
} from './words/token';

/** What a clause says of one thing: a length, a run, an end, words, a count, or the classes that are left. */
export interface Claim {
  /** Its numbers, classes, symbols, positions and negation, each by all of its names. */
  terms: string[][];
  /** Those names, and whatever else a pattern may ask about. */
  facts: Set<string>;
  quantity?: Quantity;
  parts: Token[][];
  /** Its classes and lists of symbols, and those that "except" takes out. */
  named: Token[];
  excepted: Token[];
}

const TERMS: Kind[] = [...THINGS, 'amount', 'pool', ...ENDS, 'inARow', 'sequence', 'uncounted'];
/** What the rest of a clause, or its heading, says of each of its claims. */
const SHARED: Kind[] = [...VERBS, 'only', 'good', 'colon', 'password', 'following'];
const GROUPS: [string, string[]][] = Object.entries({
  class: CLASSES,
  banned: ['forbidden', 'lacking'],
  modal: MODALS,
  verb: VERBS,
  above: ['moreThan', 'orMore'],
  below: ['fewerThan', 'orFewer'],
  bound: [...COMPARISONS, 'range'],
});

const withGroups = (names: string[]): string[] =>
  names.concat(GROUPS.flatMap(([group, members]) => (members.some((name) => names.includes(name)) ? group : [])));
const listKinds = (tokens: Token[]): Kind[] => [...new Set(tokens.flatMap(({ kinds }) => kinds))];
export const listTrue = (all: Record<string, unknown>): string[] => Object.keys(all).filter((name) => all[name]);
const isName = (token: Token): boolean => is(token, ...CLASSES, 'list');

/** Divides a sentence into claims, so that each of its numbers, classes, symbols and positions is in one. */
export function findClaims(sentence: Sentence): Claim[] {
  const { clauses, tokens, verbLast, isForeign, isHeading } = sentence;
  const around = withGroups(listKinds(tokens)).map((kind) => `~${kind}`);
  around.push(...listTrue({ foreign: isForeign, heading: isHeading }));
  const all = clauses.flatMap(({ parts }) => parts);
  const isRemark = !mentions(tokens, ...THINGS, 'pool', 'ascii', 'inARow', 'sequence', 'same', 'times');
  return clauses.flatMap((clause) => {
    const claims: Claim[] = [];
    const shared = listKinds(clause.tokens).filter((kind) => SHARED.includes(kind));
    const context = [...around, ...shared, ...listTrue({ report: isReport(clause.tokens), doubt: clause.inDoubt })];
    const add = (parts: Token[][], ...facts: string[]): void =>
      void claims.push(makeClaim(parts, clause.mood, verbLast, [...context, ...facts]));
    const rest: Token[][] = [];
    for (const part of clause.parts) {
      const size = part.tokens.find((token) => is(token, 'size'));
      const left = part.tokens.filter((token) => token !== size);
      const counts = left.filter((token) => isName(token) && isLimited(token, clause));
      const others = left.filter((token) => !counts.includes(token));
      if (size) {
        const own = part.tokens.filter((token) => token === size || !is(token, ...TERMS));
        add([own], ...describeSize(size, part.tokens, all[all.indexOf(part) + 1], sentence));
      }
      if (mentions(left, ...ENDS) && !left.some((token) => isName(token) || token.quantity?.value === 0)) {
        // "One digit (not at the end)" names its class in the part before.
        add([all[all.indexOf(part) - 1]?.tokens.filter(isName) ?? [], left]);
      } else if (isAboutRuns(left) || mentions(left, ...ENDS, 'dictionary')) {
        const isEither = (token: Token, at: number) =>
          is(token, 'inARow') && mentions(left.slice(at && at - 1, at + 2), 'or');
        add([left], ...listTrue({ orInARow: left.some(isEither) }));
      } else {
        for (const token of counts) add([[token]], 'count');
        if ((!size && counts.length === 0) || mentions(others, ...TERMS, 'ascii')) rest.push(others);
      }
    }
    if (rest.length > 0) add(isRemark ? [tokens] : rest, ...describeNames(rest.flat(), clause));
    return claims;
  });
}

/** Whether a class has a count that is more than a plain minimum: "at most 2 digits", "no fewer than 2". */
function isLimited({ quantity }: Token, { mood }: Clause): boolean {
  const { comparison, upTo } = quantity ?? {};
  return comparison ? isBan(mood) || !['atLeast', 'orMore', 'moreThan'].includes(comparison) : upTo !== undefined;
}

function makeClaim(whole: Token[][], mood: Clause['mood'], verbLast: boolean, more: string[]): Claim {
  const excepted = findExcepted(whole.flat(), verbLast);
  const parts = whole.map((part) => part.filter((token) => !excepted.includes(token)));
  const tokens = parts.flat();
  const named = tokens.filter(isName);
  // In "a character twice" the article counts nothing.
  const counted = tokens.filter(({ quantity }) => quantity);
  const number =
    counted.find((token) => is(token, 'size', 'pool', 'times') || token.quantity?.value !== 1) ??
    (mentions(tokens, 'times') || more.includes('count') ? counted.at(-1) : undefined);
  const { comparison = '', upTo, unit } = number?.quantity ?? {};
  const isArticle = (token: Token): boolean => is(token, 'amount') && token !== number && token.quantity?.value === 1;
  const terms = [
    ...select(tokens, ...TERMS).flatMap((token) => (isArticle(token) ? [] : [token.kinds])),
    ...excepted.map(() => ['excepted']),
    ...(isBan(mood) || mood === 'optional' ? [[mood]] : []),
  ].map(withGroups);
  // Where it names nothing, "before" and "after" are those of its colon.
  const place = Math.max(0, locate(tokens, ...(mentions(tokens, ...THINGS) ? THINGS : ['colon' as const])));
  const facts = withGroups([
    ...more,
    ...[mood, comparison, ...terms.flat()],
    ...listKinds(tokens).filter((kind) => !COMPARISONS.some((other) => other === kind)),
    ...listKinds(tokens.slice(0, place)).map((kind) => `<${kind}`),
    ...listKinds(tokens.slice(place + 1)).map((kind) => `>${kind}`),
    ...listTrue({ number, range: upTo, digits: unit === 'digits', counted: named.some(({ quantity }) => quantity) }),
  ]);
  return { terms, facts: new Set(facts), quantity: number?.quantity, parts, named, excepted };
}

function describeSize(size: Token, part: Token[], next: Part | undefined, whole: Sentence): string[] {
  const { tokens: sentence, verbLast } = whole;
  const { value = 0, unit, comparison } = size.quantity ?? {};
  const others = sentence.flatMap((token) => (token !== size && is(token, 'size') && token.quantity) || []);
  const isPair = others.length === 1 && !mentions(sentence, 'or') && !comparison === !others[0]?.comparison;
  const before = part.slice(0, part.indexOf(size));
  const namesLength = mentions(sentence, 'length', 'tooShort', 'tooLong');
  // Unknown words are harmless where they only say which password is meant: "Your bank password must …".
  const isBeforeModal = (token: Token, at: number) => is(token, 'password') && is(before[at + 1], 'must', 'may');
  const subject = verbLast ? -1 : before.findIndex(isBeforeModal);
  return listTrue({
    vague: mentions(part.slice(subject + 1), 'unknown', 'same', 'different', 'harmless'),
    conditional: verbLast ? mentions(part, 'condition') : isCondition(before) || isSubject(part, next),
    smaller: isPair && others.some((other) => value < other.value),
    larger: isPair && others.some((other) => value > other.value),
    alone: others.length === 0,
    besideBound: others.some((other) => other.comparison ?? other.upTo),
    unitless: !unit && !(namesLength && (mentions(sentence, 'password') || !mentions(before, 'unknown'))),
  });
}

/** A demand ends a condition, also where no comma does: "when choosing a password use 8 characters". */
function isCondition(before: Token[]): boolean {
  const since = before.slice(before.findLastIndex((token) => is(token, 'condition')));
  const commands = (token: Token, at: number): boolean =>
    is(token, 'has') && !is(token, 'is', 'and') && is(since[at - 1], 'password');
  return is(since[0], 'condition') && !mentions(since, 'must') && !since.some(commands);
}

/** "Passwords under 15 characters need a digit". */
function isSubject(part: Token[], next: Part | undefined): boolean {
  const predicate = next && !next.link && mentions(next.tokens, ...THINGS) ? next.tokens : [];
  return mentions(part, 'password') && !mentions(part, ...MODALS) && mentions(predicate, 'must', 'needed', 'may');
}

function describeNames(tokens: Token[], clause: Clause): string[] {
  const says = mentions.bind(undefined, clause.tokens);
  const named = tokens.filter(isName);
  // "These symbols: & #" and "the @ symbol" mean only those, while "symbols (& #)" may be giving examples.
  const isPointedAt = ({ list, text }: Token, at: number): boolean => {
    const isBeside = !/^[(:]/.test(text) && (is(tokens[at - 1], 'symbol') || is(tokens[at + 1], 'symbol'));
    const isClosedList = list?.open === false && !/\p{L}/u.test(text);
    return isClosedList && (isBeside || says('following'));
  };
  return listTrue({
    // "Just add a digit" says how little is asked, and shuts no class out.
    shuts: says('only') && !says('missing') && !(named.length > 0 && named.every(({ quantity }) => quantity)),
    describes: says('password') && !says(...MODALS, 'colon', 'pause', 'size') && !is(clause.tokens[0], 'has'),
    allLettersAndDigits: isSubset(ALPHANUMERIC, named.map(charsIn).join('')),
    pointedAt: tokens.some(isPointedAt),
    spelt: named.every(({ text }) => /\p{L}/u.test(text)),
  });
}

/** The classes and lists that "except" takes out. Some languages put them before that word. */
function findExcepted(tokens: Token[], verbLast: boolean): Token[] {
  const at = locate(tokens, 'except');
  if (at === -1) return [];
  // A class with a count of its own is a new demand: "a symbol except @, and 2 digits".
  const end = tokens.findIndex((token, place) => place > at + 2 && token.quantity && !is(token, 'list', 'space'));
  const before = tokens.slice(0, at).filter(isName);
  const after = tokens.slice(at, end === -1 ? undefined : end).filter(isName);
  const hasObject = after.length > 0 || mentions(tokens.slice(at), 'unknown', 'ascii');
  if (before.length === 0 || (hasObject && !verbLast)) return after;
  const exceptsMarks = is(before.at(-1), 'list', 'space') && !mentions(before, 'letter', 'digit');
  return exceptsMarks ? select(before, 'list', 'space') : before;
}
