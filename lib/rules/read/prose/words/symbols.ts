import { intersect, PUNCTUATION } from '../../../charset';
import { is, type Kind, mentions, NEGATIONS, type SymbolList, type Token, VERBS } from './token';

/** The characters that a run of symbols is made of. */
export const SYMBOL = String.raw`[!-/:-@[-\x60{-~£€¥§°´¨、・「」«»]`;

const WRAPPED = /^(?:\((.+)\)|\[(.+)\]|"(.+)"|'(.+)'|「(.+)」|«(.+)»)$/;
/** Alone, these are far more often punctuation than a list of one. */
const ORDINARY = /^[-.,:;!?()'"/&+*<>[\]]*$/;

/** Tells lists of symbols from punctuation. */
export function resolveMarks(tokens: Token[], line: string): Token[] {
  const bans = mentions(tokens, ...NEGATIONS);
  let inBracket = false;
  return tokens.flatMap((token, place): Token | Token[] => {
    if (!is(token, 'marks')) return token;
    const as = (kind: Kind, text = token.text): Token => ({ ...token, kinds: [kind], text });
    const pause = (text: string | undefined): Token[] => (text ? [as('pause', text.trim())] : []);
    // A bracket belongs to the sentence if it opens at the end of a run, or has words between it and its other half.
    const [, run = '', opensNext] = /^(.*?)( \()?$/.exec(token.text) ?? [];
    const opens = /^\([^)]+$/.test(run) && line.includes(')', token.end) ? '(' : '';
    const [, inner, closes] = (inBracket && /^((?!\. )[^(]+)(\))[.,;:]?$/.exec(run)) || [];
    inBracket = /\([^)]*$/.test(token.text) || (inBracket && !run.includes(')'));
    const text = inner ?? run.slice(opens.length);
    const isApart = line[token.end - token.text.length - 1] === ' ' && is(tokens[place + 1], 'and', 'or');
    const list = readSymbols(text, leadsToList(tokens, place, bans), isApart);
    const stop = !opensNext && /\S[.;]$/.test(run) && !run.endsWith('...') ? [as('stop')] : [];
    if (list) return [...pause(opens), { ...as('list', text), list }, ...pause(closes), ...pause(opensNext), ...stop];
    if (/[;!?]|(?<!\.)\.\.?(?!\.)/.test(run)) return as('stop');
    if (run.includes(':')) return as('colon');
    if (/^[&+/・]$/.test(run)) return as('and');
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
  if (amongMarks || (is(after, 'character', 'symbol') && (ledTo || !before))) return true;
  const followsNoun = is(before, 'character', 'symbol') && !is(tokens[at - 2], 'number');
  const endsSubject = !after || (is(after, ...VERBS) && !is(after, 'not', 'without'));
  if (bans && followsNoun && endsSubject) return true;
  const joins = /^[-&/+]$/.test(text) && after !== undefined && !is(after, 'and', 'or', 'is', 'refused', 'permitted');
  return !joins && (ledTo || (/^[:,] ?./.test(text) && !after));
}

/**
 * Reads a run of symbols as a list, unless it is only punctuation. `expected` says that the words before lead to one,
 * and `isApart` that it stands as a word does, so that even a full stop is one of a list.
 */
function readSymbols(run: string, expected: boolean, isApart: boolean): SymbolList | undefined {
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
  const isListOfOne = surely.length === 1 && (wrapped ? surely !== ',' : expected && (isApart || telling !== ''));
  if (telling.length <= 1 && ORDINARY.test(surely) && !isListOfOne) return undefined;
  const withoutCommas = listed.replace(/(?<=[^ ,]),(?= )|(?<=(?:^| )\S)\.$/g, '');
  return { surely, possibly: wrapped?.length === 1 ? wrapped : intersect(PUNCTUATION, withoutCommas), open };
}
