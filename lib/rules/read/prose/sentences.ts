import type { Language } from '../../language/language';
import { type Clause, clausesOf } from './clauses';
import { leadsOn, type Part, partsOf, THINGS } from './parts';
import type { Passage } from './passage';
import { lookUp } from './words/lexicon';
import { type Line, linesOf, listsSymbols } from './words/lines';
import { withNounsJoined } from './words/nouns';
import { withQuantities } from './words/quantities';
import { CLASSES, is, MODALS, mentions, NEGATIONS, type Token, VERBS } from './words/token';
import { unknownIn } from './words/tokenise';

export interface Sentence {
  /** As it was written. */
  text: string;
  tokens: Token[];
  /** Those that are about the password, and do not merely advise. */
  clauses: Clause[];
  verbLast: boolean;
  /** Half of it or more is in words that its language does not list, so it may be in another language. */
  isForeign: boolean;
  isHeading: boolean;
  /** It is part of a refusal, so what it reports is what is wrong. */
  isComplaint?: boolean;
}

/** In tokens. Reading a sentence takes time that grows with its square, so a longer one is read in pieces. */
const LONGEST_SENTENCE = 120;

/** The sentences of a passage that are about the password. */
export function sentencesOf({ text, distant = false }: Passage, languages: Language[]): Sentence[] {
  const lines = linesOf(text, languages);
  const sentences: Sentence[] = [];
  let heading: { lead: Token[]; aboutPassword: boolean; bulleted?: boolean } | undefined;
  let aboutPassword = !distant || isChecklist(lines.slice(0, 6).flatMap(({ tokens }) => tokens));

  lines.forEach((line, place) => {
    if (heading?.bulleted && !line.bullet) heading = undefined;
    if (heading?.bulleted) aboutPassword = heading.aboutPassword;
    const verbLast = line.language.verbLast ?? false;
    for (const written of split(line)) {
      const tokens = withQuantities(withNounsJoined(written.tokens));
      const parts = partsOf(tokens, verbLast);
      // A plain remark ends a distant list.
      if (distant && !mentions(tokens, ...THINGS, ...VERBS, 'password', 'pool', 'amount', 'character', 'length'))
        aboutPassword = false;
      const own = new Set(
        parts.filter((part, at) => {
          aboutPassword = subjectOf(part, at === 0 && !mentions(heading?.lead ?? [], ...NEGATIONS)) ?? aboutPassword;
          return aboutPassword && !countsOtherField(part);
        }),
      );
      const all = clausesOf(parts, verbLast, heading?.lead ?? []);
      const clauses = all
        .map((clause) => ({ ...clause, parts: clause.parts.filter((part) => own.has(part)) }))
        .filter(({ parts, mood }) => parts.length > 0 && mood !== 'advice');
      const next = lines[place + 1];
      const isHeading = written.isOpen && heads(tokens, line, next);
      const isForeign = unknownIn(tokens) > 0.5 * written.length;
      if (clauses.length > 0) sentences.push({ text: written.text, tokens, clauses, verbLast, isForeign, isHeading });
      if (isHeading) heading = { lead: leadOf(all), aboutPassword, bulleted: next?.bullet };
      else if (!heading?.bulleted && mentions(tokens, 'password') && mentions(tokens, 'must')) heading = undefined;
    }
    // Next to the field, talk of another one lasts for a line, or for the list that it heads.
    // What stands under "Current password" is said of passwords in general.
    const isLabel = line.tokens.every((token) => is(token, 'otherField') && !namesPassword(token.text, line.language));
    if (!distant && !heading && !isLabel) aboutPassword = true;
  });
  return sentences;
}

const namesPassword = (phrase: string, language: Language): boolean =>
  [...phrase].some((_, at) => is(lookUp(language, phrase, at)?.sense, 'password'));

