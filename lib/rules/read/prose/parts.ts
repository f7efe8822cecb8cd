import { CLASSES, is, type Kind, LINKS, locate, MODALS, mentions, NEGATIONS, type Token, VERBS } from './words/token';

/** A stretch of a sentence that is about one thing, or one choice of things. */
export interface Part {
  /** What ties it to the part before. */
  link?: Token;
  tokens: Token[];
}

/** What a sentence can demand or forbid. */
export const THINGS: Kind[] = [...CLASSES, 'size', 'list', 'dictionary'];
export const ENDS: Kind[] = ['start', 'end', 'inside'];
const TOPICS: Kind[] = [...THINGS, ...ENDS, 'pool', 'amount', 'sequence', 'inARow', 'otherField'];

export const listTokens = (parts: Part[]): Token[] => parts.flatMap(({ tokens }) => tokens);
export const isAboutRuns = (tokens: Token[]): boolean =>
  mentions(tokens, 'sequence', 'inARow') ||
  (mentions(tokens, 'same', 'times') && mentions(tokens, 'character', ...CLASSES));

export function splitParts(sentence: Token[], verbLast: boolean): Part[] {
  let parts: Part[] = [];
  for (const part of splitAtLinks(sentence).flatMap((segment) => splitAtVerbs(segment, verbLast))) {
    const last = parts.at(-1);
    // "Digits and symbols cannot come first".
    const isSubject =
      mentions(part.tokens, ...ENDS) && listTokens(parts).every((token) => is(token, ...CLASSES, ...LINKS));
    if (last && belongsTo(last.tokens, part, verbLast)) last.tokens.push(...part.tokens);
    else parts = isSubject ? [{ tokens: listTokens([...parts, part]) }] : [...parts, part];
  }
  return parts;
}

function splitAtLinks(sentence: Token[]): Part[] {
  const parts: Part[] = [{ tokens: [] }];
  for (const token of sentence) {
    const open = parts.at(-1) as Part;
    // In "passwords with a space" the "with" joins nothing.
    if (is(token, ...LINKS, 'colon') && (!is(token, 'has') || mentions(open.tokens, ...TOPICS))) {
      // Of ", or" the word says more than the comma.
      if (open.tokens.some((other) => !is(other, ...LINKS, 'colon'))) parts.push({ link: token, tokens: [] });
      else if (!is(token, 'pause')) open.link = token;
    }
    parts.at(-1)?.tokens.push(token);
  }
  return parts;
}

/** Two things with no link between them are told apart where a verb stands between, or where both are lengths. */
function splitAtVerbs({ link, tokens }: Part, verbLast: boolean): Part[] {
  const things = tokens.flatMap((token, place) => (is(token, ...THINGS) ? place : []));
  const cuts = things.slice(1).flatMap((place, index) => {
    const previous = things[index] as number;
    const [one, other, between] = [tokens[previous], tokens[place], tokens.slice(previous + 1, place)];
    const verb = locate(between, ...VERBS);
    if (is(other, 'list') && is(one, 'symbol', 'list')) return [];
    if (verb === -1) return is(one, 'size') && is(other, 'size') ? place : [];
    // "Without" never governs a length, wherever the language puts its verbs.
    const follows = verbLast && !(is(one, 'size') && is(between[verb], 'without'));
    if (follows) return previous + 2 + between.findLastIndex((token) => is(token, ...VERBS));
    return previous + 1 + Math.max(verb, locate(between, 'condition'));
  });
  const rest = cuts.map((start, at) => ({ tokens: tokens.slice(start, cuts[at + 1]) }));
  return [{ link, tokens: tokens.slice(0, cuts[0]) }, ...rest];
}

