import {
  ALPHANUMERIC,
  type CharSet,
  DIGITS,
  intersect,
  LETTERS,
  overlaps,
  PRINTABLE,
  PUNCTUATION,
  SPECIAL,
  union,
  without,
} from '../../charset';
import type { Read } from './passage';

/** One thing that a sentence says of the characters that are taken. */
export type Narrowing = { sentence: string } & (
  | {
      /** `allowed` names letters or digits, `only` shuts the others out, and `symbols` is a closed list of symbols. */
      kind: 'allowed' | 'only' | 'symbols' | 'forbidden';
      chars: CharSet;
    }
  | { kind: 'noSymbols' | 'anySymbols' | 'asciiOnly'; chars?: undefined }
);

export function charsOfKind(narrowings: Narrowing[], ...kinds: Narrowing['kind'][]): CharSet {
  return union(...narrowings.map(({ kind, chars = '' }) => (kinds.includes(kind) ? chars : '')));
}

/** The characters that a text allows and forbids. What it demands is allowed, whatever else it says. */
export function alphabetOf(narrowings: Narrowing[], demanded: CharSet[]): Read[] {
  const says = (kind: Narrowing['kind']): boolean => narrowings.some((one) => one.kind === kind);
  const [named, only] = [charsOfKind(narrowings, 'allowed', 'only'), charsOfKind(narrowings, 'only')];
  // "May contain letters and digits" may or may not shut symbols out. Leaving them out is safe either way.
  const omitsSymbols = says('noSymbols') || only !== '' || (overlaps(LETTERS, named) && overlaps(DIGITS, named));
  const isShut = omitsSymbols && !says('anySymbols') && !overlaps(PUNCTUATION, union(...demanded));
  const symbols = says('symbols') ? charsOfKind(narrowings, 'symbols') : isShut ? '' : SPECIAL;
  // "Lower-case letters only" is not widened by "at least one letter".
  const others = only
    ? intersect(ALPHANUMERIC, union(named, ...demanded.filter((chars) => !overlaps(chars, only))))
    : ALPHANUMERIC;

  const sentences = new Set(
    narrowings.flatMap(({ kind, sentence }) => (kind === 'forbidden' || kind === 'anySymbols' ? [] : sentence)),
  );
  const isNarrow = (others + symbols).length < PRINTABLE.length || says('asciiOnly');
  const allowed: Read = { kind: 'allowed', chars: others + symbols, sentence: [...sentences].slice(0, 3).join(' ') };
  const forbidden = narrowings.flatMap(({ kind, chars, sentence }): Read[] => {
    const left = kind === 'forbidden' ? without(chars, intersect(ALPHANUMERIC, union(...demanded))) : '';
    return left ? [{ kind: 'forbidden', chars: left, sentence }] : [];
  });
  return isNarrow ? [allowed, ...forbidden] : forbidden;
}
