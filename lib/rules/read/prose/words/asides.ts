import { charsIn, is, type Kind, locate, mentions, NEGATIONS, type Token } from './token';

/** A letter for each kind of token, so that a stretch of a sentence can be matched as text. */
const LETTERS = Object.entries<Kind[]>({
  c: ['character'],
  n: ['not', 'except'],
  A: ['alphanumeric'],
  a: ['letter', 'digit'],
  i: ['is'],
  '&': ['and', 'or', 'pause'],
  l: ['list', 'space', 'symbol'],
  N: ['number'],
});
const spell = (tokens: Token[]): string =>
  tokens.map((token) => LETTERS.find(([, kinds]) => is(token, ...kinds))?.[0] ?? '.').join('');

/** "A character that is not a letter or a digit" is a symbol, and bans neither. */
const NOT_ALPHANUMERIC = /(?:ci?ni?N?(?:A|a&n?N?a)|nAc|Anc|na&nac)(?!&*[al])/;

/** Takes out what explains a rule and states none: glosses, examples, and the sizes of classes. */
export function withoutAsides(sentence: Token[]): Token[] {
  // "Symbols: 20 characters" says how many there are to choose from.
  if (/^[al].Nc$/.test(spell(sentence)) && is(sentence[1], 'colon') && (sentence[2]?.value ?? 0) >= 10) return [];
  const tokens = withoutExamples(withBracketsSettled(sentence));
  const { index = 0, 0: found = '' } = NOT_ALPHANUMERIC.exec(spell(tokens)) ?? {};
  if (!found || mentions(tokens.slice(index, index + found.length), 'must', 'may', 'has')) return tokens;
  return tokens.toSpliced(index, found.length, { ...(tokens[index] as Token), kinds: ['symbol'] });
}

/** A bracket that explains a class goes. One with its own negation moves to the end, where it denies nothing else. */
function withBracketsSettled(tokens: Token[]): Token[] {
  const opens = tokens.findIndex((token) => is(token, 'pause') && token.text.includes('('));
  if (opens === -1) return tokens;
  const closes = tokens.findIndex((token, at) => at > opens && token.text.includes(')') && !is(token, 'list'));
  const [before, inner] = [tokens.slice(0, opens), tokens.slice(opens + 1, closes === -1 ? undefined : closes)];
  const [closing, ...rest] = tokens.slice(opens + 1 + inner.length);
  const comma = closing && closing.text !== ')' ? [{ ...closing, text: closing.text.slice(1) }] : [];
  const [after, opening] = [withBracketsSettled(rest), tokens[opens] as Token];
  if (explains(inner, before.slice(mentions(inner, 'not') ? -5 : -2))) return [...before, ...comma, ...after];
  if (standsAlone(inner)) return [...before, ...comma, ...after, { ...opening, kinds: ['but'] }, ...inner];
  return [...tokens.slice(0, tokens.length - rest.length), ...after];
}

/** "Symbols (not letters)", "a digit (0-9)", "a digit (1, 2, 3)". */
function explains(inner: Token[], before: Token[]): boolean {
  const isLinked = is(inner[0], 'and', 'or') && !is(inner[0], 'not');
  const addsRule = isLinked || mentions(inner, 'list', 'space', 'only', 'must', 'start', 'end', 'atLeast', 'atMost');
  const defines = mentions(before, 'symbol') && mentions(inner, 'letter', 'digit', 'alphanumeric') && !addsRule;
  const restates = inner.length === 1 && before.some((noun) => charsIn(noun) && charsIn(noun) === charsIn(inner[0]));
  return defines || restates || (mentions(before, 'digit') && /^N(?:&N)+[&.]*$/.test(spell(inner)));
}

/** "(é is not permitted)", "(hyphens do not count)". */
function standsAlone(inner: Token[]): boolean {
  const subject = inner.slice(0, Math.max(0, locate(inner, ...NEGATIONS, 'uncounted')));
  const hasSubject = mentions(subject, 'list', 'space', 'unknown', 'ascii');
  return hasSubject && !mentions(inner, 'start', 'end', 'number', 'example');
}

/** An example demands nothing. Symbols that it spells out are safe to use, but are not the only ones. */
function withoutExamples(sentence: Token[]): Token[] {
  let [inBracket, inExample] = [false, false];
  const etc = sentence.findLastIndex((token) => is(token, 'etc'));
  return sentence.flatMap((token, place) => {
    const startsExample = is(token, 'example') || (inBracket && is(token, 'sample'));
    inExample = startsExample || (inExample && !is(token, 'but'));
    const [open, isSkipped] = [inExample || place < etc, inBracket && inExample];
    if (token.text.includes(')')) [inBracket, inExample] = [false, false];
    else inBracket ||= is(token, 'pause') && token.text.includes('(');
    if (!token.list || !open) return isSkipped && inBracket && !is(token, 'sample') ? [] : token;
    // In "(aaa, 111, !!!)" the marks are a run too.
    if (isSkipped && mentions(sentence, 'sample')) return [];
    return { ...token, list: { ...token.list, open, ...(/\p{L}/u.test(token.text) && { surely: '' }) } };
  });
}
