import { type CharSet, intersect, PUNCTUATION, union } from '../../charset';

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

/** Reads a run of symbols as a list, unless it is only punctuation. `expected` says that the words before lead to one. */
export function readSymbols(run: string, expected: boolean): SymbolList | undefined {
  const open = /\.\.\./.test(run);
  const listed = run
    .replace(/\.{3,}/g, '')
    .replace(/^(?:[:,]|\)\s?:)\s?/, '')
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
  return isList && surely ? { surely, possibly: intersect(PUNCTUATION, union(listed)), open } : undefined;
}
