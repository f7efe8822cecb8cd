import { type CharSet, intersect, PUNCTUATION, union } from '../../../charset';
import { is, type Kind, mentions, NEGATIONS, type Token, VERBS } from './token';

/** A list of symbols has two readings, since brackets, commas and a full stop may or may not belong to it. */
export interface SymbolList {
  /** Safe to use, where the list says what is allowed. */
  surely: CharSet;
  /** To be avoided, where it says what is not. */
  possibly: CharSet;
  /** It trails off in dots, so there are more. */
  open: boolean;
}

/** The characters that a run of symbols is made of. */
export const SYMBOL = String.raw`[!-/:-@[-\x60{-~£€¥§°´¨、・「」«»]`;

const WRAPPED = /^(?:\((.+)\)|\[(.+)\]|"(.+)"|'(.+)'|「(.+)」|«(.+)»)$/;
/** Alone, these are far more often punctuation than a list of one. */
const ORDINARY = /^[-.,:;!?()'"/&+*<>[\]]*$/;

/** Tells lists of symbols from punctuation. */
export function resolveMarks(tokens: Token[]): Token[] {
  const bans = mentions(tokens, ...NEGATIONS);
  return tokens.flatMap((token, place): Token | Token[] => {
    if (!is(token, 'marks')) return token;
    // A bracket that opens at the end of a run belongs to the words after it.
    const [, text = '', bracket] = /^(.*?)( \()?$/.exec(token.text) ?? [];
    const as = (kind: Kind): Token => ({ ...token, kinds: [kind] });
    const list = readSymbols(text, leadsToList(tokens, place, bans));
    const stops = /[.;]$/.test(text) && !/\.\.\.$/.test(text);
    const ending = bracket ? [{ ...as('pause'), text: '(' }] : stops && /\S[.;]$/.test(text) ? [as('stop')] : [];
    if (list) return [{ ...as('list'), text, list }, ...ending];
    if (/[;!?]|(?<!\.)\.(?!\.)/.test(text)) return as('stop');
    if (text.includes(':')) return as('colon');
    if (/^[&+/・]$/.test(text)) return as('and');
    return /[-,()、<>[\]]/.test(token.text) ? as('pause') : [];
  });
}

/** Whether the words around a run of marks speak of it: "no - or _", "the - character", "allowed: -". */
function leadsToList(tokens: Token[], at: number, bans: boolean): boolean {
  const { text } = tokens[at] as Token;
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  const amongMarks =
    (is(after, 'and', 'or') && is(tokens[at + 2], 'marks')) || (is(before, 'and', 'or') && is(tokens[at - 2], 'marks'));
  // "Have you no account?" asks a question.
  if (text === '?' && !amongMarks && !is(before, 'symbol', 'character') && !after) return false;
  const ledTo = is(before, 'and', 'or', 'not', 'without', 'except', 'example') || (bans && is(before, 'has'));
  const named =
    (is(after, 'character', 'symbol') && (ledTo || !before)) ||
    (bans && is(before, 'character', 'symbol') && (!after || (is(after, ...VERBS) && !is(after, 'not', 'without'))));
  const joins = /^[-&/+]$/.test(text) && after !== undefined && !is(after, 'and', 'or', 'is', 'refused', 'permitted');
  return amongMarks || named || (!joins && (ledTo || (/^[:,] ?./.test(text) && !after)));
}

/** Reads a run of symbols as a list, unless it is only punctuation. `expected` says that the words before lead to one. */
function readSymbols(run: string, expected: boolean): SymbolList | undefined {
  // A full stop at its start ends an abbreviation, which is most often "e.g.".
  const open = /\.\.\.|^\. .*\)/.test(run);
  const listed = run
    .replace(/\.{3,}/g, '')
    .replace(/^(?:[:,]|\.(?= .*\))|\)\s?:)\s?/, '')
    .trim();
  let inner = listed.replace(/(?<=.)\s?[.,;:]$/, '');
  const wrapped = WRAPPED.exec(inner)?.slice(1).find(Boolean);
  if (wrapped) inner = wrapped;
  // A bracket left open or shut belongs to the sentence.
  else if (!inner.includes(')')) inner = inner.replace(/^\(/, '');
  else if (!inner.includes('(')) inner = inner.replace(/\)$/, '');

  const bare = inner.replaceAll(' ', '');
  const separator = [',', '、', '/'].find(
    (mark) => bare.length > 2 && bare.split(mark).length > bare.length / 3 + 1 - Number(mark === ','),
  );
  const surely = intersect(PUNCTUATION, (separator ? bare.replaceAll(separator, '') : bare).replace(/["']/g, ''));
  const telling = surely.replace(/[.,:;()]/g, '');
  const isList =
    telling.length > 1 ||
    !ORDINARY.test(surely) ||
    (surely.length === 1 && (wrapped ? surely !== ',' : expected && telling !== ''));
  return isList && surely
    ? { surely, possibly: wrapped?.length === 1 ? wrapped : intersect(PUNCTUATION, union(listed)), open }
    : undefined;
}
