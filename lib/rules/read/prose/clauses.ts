import { hasOwnVerb, isAboutRuns, listTokens, type Part, THINGS } from './parts';
import { CLASSES, is, type Kind, MODALS, mentions, NEGATIONS, type Token, VERBS } from './words/token';

/** `lacking` reports that something is not there, as "has no digit" does, which may be a complaint or a rule. */
type Mood = 'required' | 'forbidden' | 'lacking' | 'allowed' | 'optional' | 'advice';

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
export function groupClauses(parts: Part[], verbLast: boolean, lead: Token[]): Clause[] {
  const groups: Part[][] = [];
  let closed = true;
  parts.forEach((part, place) => {
    const open = closed ? [] : (groups.pop() ?? []);
    const leads = hasOwnVerb(part.tokens, verbLast) || is(part.link, 'but');
    // In "what may be used is letters and digits" the last verb only ends the list.
    const verbs = verbLast && findMood(listTokens(open)) !== 'allowed' ? VERBS : MODALS;
    closed = !leads && mentions(part.tokens, ...verbs, 'advice');
    const start = closed ? findSubjectStart(open, part) : reaches(open, parts.slice(place), leads) ? 0 : open.length;
    groups.push(...[open.slice(0, start), [...open.slice(start), part]].filter(({ length }) => length > 0));
  });
  return groups.map((group, place) => {
    const [own, before] = [listTokens(group), listTokens(groups[place - 1] ?? [])];
    const isOwn = mentions(own, ...(mentions(lead, 'advice') ? (['must', 'needed'] as const) : MODALS));
    const tokens = isOwn ? own : [...lead, ...own];
    const mayReach =
      !mentions(own, ...MODALS) && (is(group[0]?.link, 'and') || !mentions(before, ...THINGS, 'otherField'));
    return { parts: group, tokens, mood: findMood(tokens), inDoubt: mentions(before, ...NEGATIONS) && mayReach };
  });
}

const isMeasured = ({ tokens }: Part): boolean => !isAboutRuns(tokens) && tokens.some(({ quantity }) => quantity);

/** Whether the verb at the start of a clause also governs the first of `rest`. */
function reaches(open: Part[], rest: Part[], hasVerb: boolean): boolean {
  const [said, part] = [listTokens(open), rest[0] as Part];
  if (is(part.link, 'but')) return false;
  // "For a stronger password, use 16 characters" goes on; "We suggest a new password, 8 to 20 characters" does not.
  if (mentions(said, 'advice'))
    return hasVerb
      ? !mentions(part.tokens, 'must', 'needed')
      : mentions(said, ...THINGS) || !mentions(said, 'password', ...NEGATIONS);
  if (hasVerb || mentions(said, 'condition')) return false;
  if (findMood(said) === 'required' && !mentions(said, 'only'))
    return !mentions(part.tokens, 'only') || !open.some(isMeasured);
  // "No spaces, 1 digit" asks for a digit, but in a list that ends in "or" the ban holds for all.
  const end = rest.findIndex(({ tokens }) => mentions(tokens, ...MODALS));
  const endsInOr = mentions(listTokens(rest.slice(0, end === -1 ? undefined : end)), 'or');
  const turns =
    mentions(said, ...NEGATIONS) &&
    (mentions(part.tokens, 'only') || (is(said[0], 'pause') && !!part.tokens[0]?.text.includes(')')));
  return !turns && (endsInOr || (!isMeasured(part) && !mentions(open.at(-1)?.tokens ?? [], 'size')));
}

const GOVERNING: Kind[] = ['must', 'needed', 'may', 'has', 'consists', 'advice', 'condition', 'permitted', 'refused'];

/** Where the subject of a closing verdict starts: "must have a digit, [spaces and dashes are not allowed]". */
function findSubjectStart(open: Part[], verdict: Part): number {
  const parts = [...open, verdict];
  const isListed = is(verdict.link, 'and', 'or');
  // "A digit, a symbol, your name is not allowed" is as likely a list of rules as a list of bans.
  if (!isListed && !mentions(verdict.tokens, ...THINGS) && mentions(verdict.tokens, 'otherField')) return open.length;
  // "Only letters and digits are allowed" and "no spaces and dashes allowed" have one verb.
  const isGoverned = mentions(listTokens(open), ...GOVERNING, ...(isListed ? [] : NEGATIONS));
  const comma = parts.findIndex(({ link }, place) => place > 0 && is(link, 'pause'));
  const earliest = !isGoverned ? 0 : isListed && comma !== -1 ? comma : open.length;
  const isApart = (part: Part, at: number): boolean =>
    (isMeasured(part) ||
      mentions(parts[at + 1]?.tokens ?? [], 'size') ||
      !mentions(part.tokens, ...CLASSES, 'list', 'dictionary', 'otherField')) &&
    !is(parts[at + 1]?.link, 'or');
  const bans = mentions(verdict.tokens, ...NEGATIONS, 'may', 'permitted', 'optional', 'advice');
  return Math.max(earliest, bans ? open.findLastIndex(isApart) + 1 : 0);
}

function findMood(tokens: Token[]): Mood {
  const says = mentions.bind(undefined, tokens);
  const denies = says('not', 'refused');
  if (says('advice')) return 'advice';
  if (says('optional') || (says('not') && says('needed'))) return 'optional';
  // "A password without a digit is refused".
  if (says('missing') || (says('without') && denies)) return 'required';
  // "You can make a strong password without symbols".
  if (says('without')) return says('may') && !says('only') ? 'optional' : 'forbidden';
  if (denies) return isReport(tokens) ? 'lacking' : 'forbidden';
  return says('may', 'permitted') ? 'allowed' : 'required';
}

/** It says what is so, rather than what ought to be: a complaint, or a tick on a checklist. */
export const isReport = (tokens: Token[]): boolean =>
  mentions(tokens, 'is') && !mentions(tokens, 'must', 'needed', 'may', 'permitted', 'refused', 'good');
