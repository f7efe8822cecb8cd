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
} from '../charset';
import type { Constraint } from '../rule';
import { charsIn } from './classes';
import type { Clause } from './clauses';
import { is, type Token } from './tokens';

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
      (!tokens.some(charsIn) || tokens.some((token) => is(token, 'password')) || pool.classes.length >= 4)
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
    const counter = tokens.findIndex((token, place) => opensPool(token, tokens.slice(place + 1)));
    const poolsFrom =
      counter === -1
        ? this.#poolOpen
          ? 0
          : Infinity
        : tokens.slice(counter).some(charsIn) || is(tokens.at(-1), 'colon')
          ? counter
          : 0;
    if (counter !== -1) {
      this.#pools.push({ count: tokens[counter]?.value as number, classes: [] });
      this.#poolOpen = true;
    }

    // A bare run of symbols may be mere decoration.
    const listed = tokens.every((token) => is(token, 'list', 'word', 'pause', 'and', 'or', 'colon', 'password', 'to'))
      ? ''
      : this.#noteList(tokens);
    const speaksOfSymbols = tokens.some((token) => is(token, 'symbol'));
    const demandsList = tokens.some(
      (token) => is(token, 'must', 'min', 'number', 'following') || charsIn(token) === DIGITS,
    );
    const hasEach = tokens.some((token) => is(token, 'each'));
    let previous: { chars: CharSet; place: number } | undefined;
    const demands: { chars: CharSet; count: number; place: number }[] = [];
    tokens.forEach((token, place) => {
      const isFirstList =
        is(token, 'list') && !speaksOfSymbols && demandsList && !demands.some(({ chars }) => chars === listed);
      const chars =
        is(token, 'symbol') || isFirstList ? listed || PUNCTUATION : is(token, 'list', 'space') ? '' : charsIn(token);
      const lead = tokens.slice((previous?.place ?? -1) + 1, place);
      if (!chars || lead.some((word) => is(word, 'max')) || (is(token, 'symbol') && is(lead.at(-1), 'different')))
        return;
      const last = demands.at(-1);
      const counted = lead.findLast((word) => is(word, 'number', 'pause', 'and'))?.value ?? countAfter(tokens, place);
      const count =
        counted <= 6 &&
        !(counter !== -1 && lead.includes(tokens[counter] as Token)) &&
        !lead.some((word) => is(word, 'kinds') && place >= poolsFrom)
          ? counted
          : 1;
      previous = { chars, place };
      if (last && !hasEach && place < poolsFrom && lead.some((word) => is(word, 'or')))
        last.chars = union(last.chars, chars);
      else if (is(token, 'bothCases'))
        demands.push({ chars: LOWER, count: 1, place }, { chars: UPPER, count: 1, place });
      else if (is(token, 'alphanumeric'))
        demands.push({ chars: LETTERS, count: 1, place }, { chars: DIGITS, count: 1, place });
      else demands.push({ chars, count, place });
    });

    for (const { chars, count, place } of demands) {
      const pool = place >= poolsFrom ? this.#pools.at(-1) : undefined;
      if (pool && !pool.classes.some((other) => overlaps(other, chars))) pool.classes.push(chars);
      if (!pool || count > 1) this.#required.set(chars, Math.max(count, this.#required.get(chars) ?? 0));
    }
    const named = union(...demands.map(({ chars }) => chars));
    this.#symbolsWelcome ||= overlaps(PUNCTUATION, named);
    // "8 to 16 alphanumeric characters" may or may not shut symbols out. Leaving them out is safe either way.
    const has = (...kinds: Token['kind'][]): boolean => tokens.some((token) => is(token, ...kinds));
    const consists =
      has('consists') &&
      !tokens.some(({ value }) => value === 1) &&
      overlaps(LETTERS, named) &&
      overlaps(DIGITS, named);
    this.#noSymbols ||= has('alphanumeric') || consists;
  }

  #allow({ tokens: all, only }: Clause): void {
    const [tokens, excepted] = splitAtExcept(all);
    this.#forbidden += possibly(excepted);
    const named = union(...tokens.map(charsIn));
    const listed = this.#noteList(tokens);
    this.#asciiOnly ||= only && tokens.some((token) => is(token, 'ascii'));
    this.#symbolsWelcome ||= tokens.some((token) => is(token, 'symbol')) || listed !== '';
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
    this.#asciiOnly ||= tokens.some((token) => is(token, 'ascii'));
    const namesThem = listed && !tokens.some((token) => is(token, 'example'));
    this.#noSymbols ||=
      tokens.some((token) => is(token, 'symbol')) && !(namesThem && tokens.some((token) => is(token, 'following')));
    if (named.includes(' ')) this.#forbidden += ' ';
    // Few sites refuse digits or capitals, so only the plainest wording is believed.
    const plain =
      tokens.filter((token) => is(token, 'word')).length <= 2 &&
      !tokens.some((token) => is(token, 'number', 'otherField', 'pause'));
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

/** "3 of the following" or "two kinds", but not "2 of these symbols". */
function opensPool({ value = 0 }: Token, after: Token[]): boolean {
  const link = after.slice(0, 3).findIndex((token) => is(token, 'kinds'));
  if (value < 2 || value > 5 || link === -1 || after.slice(0, link).some(charsIn)) return false;
  const classes = after.filter(charsIn);
  return classes.length === 0 || !classes.every((token) => is(token, 'symbol', 'list'));
}

/** Japanese counts after the noun: 数字を2文字以上. */
function countAfter(tokens: Token[], place: number): number {
  const at = [place + 1, place + 2].find((other) => is(tokens[other], 'number'));
  return at !== undefined && is(tokens[at + 2], 'orMore') && is(tokens[at + 1], 'unit', 'word')
    ? (tokens[at]?.value ?? 1)
    : 1;
}
