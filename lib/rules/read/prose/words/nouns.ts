import { isLetter } from './lexicon';
import { CLASSES, is, type Kind, mentions, type Token } from './token';

/** Joins the tokens that name one thing, and leaves out what only gives examples. */
export function withNounsJoined(sentence: Token[]): Token[] {
  const tokens: Token[] = [];
  for (const token of withOrEqualJoined(withSymbolsNamed(withoutExamples(sentence))).flatMap(withNumberApart)) {
    // The ending of a number may look like another number: "16-ot".
    if (is(token, 'filler') && is(token, 'number') && is(tokens.at(-1), 'number')) continue;
    const joined = tokens.length > 0 && joinOf(tokens.at(-1) as Token, token);
    // "Eight (8) characters".
    const restates = tokens.at(-1)?.text === '(' && is(token, 'number') && tokens.at(-2)?.value === token.value;
    if (joined) tokens.splice(-1, 1, joined);
    else if (restates) tokens.splice(-2, 2, { ...token, text: `(${token.text}` });
    else if (!(token.text === ')' && is(tokens.at(-1), 'number') && tokens.at(-1)?.text.startsWith('(')))
      tokens.push(token);
  }
  return tokens;
}

/** A letter for each token that can be part of a roundabout name for symbols. */
const LETTERS: [Kind, string][] = [
  ['character', 'c'],
  ['not', 'n'],
  ['except', 'n'],
  ['alphanumeric', 'A'],
  ['letter', 'a'],
  ['digit', 'a'],
  ['is', 'i'],
  ['and', '&'],
  ['or', '&'],
  ['pause', '&'],
  ['list', 'l'],
  ['space', 'l'],
  ['symbol', 'l'],
];
const NOT_ALPHANUMERIC = /(?:ci?ni?(?:A|a&n?a)|nAc|Anc|na&nac)(?!&*[al])/;

/** "A character that is not a letter or a digit" is a symbol, and bans neither. */
function withSymbolsNamed(tokens: Token[]): Token[] {
  const letters = tokens.map((token) => LETTERS.find(([kind]) => is(token, kind))?.[1] ?? '.').join('');
  const { index = 0, 0: found = '' } = NOT_ALPHANUMERIC.exec(letters) ?? {};
  const isBan = mentions(tokens.slice(index, index + found.length), 'must', 'may', 'has');
  return found && !isBan
    ? tokens.toSpliced(index, found.length, { ...(tokens[index] as Token), kinds: ['symbol'] })
    : tokens;
}

/** "Less than or equal to" and "8 or greater" are one comparison each, in whichever order a language has their words. */
function withOrEqualJoined(sentence: Token[]): Token[] {
  const tokens = [...sentence];
  for (let at = 1; at < tokens.length - 1; at++) {
    const [before, link, after, next] = tokens.slice(at - 1, at + 3);
    if (!is(link, 'or')) continue;
    const strict = [before, after].find((token) => is(token, 'moreThan', 'fewerThan'));
    const other = strict === before ? after : before;
    const kinds: Kind[] = [is(strict, 'moreThan') ? 'orMore' : 'orFewer'];
    if (strict && is(other, 'exactly', 'same', 'unknown') && !is(tokens[at - 2], 'number'))
      tokens.splice(at - 1, 3, { ...strict, kinds: [...kinds, 'orEqual'] });
    else if (strict === after && after && is(before, 'number', 'character') && !is(next, 'number'))
      tokens.splice(at, 2, { ...after, kinds });
    else if (is(after, 'orMore', 'orFewer')) tokens.splice(at, 1);
  }
  return tokens;
}

/** One word may be a number and its unit: a dual in Arabic, "sexsiffrig" in Swedish. */
function withNumberApart(token: Token): Token[] {
  if (!is(token, 'number') || token.value === 1 || !is(token, ...CLASSES, 'character', 'kinds')) return [token];
  const noun = { ...token, value: undefined, kinds: token.kinds.filter((kind) => kind !== 'number') };
  return [{ ...token, kinds: ['number'] }, noun];
}

function joinOf(first: Token, second: Token): Token | undefined {
  const [tens = 0, units = 0] = [first, second].map(({ value, text }) => (/\d/.test(text) ? 0 : value));
  if (tens > 0 && tens % 10 === 0 && units > 0 && units < 10) return { ...second, value: tens + units };
  // "The number of hours".
  if (is(first, 'digit') && is(second, 'otherUnit') && isLetter(second.text[0])) return second;
  const noun = narrows(first, second) ? first : narrows(second, first) ? second : undefined;
  return noun && { ...noun, kinds: noun.kinds.filter((kind) => kind !== 'character'), end: second.end };
}

/** "Capital letter", "special character". A word that means both "character" and "letter" is no kind of digit. */
function narrows(specific: Token, general: Token): boolean {
  if (is(specific, 'upper', 'lower', 'bothCases')) return is(general, 'letter', 'character');
  if (is(specific, 'character')) return false;
  return (
    is(general, 'character') &&
    (is(general, ...CLASSES) ? is(specific, 'symbol', 'alphanumeric', 'letter') : is(specific, ...CLASSES))
  );
}

/** An example demands nothing. Symbols that it spells out are safe to use, but are not the only ones. */
function withoutExamples(sentence: Token[]): Token[] {
  let bracket: Token[] = [];
  let example = false;
  const trailsOff = mentions(sentence, 'etc');
  return sentence.flatMap((token) => {
    const inBracket = bracket.length > 0;
    example ||= is(token, 'example') || (inBracket && is(token, 'sample'));
    const open = example || trailsOff;
    const skipped = inBracket && example;
    if (token.text.includes(')')) [bracket, example] = [[], false];
    else if (is(token, 'pause') && token.text.includes('(')) bracket = [token];
    // In "(aaa, 111, !!!)" the marks are a run too.
    if (token.list && skipped && mentions(sentence, 'sample')) return [];
    if (token.list && open)
      return /\p{L}/u.test(token.text)
        ? { ...token, list: { ...token.list, surely: '', open } }
        : { ...token, list: { ...token.list, open } };
    return !skipped || is(token, 'sample') || bracket.length === 0 ? token : [];
  });
}
