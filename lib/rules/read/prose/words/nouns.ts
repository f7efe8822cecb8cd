import { CLASSES, is, type Kind, mentions, type Token } from './token';

/** Joins the tokens that name one thing. */
export function withNounsJoined(sentence: Token[]): Token[] {
  const tokens: Token[] = [];
  for (const token of withOrEqualJoined(sentence).flatMap(withNumberApart)) {
    const last = tokens.at(-1);
    // The ending of a number may look like another number: "16-ot".
    if (is(token, 'filler') && is(token, 'number') && is(last, 'number')) continue;
    // "Without a digit or without a symbol" has one verb.
    if (is(token, 'without') && is(last, 'or') && mentions(tokens, 'without')) continue;
    const joined = last && join(last, token);
    // "Eight (8) characters".
    const restates = last?.text === '(' && is(token, 'number') && tokens.at(-2)?.value === token.value;
    if (joined) tokens.splice(-1, 1, joined);
    else if (restates) tokens.splice(-2, 2, { ...token, text: `(${token.text}` });
    else if (!(token.text === ')' && is(last, 'number') && last?.text.startsWith('('))) tokens.push(token);
  }
  return tokens;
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

function join(first: Token, second: Token): Token | undefined {
  const [tens = 0, units = 0] = [first, second].map(({ value, text }) => (/\d/.test(text) ? 0 : value));
  if (tens > 0 && tens % 10 === 0 && units > 0 && units < 10) return { ...second, value: tens + units };
  const noun = narrows(first, second) ? first : narrows(second, first) ? second : undefined;
  if (!noun) return undefined;
  return { ...noun, kinds: [...noun.kinds.filter((kind) => kind !== 'character'), 'compound'], end: second.end };
}

/** "Capital letter", "special character". A word that means both "character" and "letter" is no kind of digit. */
function narrows(specific: Token, general: Token): boolean {
  if (is(specific, 'upper', 'lower', 'bothCases')) return is(general, 'letter', 'character');
  if (is(specific, 'character') || !is(general, 'character')) return false;
  return is(general, ...CLASSES) ? is(specific, 'symbol', 'alphanumeric', 'letter') : is(specific, ...CLASSES);
}
