import { type Clause, groupClauses } from './clauses';
import { leadsOn, listTokens, type Part, splitParts, THINGS } from './parts';
import { withoutAsides } from './words/asides';
import { lookUp } from './words/lexicon';
import { type Line, listsSymbols } from './words/lines';
import { withNounsJoined } from './words/nouns';
import { withQuantities } from './words/quantities';
import { CLASSES, is, locate, MODALS, mentions, NEGATIONS, select, type Token, VERBS } from './words/token';
import { countUnknown } from './words/tokenise';

export interface Sentence {
  /** As it was written. */
  text: string;
  tokens: Token[];
  /** Those that are about the password, and do not merely advise. None, if it may be about another field. */
  clauses: Clause[];
  verbLast: boolean;
  /** Half of it or more is in words that its language does not list, so it may be in another language. */
  isForeign: boolean;
  isHeading: boolean;
}

/** In tokens. Reading a sentence takes time that grows with its square, so a longer one is read in pieces. */
const LONGEST_SENTENCE = 120;

/** The sentences of a passage that are about the password. */
export function findSentences(lines: Line[], distant: boolean, pinIsOther: boolean): Sentence[] {
  const sentences: Sentence[] = [];
  let heading: { lead: Token[]; aboutPassword: boolean; bulleted?: boolean } | undefined;
  let aboutPassword = !distant || isChecklist(listTokens(lines.slice(0, 6)));
  // After "Your email is never shared", a rule may be for either field.
  let afterRemark = false;

  lines.forEach((line, place) => {
    if (heading?.bulleted && !line.bullet) heading = undefined;
    if (heading?.bulleted) aboutPassword = heading.aboutPassword;
    const verbLast = line.language.verbLast ?? false;
    for (const { words, text, length, isOpen } of split(line)) {
      const tokens = withQuantities(withNounsJoined(withoutAsides(words)));
      const parts = splitParts(tokens, verbLast);
      const isRule = mentions(tokens, ...THINGS);
      const mention = locate(tokens, 'otherField');
      const wasAboutPassword = aboutPassword;
      // A plain remark ends a distant list.
      if (distant && !isRule && !mentions(tokens, ...VERBS, 'password', 'pool', 'amount', 'character', 'length'))
        aboutPassword = false;
      const own = parts.filter((part, at) => {
        const opens = at === 0 && !mentions(heading?.lead ?? [], ...NEGATIONS);
        aboutPassword = findSubject(part, opens, verbLast, pinIsOther) ?? aboutPassword;
        return aboutPassword && !countsOtherField(part.tokens);
      });
      const all = groupClauses(parts, verbLast, heading?.lead ?? []);
      const clauses = all
        .map((clause) => ({ ...clause, parts: clause.parts.filter((part) => own.includes(part)) }))
        .filter(({ parts, mood }) => parts.length > 0 && mood !== 'advice');
      const isHeading = isOpen && startsList(tokens, line, lines[place + 1]);
      const isForeign = countUnknown(tokens) > 0.5 * length;
      if (clauses.length > 0 || (afterRemark && isRule && mention === -1))
        sentences.push({ text, tokens, clauses, verbLast, isForeign, isHeading });

      // "This replaces your old password" mentions another field, and does not turn to it.
      if (!isRule && !isOpen && mention > 0 && mentions(tokens.slice(0, mention), 'unknown', 'harmless'))
        aboutPassword ||= wasAboutPassword;
      afterRemark = !isRule && !isOpen && !aboutPassword && mentions(tokens, 'harmless');
      if (isHeading) heading = { lead: findLead(all), aboutPassword, bulleted: lines[place + 1]?.bullet };
      else if (!heading?.bulleted && mentions(tokens, 'password') && mentions(tokens, 'must')) heading = undefined;
    }
    // Next to the field, talk of another one lasts for a line, or for the list that it heads.
    if (!distant && !heading && !isLabel(line)) aboutPassword = true;
  });
  return sentences;
}