function belongsTo(before: Token[], { link, tokens }: Part, verbLast: boolean): boolean {
  if (is(link, 'but')) return false;
  if (!mentions(before, ...TOPICS))
    return leadsOn(before) && (!is(link, 'pause', 'and') || !hasOwnVerb(tokens, verbLast));
  const isBareList = !hasOwnVerb(tokens, verbLast) && !mentions(tokens, 'size');
  const isUncounted = isBareList && !tokens.some(({ quantity }) => quantity);
  // "Spaces: not allowed", "symbols, which we do not accept", "digits (recommended)".
  if (!mentions(tokens, ...TOPICS, 'character')) {
    const judges =
      mentions(tokens, 'permitted', 'refused', 'advice', 'optional', 'needed', 'only') && !mentions(tokens, 'must');
    const completes = is(link, 'or') ? !mentions(tokens, ...MODALS) : is(link, 'pause') && judges;
    return completes || is(link, 'colon') || mentions(tokens, 'etc', 'sample');
  }
  // "Nickname (10 characters at most)".
  if (mentions(before, 'otherField')) return !mentions(before, ...THINGS, ...VERBS) && /[(:]/.test(link?.text ?? '');
  if (!link || mentions(tokens, 'otherField')) return false;
  const awaitsVerb = verbLast && !mentions(before, ...VERBS, 'size');
  if (awaitsVerb && mentions(tokens, ...ENDS) && !mentions(tokens, ...THINGS)) return true;
  // "3 identical or consecutive letters and digits" is one thing, and "runs or spaces" are two.
  if (isAboutRuns(before) || mentions(before, 'same')) {
    const staysRun = is(link, 'or') || !mentions(tokens, ...CLASSES) ? isBareList || awaitsVerb : isUncounted;
    return staysRun && !mentions(tokens, 'space', 'symbol', 'list', 'dictionary');
  }
  // "Cannot start with spaces, digits or symbols" is one ban, and "cannot start with a digit or contain spaces" two.
  if (mentions(before, ...ENDS)) {
    const goesOn = is(link, 'or') || !mentions(before, ...CLASSES) || (isUncounted && mentions(before, ...NEGATIONS));
    const startsAfresh = tokens[0]?.text.includes(')') || (mentions(before, ...CLASSES) && mentions(tokens, 'has'));
    return awaitsVerb || (goesOn && !startsAfresh);
  }
  if (is(link, 'or')) return isBareList && !mentions(before, 'size');
  const listsSymbols = mentions(tokens, 'list') && !mentions(tokens, ...CLASSES) && mentions(before, 'symbol', 'list');
  return isUncounted && (listsSymbols || mentions([...before, ...tokens], 'except'));
}

/** Whether words that name nothing yet are about what follows. "The password is not valid:" is not. */
export function leadsOn(tokens: Token[]): boolean {
  const negation = locate(tokens, ...NEGATIONS);
  if (negation === -1)
    return !mentions(tokens, 'advice', 'condition', 'is', 'tooShort', 'tooLong') || mentions(tokens, 'permitted');
  if (mentions(tokens, 'character', 'following') && mentions(tokens, 'has', 'permitted', 'refused', 'must', 'may'))
    return true;
  // Some languages put the subject after the verb: "must not contain the password:".
  const judgesPassword =
    mentions(mentions(tokens, 'must', 'may') ? tokens.slice(negation) : tokens, 'password') && !mentions(tokens, 'has');
  return !judgesPassword && !mentions(tokens.slice(negation), 'unknown', 'harmless', 'same', 'otherUnit', 'good');
}

/** Whether a part says for itself what kind of sentence it is, before it names anything. */
export function hasOwnVerb(tokens: Token[], verbLast: boolean): boolean {
  const thing = tokens.findIndex((token) => is(token, ...TOPICS) && !is(token, ...ENDS));
  const lead = thing === -1 ? tokens : tokens.slice(0, thing);
  const opensWithVerb = !verbLast && thing !== -1 && mentions(lead, 'has', 'consists') && !mentions(lead, 'or');
  return opensWithVerb || mentions(lead, ...MODALS, 'advice', 'condition');
}
