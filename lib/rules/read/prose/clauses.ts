import { hasOwnVerb, isAboutRuns, type Part, THINGS } from './parts';
import { CLASSES, is, MODALS, mentions, NEGATIONS, type Token, VERBS } from './words/token';

/** `lacking` reports that something is not there, as "has no digit" does, which may be a complaint or a rule. */
export type Mood = 'required' | 'forbidden' | 'lacking' | 'allowed' | 'optional' | 'advice';

export const isBan = (mood: Mood): boolean => mood === 'forbidden' || mood === 'lacking';

/** The parts of a sentence that one verb governs. */
export interface Clause {
  parts: Part[];
  /** Its own tokens, after those that a heading hands down. */
  tokens: Token[];
  mood: Mood;
  /** A negation before it may or may not reach this far. */
  inDoubt: boolean;
}

/** `lead` is what the heading above says of its items. */
export function clausesOf(parts: Part[], verbLast: boolean, lead: Token[]): Clause[] {
  const groups: Part[][] = [];
  let closed = true;
  parts.forEach((part, place) => {
    const open = closed ? [] : (groups.pop() ?? []);
    const leads = hasOwnVerb(part.tokens, verbLast) || is(part.link, 'but');
    const judges = !leads && mentions(part.tokens, ...(verbLast ? VERBS : MODALS), 'advice');
    const start = judges ? subjectStart(open, part) : reaches(open, parts.slice(place), leads) ? 0 : open.length;
    groups.push(...[open.slice(0, start), [...open.slice(start), part]].filter(({ length }) => length > 0));
    closed = judges;
  });
  return groups.map((group, place) => {
    const own = tokensOf(group);
    const tokens =
      mentions(own, ...MODALS) && !(mentions(lead, 'advice') && !mentions(own, 'must', 'needed'))
        ? own
        : [...lead, ...own];
    const before = tokensOf(groups[place - 1] ?? []);
    const mayReach = mentions(before, ...THINGS, 'otherField')
      ? is(group[0]?.link, 'and') && !mentions(own, ...VERBS)
      : !mentions(own, ...MODALS);
    const inDoubt = mentions(before, ...NEGATIONS) && mayReach;
    return { parts: group, tokens, mood: moodOf(tokens), inDoubt };
  });
}

const tokensOf = (parts: Part[]): Token[] => parts.flatMap(({ tokens }) => tokens);
const isMeasured = ({ tokens }: Part): boolean => !isAboutRuns(tokens) && tokens.some(({ quantity }) => quantity);

/** Whether the verb at the start of a clause also governs the first of `rest`. */
function reaches(open: Part[], rest: Part[], hasVerb: boolean): boolean {
  const [said, part] = [tokensOf(open), rest[0] as Part];
  if (is(part.link, 'but')) return false;
  if (mentions(said, 'advice')) {
    // "For a stronger password, use 16 characters" goes on; "We suggest a new password, 8 to 20 characters" does not.
    if (mentions(said, ...THINGS)) return !hasVerb || !mentions(part.tokens, ...MODALS);
    return hasVerb ? !mentions(part.tokens, 'must', 'needed') : !mentions(said, 'password', ...NEGATIONS);
  }
  if (hasVerb || mentions(said, 'condition')) return false;
  if (moodOf(said) === 'required' && !mentions(said, 'only'))
    return !mentions(part.tokens, 'only') || !open.some(isMeasured);
  // "No spaces, 1 digit" asks for a digit, but in a list that ends in "or" the ban holds for all.
  const end = rest.findIndex(({ tokens }, place) => place > 0 && mentions(tokens, ...MODALS));
  if (mentions(tokensOf(rest.slice(0, end === -1 ? undefined : end)), 'or') && !mentions(part.tokens, 'only'))
    return true;
  const last = open.at(-1) as Part;
  const leavesBracket =
    is(part.link, 'pause') && part.link?.text.includes(')') && !said.slice(1).some(({ text }) => text.includes('('));
  const turns = mentions(part.tokens, 'only') && mentions(said, ...NEGATIONS);
  return (
    !isMeasured(part) &&
    !mentions(last.tokens, 'size') &&
    mentions(said, ...THINGS, 'otherField', 'character') &&
    !leavesBracket &&
    !turns
  );
}

/** Where the subject of a closing verdict starts: "must have a digit, [spaces and dashes are not allowed]". */
function subjectStart(open: Part[], verdict: Part): number {
  const parts = [...open, verdict];
  const said = tokensOf(open);
  const isListed = is(verdict.link, 'and', 'or');
  // "Only letters and digits are allowed" and "no spaces and dashes allowed" have one verb.
  const isGoverned =
    mentions(said, 'must', 'needed', 'may', 'has', 'consists', 'advice', 'condition', 'permitted', 'refused') ||
    (!isListed && mentions(said, ...NEGATIONS));
  const comma = parts.findIndex(({ link }, place) => place > 0 && is(link, 'pause'));
  const earliest = !isGoverned ? 0 : isListed && comma !== -1 ? comma : open.length;
  const bans = mentions(verdict.tokens, ...NEGATIONS, 'may', 'permitted', 'optional', 'advice');
  // "A digit, a symbol, your name is not allowed" is as likely a list of rules as a list of bans.
  if (!isListed && !mentions(verdict.tokens, ...THINGS) && mentions(verdict.tokens, 'otherField')) return open.length;
  let start = open.length;
  for (; start > earliest; start--) {
    const [part, next] = [parts[start - 1] as Part, parts[start] as Part];
    const isApart =
      isMeasured(part) ||
      mentions(next.tokens, 'size') ||
      !mentions(part.tokens, ...CLASSES, 'list', 'dictionary', 'otherField');
    if (bans && isApart && !is(next.link, 'or')) break;
  }
  return start;
}

function moodOf(tokens: Token[]): Mood {
  const says = mentions.bind(undefined, tokens);
  const denies = says('not', 'refused');
  if (says('advice')) return 'advice';
  if (says('optional') || (says('not') && says('needed'))) return 'optional';
  // "A password without a digit is refused".
  if (says('missing')) return 'required';
  if (says('without') && denies) return 'required';
  // "You can make a strong password without symbols".
  if (says('without')) return says('may') && !says('only') ? 'optional' : 'forbidden';
  if (deniesLack(tokens)) return 'required';
  if (denies) return isReport(tokens) ? 'lacking' : 'forbidden';
  return says('may', 'permitted') ? 'allowed' : 'required';
}

/** "A password that has no digit is not accepted". */
function deniesLack(tokens: Token[]): boolean {
  const at = tokens.findIndex((token) => is(token, ...CLASSES));
  const [before, after] = [tokens.slice(0, Math.max(0, at)), tokens.slice(at)];
  const lacks = is(before[0], 'password') && mentions(before, 'not') && !mentions(before, 'must', 'may', 'permitted');
  return lacks && (mentions(after, 'refused') || (mentions(after, 'not') && mentions(after, 'permitted')));
}

/** It says what is so, rather than what ought to be: a complaint, or a tick on a checklist. */
export function isReport(tokens: Token[]): boolean {
  return mentions(tokens, 'is') && !mentions(tokens, 'must', 'needed', 'may', 'permitted', 'refused', 'good');
}
