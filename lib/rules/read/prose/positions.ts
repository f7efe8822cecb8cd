import { ANYTHING, union, without } from '../../charset';
import type { Constraint } from '../../rule';
import { charsIn } from './classes';
import { is, mentions, type Token } from './tokens';

interface Taken {
  constraints: Constraint[];
  rest: Token[];
}

const blank = (sentence: Token[], used: Token[]): Token[] =>
  sentence.map((token) => (used.includes(token) ? { kind: 'word', text: '' } : token));

/** "No more than 2 identical characters in a row", "no sequences such as abc". */
export function takeRuns(sentence: Token[]): Taken {
  const marks = sentence.flatMap((token, place) => (is(token, 'repeated', 'sequence', 'inARow') ? [place] : []));
  const distance = (place: number): number => Math.min(...marks.map((mark) => Math.abs(mark - place)));
  const near = (reach: number): Token[] => sentence.filter((_, place) => distance(place) <= reach);
  const ofCharacters = mentions(near(3), 'unit', 'letter', 'digit', 'sequence', 'inARow');
  if (!ofCharacters || !mentions(sentence, 'not', 'refused', 'max')) return { constraints: [], rest: sentence };

  const counts = sentence.flatMap(({ value = 0 }, place) =>
    value > 1 && value <= 6 && distance(place) <= 6 ? [place] : [],
  );
  const at = counts.sort((a, b) => distance(a) - distance(b))[0];
  const example = sentence.find(({ text }) => /^(?:(\w)\1+|abcd?|1234?)$/.test(text) && text.length < 6)?.text.length;
  const allows = at !== undefined && mentions(sentence.slice(Math.max(0, at - 2), at), 'moreThan', 'max');
  const stated = at === undefined ? example && example - 1 : (sentence[at]?.value as number) - Number(!allows);

  const constraints: Constraint[] = [];
  // "Not only consecutive characters" is about the password as a whole, and no phrase is that.
  if (!mentions(near(1), 'only')) {
    const either = sentence.some(
      (token, place) => is(token, 'inARow') && (is(sentence[place - 1], 'or') || is(sentence[place + 1], 'or')),
    );
    if (mentions(sentence, 'repeated') || !mentions(sentence, 'sequence'))
      constraints.push({ kind: 'maxRepeating', value: stated ?? (mentions(sentence, 'repeated') ? 1 : 2) });
    if (mentions(sentence, 'sequence') || !mentions(sentence, 'repeated') || either)
      constraints.push({ kind: 'maxSequential', value: Math.max(2, stated ?? 2) });
  }
  const used = near(2).filter((token) => is(token, 'letter', 'digit', 'only'));
  return { constraints, rest: blank(sentence, [...used, ...(at === undefined ? [] : [sentence[at] as Token])]) };
}

/** "Must start with a letter", "cannot begin or end with a digit". */
export function takeEnds(sentence: Token[]): Taken {
  const constraints: Constraint[] = [];
  const used: Token[] = [];
  sentence.forEach((token, at) => {
    if (!is(token, 'start', 'end')) return;
    const ahead = classesFrom(sentence, at, 1);
    const own = ahead.length > 0 ? ahead : classesFrom(sentence, at, -1);
    // "One digit (not at the end)" still asks for the digit.
    const aside = sentence.findLastIndex((other, place) => place < at && is(other, 'pause', 'but'));
    const classes = own.length > 0 ? own : classesFrom(sentence, aside, -1);
    if (classes.length === 0) return;
    const reach = Math.max(at, sentence.indexOf(classes.at(-1) as Token));
    const opens = sentence.findLastIndex(
      (other, place) =>
        place < Math.min(at, reach) - 1 &&
        (is(other, 'pause', 'but') || (is(other, 'and') && !is(sentence[place - 1], 'start'))),
    );
    const clause = sentence.slice(opens + 1, reach + 1);
    const negated = mentions(clause, 'not') || mentions(sentence.slice(reach, reach + 5), 'refused');
    const chars = union(...classes.map(charsIn));
    constraints.push({
      kind: is(token, 'start') ? 'first' : 'last',
      chars: negated ? without(ANYTHING, chars) : chars,
    });
    used.push(...own);
  });
  return { constraints, rest: blank(sentence, used) };
}

/** The classes that come next in one direction, joined by "or". */
function classesFrom(sentence: Token[], at: number, step: 1 | -1): Token[] {
  const classes: Token[] = [];
  for (let place = at + step; Math.abs(place - at) <= 8 + 3 * classes.length; place += step) {
    const token = sentence[place];
    const joinsEnds =
      is(token, 'and') &&
      is(sentence[place + step], 'start', 'end') &&
      classes.length === 0 &&
      is(sentence[place - step], 'start', 'end');
    if (!token || (is(token, 'and', 'pause', 'but') && !joinsEnds)) break;
    if (charsIn(token)) classes.push(token);
    else if (classes.length > 0 && !is(token, 'or', 'not', 'number')) break;
  }
  return classes;
}
