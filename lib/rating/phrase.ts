import { COMMON_SYMBOLS, isSubset, PUNCTUATION } from '../rules/charset';
import type { WordList } from '../wordlists/wordlist';
import type { RatePatterns } from './patterns';
import type { Piece, Rating } from './rating';
import { isSpan, jointsOf, type Split, type Token } from './split';
import { type TypedWord, wordBits } from './word-bits';

/** What it costs an attacker to allow for a part that is not from the list, or for a joint without the separator. */
export const DETOUR_BITS = 3;
/** Which slip it is, and in which word. */
export const TYPO_BITS = 7;
/** The least that a site's rules leave: letters of one case and digits, both without look-alikes. */
export const LEAST_BITS = { letter: 4.5, digit: 3 };
/** A site may demand this many symbols and leave no choice of them. */
const NAMED_SYMBOLS = 2;
/** A site that allows only some symbols takes them from these, and seldom allows fewer than five. */
const USUAL_SYMBOLS = `${COMMON_SYMBOLS}^_-.~()`;
const FEWEST_ALLOWED = 5;
const SYMBOLS = /[^\p{L}\p{N}]/gu;

/** The bits of each of these symbols, by the smallest set that they can all be from. */
function bitsEachOf(symbols: string[]): number {
  if (symbols.length <= NAMED_SYMBOLS) return 0;
  return Math.log2(isSubset(symbols.join(''), USUAL_SYMBOLS) ? FEWEST_ALLOWED : PUNCTUATION.length);
}

/** Characters beside the words are drawn at random or follow a pattern, whichever is cheaper. */
function rateRest(text: string, symbolBits: number, patterns: RatePatterns): Rating {
  const count = (kind: RegExp): number => text.match(kind)?.length ?? 0;
  const letters = count(/\p{L}/gu);
  const random = letters * LEAST_BITS.letter + count(/\p{N}/gu) * LEAST_BITS.digit + count(SYMBOLS) * symbolBits;
  const plain: Piece[] = [{ text, reason: letters > 0 ? 'unknown' : 'extra' }];
  if (text.length < 3) return { bits: random, pieces: plain };
  const { bits, pieces } = patterns(text);
  const isPattern = bits + DETOUR_BITS < random && pieces.some(({ reason }) => reason !== 'unknown');
  return { bits: Math.min(random, bits + DETOUR_BITS), pieces: isPattern ? pieces : plain };
}

/** Rates a split part by part: the list's words as a draw from it, and everything else by its patterns. */
export function ratePhrase(text: string, split: Split, list: WordList | undefined, patterns: RatePatterns): Rating {
  const { tokens, separator } = split;
  const rest = tokens.flatMap(({ kind, start, end }) => (kind === 'rest' ? text.slice(start, end) : []));
  const symbols = rest.join('').match(SYMBOLS) ?? [];
  const words: TypedWord[] = [];
  const rateToken = (token: Token): Rating => {
    const part = text.slice(token.start, token.end);
    if (token.kind === 'separator') return { bits: 0, pieces: [{ text: part, reason: 'separator' }] };
    if (!isSpan(token) || token.kind === 'known') return rateRest(part, bitsEachOf(symbols), patterns);
    const isMistyped = token.kind === 'typo';
    const isRepeat = words.some(({ places }) => places === token.places);
    words.push({ text: part, places: token.places, isMistyped });
    const reason = isMistyped ? 'typo' : isRepeat ? 'repeat' : 'listWord';
    return { bits: isMistyped ? TYPO_BITS : 0, pieces: [{ text: part, reason }] };
  };
  const rated = tokens.map(rateToken);
  const pieces = rated.flatMap((one) => one.pieces);
  const bareJoints = separator ? jointsOf(split).filter((isParted) => !isParted).length : 0;
  const bits = rated.reduce((sum, one) => sum + one.bits, bareJoints * DETOUR_BITS);
  if (!list || words.length === 0) return { bits, pieces };

  const follower = separator.charAt(0) || (symbols.length >= words.length ? PUNCTUATION : '');
  const drawn = wordBits(words, list, { follower, isBare: separator !== '' && rest.length === 0 });
  return { bits: bits + drawn.bits, pieces, list: list.id, lengthBits: drawn.lengthBits };
}