/** Nothing but a password has to hold both a capital and a digit. */
function isChecklist(tokens: Token[]): boolean {
  return (
    mentions(tokens, 'upper', 'bothCases') &&
    mentions(tokens, 'digit') &&
    !mentions(tokens, 'only', 'may', 'permitted', 'otherField')
  );
}

function split({ tokens, quote }: Line): { tokens: Token[]; text: string; length: number; isOpen: boolean }[] {
  const runs: Token[][] = [[]];
  tokens.forEach((token, place) => {
    const run = runs.at(-1) as Token[];
    // "At least one symbol. For example: ! or #" is one thought.
    const stops = is(token, 'stop') && !listsSymbols(tokens.slice(place + 1, place + 12));
    if (stops || !is(token, 'stop')) run.push(token);
    if (stops || run.length >= LONGEST_SENTENCE) runs.push([]);
  });
  return runs.flatMap((run, place) => {
    const [start, last] = [runs[place - 1]?.at(-1)?.end ?? 0, run.at(-1)];
    const isOpen = place === runs.length - 1;
    const words = run.filter((token) => !is(token, 'stop'));
    if (!last || words.length === 0) return [];
    return { tokens: words, text: quote(start, isOpen ? Infinity : last.end), length: last.end - start, isOpen };
  });
}

/** Whether a part turns the talk to the password (true) or to another field (false). "Not your name" does neither. */
function subjectOf({ link, tokens }: Part, opens: boolean): boolean | undefined {
  const thing = tokens.findIndex((token) => is(token, ...THINGS));
  const subject = tokens.findLastIndex(
    (token, place) => is(token, 'password', 'pin', 'otherField') && (thing === -1 || place < thing),
  );
  if (!is(tokens[subject], 'otherField'))
    return mentions(tokens, 'password', 'pin') && !countsOtherField({ tokens }) ? true : undefined;
  const lead = thing === -1 ? tokens : tokens.slice(0, subject);
  // Where the verb comes first, "cannot contain user name symbols" has the user name as its subject.
  const isObject = !mentions(tokens, 'size', ...CLASSES) && mentions(lead, ...NEGATIONS, 'different', 'same', 'except');
  const isListed = thing === -1 && !opens && !mentions(tokens, ...MODALS);
  // "Password and user name must …".
  const isShared = is(link, 'and') && is(tokens[0], 'password');
  return isObject || isListed || isShared ? undefined : false;
}

/** "A 6-digit code", "4 characters of your name". */
function countsOtherField({ tokens }: Part): boolean {
  const number = tokens.findIndex(({ quantity }) => quantity);
  return number !== -1 && mentions(tokens.slice(number), 'otherField');
}

function heads(tokens: Token[], line: Line, next: Line | undefined): boolean {
  if (is(tokens.at(-1), 'colon')) return true;
  const dangles =
    is(
      tokens.findLast((token) => !is(token, 'following', 'character', 'kinds')),
      ...VERBS,
      'only',
      'advice',
    ) && !mentions(tokens, ...THINGS, 'otherField');
  return next !== undefined && !line.bullet && (next.bullet || dangles);
}

/** What a heading, such as "Your password must not:", says of the items under it. */
function leadOf(clauses: Clause[]): Token[] {
  const all = clauses.flatMap(({ parts }) => parts.flatMap(({ tokens }) => tokens));
  if (mentions(all, 'advice')) return mentions(all, 'needed') ? [] : all.filter((token) => is(token, 'advice'));
  const tokens = clauses.at(-1)?.parts.flatMap((part) => part.tokens) ?? [];
  const last =
    clauses.at(-1)?.parts.findLast((part) => part.tokens.some((token) => !is(token, 'colon', 'pause')))?.tokens ?? [];
  const passes = !mentions(last, 'size', 'otherField', 'amount') && leadsOn(last);
  return tokens.filter((token) => is(token, 'unknown') || (passes && is(token, ...MODALS, 'has', 'consists', 'only')));
}
