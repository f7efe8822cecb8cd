import { type Clause, isReport } from './clauses';
import { type Part, THINGS } from './parts';
import type { Sentence } from './sentences';
import { is, MODALS, mentions, type Quantity, type Token, VERBS } from './words/token';

/** A number of characters or digits that is said of the password, with the words around it. */
export interface Size extends Quantity {
  before: Token[];
  after: Token[];
  clause: Clause;
  /** Every word that could change its meaning is known. */
  isPlain: boolean;
  /** It says when another rule applies: "if it has fewer than 15 characters, add a digit". */
  isConditional: boolean;
}

/** `afterLength` says that the sentence before spoke of length, so that "Maximum: 20" is one too. */
export function sizesIn(sentence: Sentence, afterLength: boolean): Size[] {
  const { clauses, verbLast } = sentence;
  const parts = clauses.flatMap((clause) => clause.parts.map((part) => ({ ...part, clause })));
  const sizes = parts.flatMap(({ tokens, clause }, place) => {
    const at = tokens.findIndex((token) => is(token, 'size'));
    const quantity = tokens[at]?.quantity;
    if (!quantity) return [];
    const [before, after] = [tokens.slice(0, at), tokens.slice(at + 1)];
    const isConditional = verbLast
      ? mentions(tokens, 'condition')
      : isCondition(before) || qualifies(tokens, parts[place + 1]);
    return { ...quantity, before, after, clause, isPlain: isPlain(tokens, verbLast), isConditional };
  });
  // "At most 20 characters (it has 47)" also reports the length that was typed.
  const isTyped = ({ comparison, upTo, clause }: Size): boolean =>
    !comparison && !upTo && isReport(clause.tokens) && sizes.some((other) => other.comparison ?? other.upTo);
  return sizes.filter((size) => !isTyped(size) && (size.unit || isImplied(size, sentence, afterLength)));
}

/** Unknown words are harmless where they only say which password is meant: "Your bank password must …". */
function isPlain(tokens: Token[], verbLast: boolean): boolean {
  const verb = tokens.findIndex((token) => is(token, ...VERBS, 'size'));
  const hasSubject = !verbLast && is(tokens[verb], 'must', 'may') && mentions(tokens.slice(0, verb), 'password');
  // "At most 6 characters may be the same as before" compares two passwords.
  return !mentions(hasSubject ? tokens.slice(verb - 1) : tokens, 'unknown', 'same', 'different', 'harmless');
}

/** A demand ends a condition, also where no comma does: "when choosing a password use 8 characters". */
function isCondition(before: Token[]): boolean {
  const start = before.findLastIndex((token) => is(token, 'condition'));
  const ends = (token: Token, place: number): boolean =>
    place > start &&
    (is(token, 'must') || (is(token, 'has') && !is(token, 'is', 'and') && is(before[place - 1], 'password')));
  return start !== -1 && !before.some(ends);
}

/** "Passwords under 16 characters need a digit". */
function qualifies(tokens: Token[], next: Part | undefined): boolean {
  const isSubject = mentions(tokens, 'password') && !mentions(tokens, ...MODALS);
  return (
    isSubject &&
    !!next &&
    !next.link &&
    mentions(next.tokens, 'must', 'needed', 'may') &&
    mentions(next.tokens, ...THINGS)
  );
}

/** A number with no unit is a length where the words around it speak of one, and of nothing else. */
function isImplied(
  { value, upTo, comparison, before, isPlain }: Size,
  { tokens }: Sentence,
  afterLength: boolean,
): boolean {
  const says = mentions.bind(undefined, tokens);
  if (says('otherUnit', 'times')) return false;
  if (says('length', 'tooShort', 'tooLong')) return says('password') || !mentions(before, 'unknown');
  const hasPartner = tokens.filter((token) => is(token, 'size')).length === 2;
  // "Must be between 8 and 20".
  const isUsualRange = value >= 4 && (upTo ?? 0) >= 12 && says('must');
  const isBound =
    isUsualRange || ((upTo ?? comparison) !== undefined && (afterLength || hasPartner || says('password', 'pin')));
  return isPlain && isBound;
}
