import {
  ALPHANUMERIC,
  type CharSet,
  DIGITS,
  intersect,
  isSubset,
  LETTERS,
  LOWER,
  overlaps,
  PRINTABLE,
  PUNCTUATION,
  SPECIAL,
  UPPER,
  union,
  without,
} from '../../charset';
import type { Constraint } from '../../rule';
import { charsIn } from './classes';
import type { Clause } from './clauses';
import { is, mentions, type Token } from './tokens';
import { findPoolCounter, wantedIn } from './wanted';

/** What a page's clauses say about classes. They qualify one another, so nothing is decided until all are in. */
export class Tally {
  readonly #required = new Map<CharSet, number>();
  readonly #pools: { count: number; classes: CharSet[] }[] = [];
  #poolOpen = false;
  #forbidden = '';
  /** Symbols as a whole are refused, unless some turn out to be demanded or listed. */
  #noSymbols = false;
  #symbolsWelcome = false;
  /** A closed list of symbols. */
  #symbols: CharSet | undefined;
  /** The letters and digits named in an "only". */
  #only = '';
  #asciiOnly = false;

  get mentionsLetters(): boolean {
    return this.#pools.length > 0 || overlaps(LETTERS + PUNCTUATION, union(this.#only, ...this.#required.keys()));
  }

  get digitsOnly(): boolean {
    return this.#only === DIGITS && !this.mentionsLetters;
  }

  allowOnly(chars: CharSet): void {
    this.#only = union(this.#only, chars);
  }

  endPassage(): void {
    this.#poolOpen = false;
  }

  add(clauses: Clause[]): void {
    const tokens = clauses.flatMap((clause) => clause.tokens);
    const pool = this.#poolOpen ? this.#pools.at(-1) : undefined;
    // The list under "three of these" ends with the first line that stands on its own.
    if (
      pool &&
      pool.classes.length > pool.count &&
      (!tokens.some(charsIn) || mentions(tokens, 'password') || pool.classes.length >= 4)
    ) {
      this.#poolOpen = false;
    }
    for (const clause of clauses) {
      if (clause.mood === 'required') this.#require(clause.tokens);
      else if (clause.mood === 'allowed') this.#allow(clause);
      else this.#forbid(clause);
    }
  }

  #require(all: Token[]): void {
    const [tokens, excepted] = splitAtExcept(all);
    this.#forbidden += possibly(excepted);
    const count = tokens[findPoolCounter(tokens)]?.value;
    if (count) this.#pools.push({ count, classes: [] });
    // A bare run of symbols may be mere decoration.
    const isBare = tokens.every((token) => is(token, 'list', 'word', 'pause', 'and', 'or', 'colon', 'password', 'to'));
    const wanted = wantedIn(tokens, isBare ? '' : this.#noteList(tokens), this.#poolOpen);
    this.#poolOpen ||= count !== undefined;

    for (const { chars, count, pooled } of wanted) {
      const pool = pooled ? this.#pools.at(-1) : undefined;
      if (pool && !pool.classes.some((other) => overlaps(other, chars))) pool.classes.push(chars);
      if (!pool || count > 1) this.#required.set(chars, Math.max(count, this.#required.get(chars) ?? 0));
    }
    const named = union(...wanted.map(({ chars }) => chars));
    this.#symbolsWelcome ||= overlaps(PUNCTUATION, named);
    // "8 to 16 alphanumeric characters" may or may not shut symbols out. Leaving them out is safe either way.
    const consists =
      mentions(tokens, 'consists') &&
      !tokens.some(({ value }) => value === 1) &&
      overlaps(LETTERS, named) &&
      overlaps(DIGITS, named);
    this.#noSymbols ||= mentions(tokens, 'alphanumeric') || consists;
  }

