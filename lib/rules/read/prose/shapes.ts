import { ANYTHING, union, without } from '../../charset';
import type { Constraint } from '../../rule';
import { type Clause, isBan, type Mood } from './clauses';
import { isAboutRuns, type Part } from './parts';
import type { Read } from './passage';
import type { Sentence } from './sentences';
import { CLASSES, charsIn, is, mentions, type Token } from './words/token';

const LONGEST_RUN = 9;

/** Takes out the parts that are about runs, ends and dictionary words. The clauses that are left are about classes. */
export function takeShapes({ clauses, text }: Sentence): { constraints: Read[]; rest: Clause[] } {
  const all = clauses.flatMap(({ parts }) => parts);
  const classesOf = (part?: Part): Token[] => part?.tokens.filter((token) => is(token, ...CLASSES, 'list')) ?? [];
  const isShape = ({ tokens }: Part): boolean => isAboutRuns(tokens) || mentions(tokens, 'start', 'end');
  const constraints = clauses.flatMap((clause) =>
    clause.parts.flatMap((part) => {
      if (isAboutRuns(part.tokens)) return runsIn(part.tokens, clause.mood);
      // "One digit (not at the end)" names its class in the part before.
      const classes = classesOf(classesOf(part).length > 0 ? part : all[all.indexOf(part) - 1]);
      return [...endsIn(part.tokens, classes, clause.mood), ...wordsIn(part.tokens, clause)];
    }),
  );
  return {
    constraints: constraints.map((constraint) => ({ ...constraint, sentence: text })),
    rest: clauses.map((clause) => ({ ...clause, parts: clause.parts.filter((part) => !isShape(part)) })),
  };
}

/** "No more than 2 identical characters in a row", "no sequences such as abc", "no character more than twice". */
function runsIn(tokens: Token[], mood: Mood): Constraint[] {
  const says = mentions.bind(undefined, tokens);
  const counted = tokens.filter(({ quantity }) => quantity && quantity.value <= LONGEST_RUN);
  // In "a character twice" the article counts nothing.
  const quantity = (
    counted.find((token) => is(token, 'times') || token.quantity?.value !== 1) ??
    (says('times') ? counted.at(-1) : undefined)
  )?.quantity;
  const bans = isBan(mood);
  // "Not only consecutive characters" is about the password as a whole, and no phrase is that.
  if (
    (bans && says('only')) ||
    (!quantity && !bans && mood !== 'required') ||
    (quantity?.comparison === 'atLeast' && !bans)
  )
    return [];

  const includes =
    quantity &&
    (['moreThan', 'atMost', 'orFewer'].includes(quantity.comparison ?? '') ||
      (!bans && (mood === 'allowed' || says('only'))));
  const sample = tokens.find((token) => is(token, 'sample'));
  const stated = quantity ? Math.max(1, quantity.value - Number(!includes)) : sample && sample.text.length - 1;
  if (!says('inARow', 'sequence') && says('anywhere', 'times')) {
    // "Each character is shown once" sets no limit.
    const limits = bans || includes || says('must') || (says('has') && !says('unknown'));
    return limits ? [{ kind: 'maxOccurrences', value: stated ?? 1 }] : [];
  }

  const either = tokens.some(
    (token, place) => is(token, 'inARow') && mentions(tokens.slice(Math.max(0, place - 1), place + 2), 'or'),
  );
  const repeats = says('same', 'times');
  return [
    ...(repeats || !says('sequence') ? [{ kind: 'maxRepeating', value: stated ?? (repeats ? 1 : 2) } as const] : []),
    ...((says('sequence') && mentions(tokens.slice(1), 'and', 'or', 'pause')) || !repeats || either
      ? [{ kind: 'maxSequential', value: Math.max(2, stated ?? 2) } as const]
      : []),
  ];
}

/** "Must start with a letter", "cannot begin or end with a digit". `classes` are those that it is said of. */
function endsIn(tokens: Token[], classes: Token[], mood: Mood): Constraint[] {
  const named = union(...classes.map(charsIn));
  const bans = isBan(mood);
  if (!named || (!bans && mood !== 'required')) return [];
  const chars = bans ? without(ANYTHING, named) : named;
  return [
    ...(mentions(tokens, 'start') ? [{ kind: 'first', chars } as const] : []),
    ...(mentions(tokens, 'end') ? [{ kind: 'last', chars } as const] : []),
  ];
}

function wordsIn(tokens: Token[], clause: Clause): Constraint[] {
  const at = tokens.findIndex((token) => is(token, 'dictionary'));
  const objects = isBan(clause.mood) || (clause.mood === 'required' && mentions(tokens, 'is'));
  // "Must not be a dictionary word" is no objection to several of them.
  const isOneWord = is(tokens[at - 1], 'amount') && !mentions(clause.tokens, 'has', 'anywhere');
  return at !== -1 && objects && !isOneWord ? [{ kind: 'noWords' }] : [];
}
