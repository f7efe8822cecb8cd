import {
  COMMON_SYMBOLS,
  DIGITS,
  intersect,
  isSubset,
  LOOK_ALIKES,
  LOWER,
  overlaps,
  PUNCTUATION,
  UPPER,
  without,
} from '../rules/charset';
import { countSurprise, type LetterOdds } from './human-text';
import type { Patterns } from './patterns';
import type { Piece, Rating } from './rating';

/** A narrower pool is believed where it makes the text this many bits likelier. */
const NARROWER_BITS = 4;
const HEX = ['0123456789abcdef', '0123456789ABCDEF'];
/** Random text gains evidence with each character, so more is asked of a long one, which may be in a strange language. */
const EVIDENCE_BITS = { least: 3, perCharacter: 0.7, freeCharacters: 13.5 };
/** Digits have no spelling to judge by. A telephone number or two dates have at most this many. */
const LONGEST_HUMAN_NUMBER = 15;

/** What it takes to guess where a pattern is, and of which kind. */
const PLACING_BITS = 6;
/** Patterns that explain more of the bits than this are no accident. */
const MOST_EXPLAINED = 0.36;
/** Known to others, however odd they look: a mail address, a web address, a telephone number, and pi. */
const PUBLIC = [/^[\w.+-]+@[a-z\d.-]+\.[a-z]{2,}/, /^(https?:\/\/|www\.)/, /^\+[\d()/-]+$/, /^3\.?14159/];

/** The bits of one character, by the pool that explains the text best. */
function countPool(text: string): number {
  const plain = [LOWER, UPPER, DIGITS].filter((members) => overlaps(members, text)).join('');
  const symbols = intersect(PUNCTUATION, text);
  const pools = [
    { chars: plain + (symbols && PUNCTUATION), bits: 0 },
    { chars: plain + (symbols && COMMON_SYMBOLS), bits: NARROWER_BITS },
    { chars: plain + symbols, bits: symbols.length * NARROWER_BITS },
    ...HEX.map((chars) => ({ chars, bits: NARROWER_BITS })),
  ]
    .flatMap((pool) => [pool, { chars: without(pool.chars, LOOK_ALIKES), bits: pool.bits || NARROWER_BITS }])
    .filter(({ chars }) => isSubset(text, chars))
    .map(({ chars, bits }) => ({ size: chars.length, cost: bits + text.length * Math.log2(chars.length) }));
  return Math.log2(pools.sort((a, b) => a.cost - b.cost)[0]?.size ?? 1);
}

/** By how many bits the text is likelier from chance than from a person. */
export function weighChance(text: string, letterOdds: LetterOdds): number {
  return /^[!-~]+$/.test(text) ? countSurprise(text, letterOdds) - text.length * countPool(text) : -Infinity;
}

function looksRandom(text: string, letterOdds: LetterOdds): boolean {
  if (PUBLIC.some((shape) => shape.test(text))) return false;
  if (/^\d+$/.test(text)) return text.length > LONGEST_HUMAN_NUMBER;
  const { least, perCharacter, freeCharacters } = EVIDENCE_BITS;
  const byLength = perCharacter * (text.length - freeCharacters);
  // Letters of one case give the least evidence, and cannot spare the minimum.
  const isOneCase = byLength > 0 && /^([a-z]+|[A-Z]+)$/.test(text);
  return weighChance(text, letterOdds) >= (isOneCase ? byLength : Math.max(least, byLength));
}

/** The text as random characters, less the patterns in it. Undefined where a person may have written it. */
export function rateCharacters(
  text: string,
  patterns: Patterns,
  letterOdds: LetterOdds,
): (Rating & { bits: number }) | undefined {
  if (!looksRandom(text, letterOdds)) return undefined;
  const each = countPool(text);
  const pieces: Piece[] = [];
  let [bits, explained] = [0, 0];
  for (const piece of patterns.pieces) {
    const asRandom = piece.text.length * each;
    const asPattern = piece.reason === 'unexplained' || piece.reason === 'separator' ? asRandom : piece.bits;
    pieces.push({ text: piece.text, reason: asPattern + PLACING_BITS < asRandom ? piece.reason : 'random' });
    bits += Math.min(asRandom, asPattern + PLACING_BITS);
    explained += asRandom - asPattern;
  }
  return explained < text.length * each * MOST_EXPLAINED ? { kind: 'characters', bits, pieces } : undefined;
}