/** Whether a line only names another field. What stands under "Current password" is said of passwords in general. */
function isLabel({ tokens, language }: Line): boolean {
  const namesPassword = (text: string): boolean =>
    [...text].some((_, at) => is(lookUp(language, text, at)?.sense, 'password'));
  return tokens.every((token) => is(token, 'otherField') && !namesPassword(token.text));
}

/** Nothing but a password has to hold both a capital and a digit. */
const isChecklist = (tokens: Token[]): boolean =>
  mentions(tokens, 'upper', 'bothCases') &&
  mentions(tokens, 'digit') &&
  !mentions(tokens, 'only', 'may', 'permitted', 'otherField');

/** A line's sentences. The last `isOpen`, since no full stop ends it. */
function* split({ tokens, quote }: Line): Generator<{ words: Token[]; text: string; length: number; isOpen: boolean }> {
  let [start, words] = [0, [] as Token[]];
  for (const [place, token] of tokens.entries()) {
    const isStop = is(token, 'stop');
    if (!isStop) words.push(token);
    // "At least one symbol. For example: ! or #" is one thought.
    const stops = isStop ? !listsSymbols(tokens.slice(place + 1, place + 12)) : words.length >= LONGEST_SENTENCE;
    if (!stops && place < tokens.length - 1) continue;
    if (words.length > 0)
      yield { words, text: quote(start, stops ? token.end : Infinity), length: token.end - start, isOpen: !stops };
    [start, words] = [token.end, []];
  }
}

/** Whether a part turns the talk to the password (true) or to another field (false). "Not your name" does neither. */
function findSubject({ tokens }: Part, opens: boolean, verbLast: boolean, pinIsOther: boolean): boolean | undefined {
  if (pinIsOther && mentions(tokens, 'pin') && !mentions(tokens, 'password')) return false;
  const thing = locate(tokens, ...THINGS);
  const subject = tokens.findLastIndex(
    (token, at) => is(token, 'password', 'pin', 'otherField') && (thing === -1 || at < thing),
  );
  if (!is(tokens[subject], 'otherField'))
    return (mentions(tokens, 'password', 'pin') && !countsOtherField(tokens)) || undefined;
  const lead = thing === -1 && (verbLast || !opens) ? tokens : tokens.slice(0, subject);
  // Where the verb comes first, "cannot contain user name symbols" has the user name as its subject.
  const isObject = !mentions(tokens, 'size', ...CLASSES) && mentions(lead, ...NEGATIONS, 'different', 'same', 'except');
  const isListed = thing === -1 && !opens && !mentions(tokens, ...MODALS);
  return isObject || isListed ? undefined : false;
}

/** "A 6-digit code", "4 characters of your name". */
function countsOtherField(tokens: Token[]): boolean {
  const number = tokens.findIndex(({ quantity }) => quantity);
  return number !== -1 && mentions(tokens.slice(number), 'otherField');
}

function startsList(tokens: Token[], line: Line, next: Line | undefined): boolean {
  const last = tokens.findLast((token) => !is(token, 'following', 'character', 'kinds'));
  const dangles = is(last, ...VERBS, 'only', 'advice') && !mentions(tokens, ...THINGS, 'otherField');
  if (is(tokens.at(-1), 'colon')) return true;
  return next !== undefined && !line.bullet && (next.bullet || dangles);
}

/** What a heading, such as "Your password must not:", says of the items under it. */
function findLead(clauses: Clause[]): Token[] {
  const all = clauses.flatMap(({ parts }) => listTokens(parts));
  if (mentions(all, 'advice')) return mentions(all, 'needed') ? [] : select(all, 'advice');
  const parts = clauses.at(-1)?.parts ?? [];
  const last = parts.findLast(({ tokens }) => tokens.some((token) => !is(token, 'colon', 'pause')))?.tokens ?? [];
  const passes = !mentions(last, 'size', 'otherField', 'amount') && leadsOn(last);
  return select(listTokens(parts), 'unknown', ...(passes ? ([...MODALS, 'has', 'consists', 'only'] as const) : []));
}