  #allow({ tokens: all, only }: Clause): void {
    const [tokens, excepted] = splitAtExcept(all);
    this.#forbidden += possibly(excepted);
    const named = union(...tokens.map(charsIn));
    const listed = this.#noteList(tokens);
    this.#asciiOnly ||= only && mentions(tokens, 'ascii');
    this.#symbolsWelcome ||= mentions(tokens, 'symbol') || listed !== '';
    this.#noSymbols ||= overlaps(LETTERS, named) && overlaps(DIGITS, named);
    if (only) this.allowOnly(intersect(ALPHANUMERIC, named));
  }

  #forbid({ tokens: all, only }: Clause): void {
    const [tokens, excepted] = splitAtExcept(all);
    const named = union(...tokens.map(charsIn));
    if (only) {
      // "Not only digits" asks for something else.
      if (overlaps(ALPHANUMERIC, named) && !isSubset(ALPHANUMERIC, named))
        this.#required.set(without(ALPHANUMERIC, named), 1);
      return;
    }
    // "Nothing other than letters and digits".
    if (excepted.some(charsIn)) this.#allow({ mood: 'allowed', only: !named, tokens: excepted });
    const listed = possibly(tokens);
    this.#forbidden += listed;
    this.#asciiOnly ||= mentions(tokens, 'ascii');
    const namesThem = listed && !mentions(tokens, 'example');
    this.#noSymbols ||= mentions(tokens, 'symbol') && !(namesThem && mentions(tokens, 'following'));
    if (named.includes(' ')) this.#forbidden += ' ';
    // Few sites refuse digits or capitals, so only the plainest wording is believed.
    const plain =
      tokens.filter((token) => is(token, 'word')).length <= 2 && !mentions(tokens, 'number', 'otherField', 'pause');
    if (plain) this.#forbidden += union(...tokens.filter((token) => is(token, 'digit', 'upper')).map(charsIn));
  }

  /** The symbols that a clause lists. Unless they are examples, they are taken to be the only ones. */
  #noteList(tokens: Token[]): CharSet {
    const listed = union(...tokens.map(({ list }) => list?.surely ?? ''));
    const examples = tokens.some((token) => is(token, 'example') || token.list?.open);
    if (listed && !examples) this.#symbols = union(this.#symbols ?? '', listed);
    return listed;
  }

  constraints(): Constraint[] {
    const required = [...this.#required].map(([chars, count]): Constraint => ({ kind: 'required', chars, count }));
    const pools = this.#pools.map(({ count, classes }): Constraint => {
      const among = classes.length >= 2 ? classes : [LOWER, UPPER, DIGITS, PUNCTUATION];
      return { kind: 'someOf', classes: among, count: Math.min(count, among.length) };
    });
    const demanded = union(...this.#required.keys(), ...this.#pools.flatMap(({ classes }) => classes));
    const shut = (this.#noSymbols || this.#only !== '') && !this.#symbolsWelcome;
    const symbols = this.#symbols ?? (shut ? '' : SPECIAL);
    // "Lower-case letters only" is not widened by "at least one letter".
    const needed = [...this.#required.keys()].filter((chars) => !overlaps(chars, this.#only));
    const others = this.#only
      ? intersect(ALPHANUMERIC, union(this.#only, ...needed, this.#pools.length > 0 ? ALPHANUMERIC : ''))
      : ALPHANUMERIC;
    const allowed = others + symbols;
    const forbidden = without(union(this.#forbidden), intersect(ALPHANUMERIC, demanded));

    const constraints = [...required, ...pools];
    if (allowed.length < PRINTABLE.length || this.#asciiOnly) constraints.push({ kind: 'allowed', chars: allowed });
    if (forbidden) constraints.push({ kind: 'forbidden', chars: forbidden });
    return constraints;
  }
}

function splitAtExcept(tokens: Token[]): [Token[], Token[]] {
  const at = tokens.findIndex((token) => is(token, 'except'));
  if (at === -1) return [tokens, []];
  // Japanese puts the exception first.
  if (!tokens.slice(at).some(charsIn) && is(tokens[at - 1], 'list'))
    return [tokens.toSpliced(at - 1, 1), tokens.slice(at - 1, at)];
  return [tokens.slice(0, at), tokens.slice(at + 1)];
}

function possibly(tokens: Token[]): CharSet {
  return union(...tokens.map((token) => token.list?.possibly ?? (is(token, 'space') ? ' ' : '')));
}
