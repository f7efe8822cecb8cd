import { type CharSet, DIGITS, LETTERS, LOWER, overlaps, PUNCTUATION, UPPER, union } from '../../charset';
import type { Read } from './passage';
import type { Sentence } from './sentences';
import { CLASSES, charsIn, is, mentions, type Quantity, type Token } from './words/token';

/** A larger number beside a class is a length, or part of an example. */
const MOST_OF_A_CLASS = 6;
const FOUR_CLASSES = [LOWER, UPPER, DIGITS, PUNCTUATION];

interface Pool {
  count: number;
  classes: CharSet[];
  sentence: string;
}

/** The classes that a text demands, each by itself or as "3 of these". */
export class Demanded {
  readonly #required = new Map<CharSet, { count: number; sentence: string }>();
  readonly #pools: Pool[] = [];
  /** The "3 of these" that the next lines add to. */
  #open: Pool | undefined;
  #sentence = '';
  /** "Two of each". */
  #each: Quantity | undefined;

  get sets(): CharSet[] {
    return [...this.#required.keys(), ...this.#pools.flatMap(classesOf)];
  }

  require(chars: CharSet, count: number, sentence = this.#sentence): void {
    if (count > (this.#required.get(chars)?.count ?? 0)) this.#required.set(chars, { count, sentence });
  }

  endPassage(): void {
    this.#open = undefined;
  }

  startSentence({ text, tokens, clauses }: Sentence): void {
    this.#sentence = text;
    const quantities = tokens.flatMap(({ quantity }) => quantity ?? []);
    // "Two of the characters must be digits" counts a class, and offers no choice of classes.
    const countsOne =
      tokens.filter(charsIn).length === 1 && mentions(tokens, 'pool') && !mentions(tokens, 'colon', 'unknown');
    this.#each =
      countsOne || mentions(tokens, 'each') ? quantities.find(({ value }) => value <= MOST_OF_A_CLASS) : undefined;
    // The list under "three of these" ends with the first line that stands on its own.
    const { classes = [], count = 0 } = this.#open ?? {};
    const standsAlone = !tokens.some(charsIn) || mentions(tokens, 'password') || classes.length >= FOUR_CLASSES.length;
    if (classes.length > count && standsAlone) this.#open = undefined;

    const own = clauses.flatMap(({ parts, mood }) => (mood === 'optional' ? [] : parts.flatMap((part) => part.tokens)));
    const counts = own.flatMap((token) => (is(token, 'pool') ? (token.quantity?.value ?? []) : []));
    if (counts.length === 0 || this.#each) return;
    if (this.#open?.classes.length !== 0) {
      this.#open = { count: Infinity, classes: [], sentence: text };
      this.#pools.push(this.#open);
    }
    // Of "3 of these 4", in one sentence or in two, the smaller number is the demand.
    this.#open.count = Math.min(this.#open.count, ...counts);
  }

  /** The classes of one part: each by itself, or one of them where "or" joins them. `listed` are the symbols that it names. */
  add(tokens: Token[], listed: CharSet, negated = false): void {
    const nouns = tokens.filter((token) => is(token, ...CLASSES) && !is(token, 'space'));
    // A list stands for "a symbol" where that word is missing: "one of ! # $".
    const standIn = listed && !mentions(nouns, 'symbol') ? tokens.filter((token) => is(token, 'list')).slice(0, 1) : [];
    const wanted = [...nouns, ...standIn].flatMap((token) =>
      wantedBy(token, token.quantity ?? this.#each, listed, negated),
    );
    const [pool, [first]] = [this.#open, wanted];
    if (first && !pool && !this.#each && mentions(tokens.slice(1), 'or')) {
      this.require(union(...wanted.map(({ chars }) => chars)), first.count);
      return;
    }
    for (const { chars, count } of wanted) {
      if (pool && !pool.classes.some((other) => overlaps(other, chars))) pool.classes.push(chars);
      if (!pool || count > 1) this.require(chars, count);
    }
  }

  constraints(): Read[] {
    const required = [...this.#required].map(([chars, rest]): Read => ({ kind: 'required', chars, ...rest }));
    const pools = this.#pools.map((pool): Read => {
      const classes = classesOf(pool);
      return { kind: 'someOf', classes, count: Math.min(pool.count, classes.length), sentence: pool.sentence };
    });
    return [...required, ...pools];
  }
}

const classesOf = ({ classes, count }: Pool): CharSet[] => (classes.length >= count ? classes : FOUR_CLASSES);

function wantedBy(
  noun: Token,
  quantity: Quantity | undefined,
  listed: CharSet,
  negated: boolean,
): { chars: CharSet; count: number }[] {
  const { value = 1, comparison } = quantity ?? {};
  // "At most two digits" asks for none.
  const isCeiling = negated ? comparison === 'moreThan' || comparison === 'orMore' : comparison === 'orFewer';
  if (comparison === 'atMost' || isCeiling || value === 0) return [];
  const halves = is(noun, 'bothCases')
    ? [LOWER, UPPER]
    : is(noun, 'alphanumeric') && !quantity
      ? [LETTERS, DIGITS]
      : [];
  if (halves.length > 0) return halves.map((chars) => ({ chars, count: 1 }));
  const count = value <= MOST_OF_A_CLASS ? value + Number(comparison === 'moreThan') : 1;
  return [{ chars: is(noun, 'symbol', 'list') ? listed || PUNCTUATION : charsIn(noun), count }];
}
