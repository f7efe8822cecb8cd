import { CLASSES, is, type Kind, LINKS, MODALS, mentions, NEGATIONS, type Token, VERBS } from './words/token';

/** A stretch of a sentence that is about one thing, or one choice of things. */
export interface Part {
  /** What ties it to the part before. */
  link?: Token;
  tokens: Token[];
}

/** What a sentence can demand or forbid. */
export const THINGS: Kind[] = [...CLASSES, 'size', 'list', 'dictionary'];
const TOPICS: Kind[] = [...THINGS, 'pool', 'amount', 'sequence', 'inARow', 'otherField'];

export const isAboutRuns = (tokens: Token[]): boolean =>
  mentions(tokens, 'sequence', 'inARow') ||
  (mentions(tokens, 'same', 'times') && mentions(tokens, 'character', ...CLASSES));

export function partsOf(sentence: Token[], verbLast: boolean): Part[] {
  const parts: Part[] = [];
  for (const part of atLinks(sentence).flatMap((segment) => atVerbs(segment, verbLast))) {
    const last = parts.at(-1);
    if (last && belongsTo(last.tokens, part, verbLast)) last.tokens.push(...part.tokens);
    else parts.push(part);
  }
  return parts;
}

function atLinks(sentence: Token[]): Part[] {
  const parts: Part[] = [{ tokens: [] }];
  for (const token of sentence) {
    const open = parts.at(-1) as Part;
    // In "passwords with a space" the "with" joins nothing.
    const isVerb = is(token, 'has') && !mentions(open.tokens, ...TOPICS);
    if (is(token, ...LINKS, 'colon') && !isVerb) {
      // Of ", or" the word says more than the comma.
      if (open.tokens.some((other) => !is(other, ...LINKS, 'colon'))) parts.push({ link: token, tokens: [] });
      else if (!is(token, 'pause')) open.link = token;
    }
    parts.at(-1)?.tokens.push(token);
  }
  return parts;
}

/** Two things with no link between them are told apart where a verb stands between, or a negation could be either's. */
function atVerbs({ link, tokens }: Part, verbLast: boolean): Part[] {
  const things = tokens.flatMap((token, place) => (is(token, ...THINGS) ? place : []));
  const cuts = things.slice(1).flatMap((place, index) => {
    const previous = things[index] as number;
    const [one, other] = [tokens[previous], tokens[place]];
    const verbs = tokens.flatMap((token, at) => (at > previous && at < place && is(token, ...VERBS) ? at : []));
    if (is(other, 'list') && is(one, 'symbol', 'list')) return [];
    // "Without" never governs a length, wherever the language puts its verbs.
    const follows = verbLast && !(is(one, 'size') && is(tokens[verbs[0] ?? -1], 'without'));
    if (verbs.length > 0) return follows ? (verbs.at(-1) as number) + 1 : (verbs[0] as number);
    const isUnit = is(one, 'size') && place === previous + 1 && !is(other, 'size');
    const rivals = is(one, 'size') && is(other, 'size');
    return rivals || (!isUnit && is(one, 'size') !== is(other, 'size') && mentions(tokens, ...NEGATIONS)) ? place : [];
  });
  return [0, ...cuts].map((start, index) => ({
    link: index === 0 ? link : undefined,
    tokens: tokens.slice(start, cuts[index]),
  }));
}

function belongsTo(before: Token[], { link, tokens }: Part, verbLast: boolean): boolean {
  if (is(link, 'but')) return false;
  if (!mentions(before, ...TOPICS))
    return leadsOn(before) && (!is(link, 'pause', 'and') || !hasOwnVerb(tokens, verbLast));
  if (!link) return false;
  const isPlain = !hasOwnVerb(tokens, verbLast) && !mentions(tokens, 'size');
  const isUncounted = isPlain && !tokens.some(({ quantity }) => quantity);
  // "Spaces: not allowed", "symbols, which we do not accept", "digits (recommended)".
  if (!mentions(tokens, ...TOPICS, 'start', 'end', 'character'))
    return (
      is(link, 'colon') ||
      (is(link, 'or') ? !mentions(tokens, ...MODALS) : is(link, 'pause') && isVerdict(tokens, before)) ||
      mentions(tokens, 'etc', 'sample')
    );
  // "Nickname (10 characters at most)".
  if (mentions(before, 'otherField')) return !mentions(before, ...THINGS, ...VERBS) && /[(:]/.test(link.text);
  if (mentions(tokens, 'otherField')) return false;
  // "3 identical or consecutive letters and digits" is one thing, and "runs or spaces" are two.
  const givesCount = !before.some(({ quantity }) => quantity) && !mentions(tokens, ...CLASSES);
  const staysRun = !mentions(tokens, 'space', 'symbol', 'list', 'dictionary');
  if (isAboutRuns(before) || mentions(before, 'same'))
    return staysRun && (is(link, 'or') || givesCount ? isPlain : isUncounted);
  if (is(link, 'or')) return isPlain && !mentions(before, 'size') && !isAboutRuns(tokens);
  const onlyLists = mentions(tokens, 'list') && !mentions(tokens, ...CLASSES);
  return (
    isUncounted && (mentions([...before, ...tokens], 'except') || (onlyLists && mentions(before, 'symbol', 'list')))
  );
}

/** A verdict on the password is one on what went before only if that has no verb: "Over 20 characters, it is refused". */
function isVerdict(tokens: Token[], before: Token[]): boolean {
  const isOwn =
    mentions(tokens, 'must') ||
    (mentions(tokens, 'password') && (mentions(before, ...VERBS) || !mentions(before, 'size')));
  return !isOwn && mentions(tokens, 'permitted', 'refused', 'advice', 'optional', 'needed', 'only');
}

/** Whether words that name nothing yet are about what follows. "The password is not valid:" is not. */
export function leadsOn(tokens: Token[]): boolean {
  const negation = tokens.findIndex((token) => is(token, ...NEGATIONS));
  if (negation === -1)
    return !mentions(tokens, 'advice', 'condition', 'is', 'tooShort', 'tooLong') || mentions(tokens, 'permitted');
  if (mentions(tokens, 'character', 'following') && mentions(tokens, 'has', 'permitted', 'refused', 'must', 'may'))
    return true;
  // Some languages put the subject after the verb: "must not contain the password:".
  const subject = mentions(tokens, 'has') && mentions(tokens, 'must', 'may', 'refused') ? [] : (['password'] as const);
  const judgesPassword = mentions(tokens, 'password') && !mentions(tokens, 'has', 'must', 'may');
  return (
    !judgesPassword && !mentions(tokens.slice(negation), 'unknown', 'harmless', 'same', 'otherUnit', 'good', ...subject)
  );
}

/** Whether a part says for itself what kind of sentence it is, before it names anything. */
export function hasOwnVerb(tokens: Token[], verbLast: boolean): boolean {
  const thing = tokens.findIndex((token) => is(token, ...TOPICS));
  const lead = thing === -1 ? tokens : tokens.slice(0, thing);
  return (
    mentions(lead, ...MODALS, 'advice', 'condition') ||
    (!verbLast && thing !== -1 && mentions(lead, 'has', 'consists') && !mentions(lead, 'or'))
  );
}
