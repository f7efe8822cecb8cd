import type { Token } from './tokens';

/** What ends a number in a list, and hardly ever a die. */
const CLOSING = /^\s*([)\]=>]|[.:。、]-?\s)/;
/** What follows a number in a list as readily as it stands between dice. */
const LOOSE = /[\t.:。、|→]|\s\p{Pd}|\p{Pd}\s/u;

/** A number that may be a label, and what is known around it. */
interface Candidate {
  token: Token;
  /** The runs after it in its line. */
  rest: Token[];
  dice: number;
  /** The highest number of the labels before it, or 0. */
  previous: number;
}

const withoutWords = (line: Token[]): Token[] => line.filter(({ isWord }) => !isWord);
const countFaces = (tokens: Token[]): number => withoutWords(tokens).reduce((sum, { text }) => sum + text.length, 0);
const isDue = ({ token, previous }: Candidate): boolean => Number(token.text) === previous + 1;
/** Whether it numbers a second try at an earlier roll. */
const isRepeat = ({ token, previous }: Candidate): boolean => Number(token.text) > 0 && Number(token.text) <= previous;
const isNumber = (candidate: Candidate): boolean => /^\d\d?$/.test(candidate.token.text) || isDue(candidate);
/** Whether the next run is about a whole roll by itself. */
const leadsRoll = ({ rest, dice }: Candidate): boolean => (rest[0]?.text.length ?? 0) >= Math.max(2, dice - 1);

/** Whether a number is set off just as the die after it is: `4.3.6`, `(4) (3)`, but not `1. 4.3.6`. */
function isSpacedLikeDice(token: Token, [next, third]: Token[]): boolean {
  if (!next || next.text.length > 2) return false;
  if (third) return next.after === token.after;
  return next.after.trim() !== '' && token.after.trim().startsWith(next.after.trim());
}

/** Whether the lines start 1, 2, 3 and so on, repeats aside, and make better rolls without those numbers. */
function countUp(lines: Token[][], dice: number): boolean {
  const rows = lines.map(withoutWords).filter((runs): runs is [Token, ...Token[]] => runs.length > 1);
  const whole = (skip: number): number => rows.filter((runs) => countFaces(runs.slice(skip)) % dice === 0).length;
  const setOff = rows.every(([first, ...rest]) => !isSpacedLikeDice(first, rest));
  const numbers = [...new Set(rows.map(([first]) => Number(first.text)))];
  const isList = rows.every(([first]) => rows.length > 1 || first.after.includes('\t'));
  const breaksTie = setOff && whole(1) > 0 && dice > 2;
  const areBetter = whole(1) === whole(0) ? breaksTie : whole(1) > whole(0);
  return isList && areBetter && numbers.every((number, at) => number === at + 1);
}

/** The first number of a line that goes on. `named` says that a word stands before it, as in `Word 6`. */
function opensLine(candidate: Candidate, named: boolean): boolean {
  const { token, rest, dice, previous } = candidate;
  const due = isDue(candidate);
  const whole = countFaces(rest) === dice;
  const fitsAsDice = countFaces(rest) + token.text.length === dice;
  const goesOn = due && previous > 0;
  if (token.before.includes('#')) return whole || !rest[0]?.before.includes('#');
  if (named && (whole || goesOn)) return true;
  if (whole && isRepeat(candidate) && token.text.length < dice) return true;
  if (isSpacedLikeDice(token, rest)) return whole && goesOn;
  if (CLOSING.test(token.after) && (token.text.length === 1 || due || !fitsAsDice)) return true;
  if (LOOSE.test(token.after)) {
    const markIsAlone = rest.length > 1 && rest.every(({ after }) => after !== token.after);
    const isSetOff = leadsRoll(candidate) || markIsAlone || /\s/.test(token.after);
    return whole || goesOn || (due && isSetOff);
  }
  // A bare number may be a die, or a very short roll, unless it is the one that is due.
  const rollFollows = whole || leadsRoll(candidate);
  const isNoDie = goesOn || named || !fitsAsDice;
  return due && token.text.length < dice && rollFollows && isNoDie;
}

/** A number alone in its line may be one of the dice that are written a line each. */
function headsNextLine(candidate: Candidate, named: boolean, next: Token[]): boolean {
  const { token, dice, previous } = candidate;
  const marked = named || token.before.includes('#') || CLOSING.test(`${token.after} `);
  return marked && (previous > 0 || (isDue(candidate) && countFaces(next) >= Math.max(2, dice - 1)));
}

/** Further along a line, only a number that is written like the line's first is a label. */
function continuesLine(candidate: Candidate, first: Token): boolean {
  const { token, rest, dice } = candidate;
  if (first.before.includes('#')) return token.before.includes('#');
  const mark = first.after.trim();
  if (token.after.trim() !== mark || isSpacedLikeDice(token, rest)) return false;
  const inTurn = isDue(candidate) || isRepeat(candidate);
  if (mark === '') return inTurn && leadsRoll(candidate) && token.text.length < dice;
  if (leadsRoll(candidate)) return isDue(candidate) || token.text.length < dice - 1;
  return inTurn && /\s/.test(token.before);
}

/** The tokens that number or name a roll, and so are not dice: `1.`, `(3)`, `#4`, `Word 6 -`, `b)`, `Rolls:`. */
export function findLabels(allLines: Token[][], dice: number): Set<Token> {
  const lines = allLines.filter((line) => line.length > 0);
  const counted = countUp(lines, dice);
  const labels: Token[] = [];
  let previous = 0;

  for (const [at, line] of lines.entries()) {
    const [first, ...rest] = withoutWords(line);
    const lead = first ? line.slice(0, line.indexOf(first)) : line;
    labels.push(...lead.slice(0, lead.findLastIndex(({ after }) => after.includes(':')) + 1));
    if (!first) continue;
    if (/^\p{L}$/u.test(first.text) && CLOSING.test(first.after) && rest.length > 0) labels.push(...lead, first);

    const opening = { token: first, rest, dice, previous };
    const named = lead.at(-1)?.after.includes(':') === false;
    const numbered =
      isNumber(opening) &&
      (rest.length > 0 ? counted || opensLine(opening, named) : headsNextLine(opening, named, lines[at + 1] ?? []));
    if (!numbered) continue;
    labels.push(...lead, first);
    previous = Math.max(previous, Number(first.text));

    for (const [place, token] of rest.entries()) {
      const candidate = { token, rest: rest.slice(place + 1), dice, previous };
      if (!isNumber(candidate) || !continuesLine(candidate, first)) continue;
      const name = line[line.indexOf(token) - 1];
      labels.push(token, ...(name?.isWord ? [name] : []));
      previous = Math.max(previous, Number(token.text));
    }
  }
  return new Set(labels);
}
