import {
  ALPHANUMERIC,
  type CharSet,
  DIGITS,
  intersect,
  isSubset,
  LETTERS,
  overlaps,
  PUNCTUATION,
  union,
  without,
} from '../../charset';
import { alphabetOf, charsOfKind, type Narrowing } from './alphabet';
import { type Clause, isBan, isReport } from './clauses';
import { Demanded } from './demanded';
import type { Read } from './passage';
import type { Sentence } from './sentences';
import { CLASSES, charsIn, is, type Kind, MODALS, mentions, type Token } from './words/token';

const VERDICTS: Kind[] = ['must', 'may', 'permitted', 'refused', 'colon'];

/** A clause, with the classes and lists that it names, and those that it excepts. */
interface Naming extends Clause {
  named: Token[];
  excepted: Token[];
  /** It has no unknown word, which might name a further class. */
  isPlain: boolean;
  isComplaint?: boolean;
}

/** What a text's clauses say about classes. They qualify one another, so nothing is decided until all are in. */
export class ClassTally {
  readonly demanded = new Demanded();
  readonly #narrowings: Narrowing[] = [];
  #sentence = '';

  get mentionsLetters(): boolean {
    return overlaps(
      LETTERS + PUNCTUATION,
      union(charsOfKind(this.#narrowings, 'allowed', 'only'), ...this.demanded.sets),
    );
  }

  get digitsOnly(): boolean {
    return charsOfKind(this.#narrowings, 'only') === DIGITS && !this.mentionsLetters;
  }

  allowOnlyDigits(sentence: string): void {
    this.#narrowings.push({ kind: 'only', chars: DIGITS, sentence });
  }

  constraints(): Read[] {
    return [...this.demanded.constraints(), ...alphabetOf(this.#narrowings, this.demanded.sets)];
  }

  /** Takes in the clauses of one sentence. Returns false where one of them names a class to no clear purpose. */
  add(sentence: Sentence, numeric: boolean): boolean {
    this.#sentence = sentence.text;
    this.demanded.startSentence(sentence);
    const understood = sentence.clauses.map((clause) => {
      const excepted = exceptedIn(
        clause.parts.flatMap(({ tokens }) => tokens),
        sentence.verbLast,
      );
      const parts = clause.parts.map(({ tokens }) => ({ tokens: tokens.filter((token) => !excepted.includes(token)) }));
      const named = parts.flatMap(({ tokens }) => tokens).filter(charsOrList);
      const isPlain = numeric || !clause.parts.some(({ tokens }) => mentions(tokens, 'unknown'));
      return this.#addClause(
        { ...clause, parts, named, excepted, isPlain, isComplaint: sentence.isComplaint },
        sentence.isForeign,
      );
    });
    return understood.every(Boolean);
  }

  #addClause(clause: Naming, isForeign: boolean): boolean {
    const { mood, named, excepted } = clause;
    const says = mentions.bind(undefined, clause.tokens);
    if (says('ascii') && (isBan(mood) || says('only')) && !isForeign) this.#note('asciiOnly');
    if (named.length + excepted.length === 0) return true;
    // "Just add a digit" says how little is asked, and shuts no class out.
    const only = says('only') && !(named.length > 0 && named.every(({ quantity }) => quantity));
    // "This password consists only of digits" demands nothing, and must not be taken for a PIN.
    const describes = says('password') && !says(...MODALS, 'colon', 'pause', 'size') && !is(clause.tokens[0], 'has');
    const complains = isReport(clause.tokens) || describes;
    if (only && (isBan(mood) || (complains && !isSubset(ALPHANUMERIC, charsOf(named))))) {
      // "Not only digits" and "is entirely numeric" ask for something else.
      for (const group of says('or') ? named.map((token) => [token]) : [named]) {
        const others = without(ALPHANUMERIC, charsOf(group));
        if (others && others !== ALPHANUMERIC) this.demanded.require(others, 1);
      }
      return true;
    }
    // In a refusal, "contains symbols" is what is wrong with it.
    const objects =
      clause.isComplaint &&
      mood === 'required' &&
      isReport(clause.tokens) &&
      !says('missing', 'only') &&
      named.every((token) => is(token, 'symbol', 'list', 'space') && !token.quantity);
    if (objects) return this.#ban({ ...clause, mood: 'forbidden' });
    // Words that are mostly unknown may be in another language, where the known ones mean something else.
    if (isBan(mood)) return !(isForeign && mentions(named, ...CLASSES)) && this.#ban(clause);
    this.#note('forbidden', possibly(excepted));
    const narrows = only && !says('missing');
    if (mood === 'required' && (!narrows || named.some(({ quantity }) => quantity))) this.#require(clause, isForeign);
    return (mood === 'required' && !narrows) || (!isForeign && this.#allow(clause, narrows));
  }

  #require({ tokens, parts, named, isPlain }: Naming, isForeign: boolean): void {
    const says = mentions.bind(undefined, tokens);
    const isCounted = named.some(({ quantity }) => quantity);
    // A run of symbols with no word that asks for it may be mere decoration.
    // Nor is "dot" or "dash" the name of a symbol in every sentence.
    const isDoubtful = isForeign || (!isPlain && named.every(({ text }) => /\p{L}/u.test(text)));
    if (!says(...CLASSES) && (isDoubtful || !(isCounted || says('must', 'needed', 'has', 'following', 'pool', 'size'))))
      return;
    // "Contains spaces" can only be a complaint.
    if (isReport(tokens) && mentions(named, 'space')) this.#note('forbidden', ' ');
    for (const part of parts) this.demanded.add(part.tokens, this.#noteList(part.tokens));
    // "8 to 16 alphanumeric characters" may or may not shut symbols out. Leaving them out is safe either way.
    const isWhole =
      mentions(named, 'alphanumeric') || (says('consists') && isSubset(`a${DIGITS}`, charsOf(named).toLowerCase()));
    if (isWhole && !isCounted && !isForeign && !says('missing')) this.#note('noSymbols');
  }

  #allow({ named, mood, isPlain }: Naming, only: boolean): boolean {
    const chars = intersect(ALPHANUMERIC, charsOf(named));
    const listed = this.#noteList(named);
    if (mentions(named, 'symbol', 'list')) this.#note('anySymbols');
    const isProven = isPlain || isSubset(ALPHANUMERIC, chars);
    if (mood !== 'optional') this.#note(only && isProven ? 'only' : 'allowed', chars);
    return !only || !chars || isProven || listed !== '';
  }

  #ban(clause: Naming): boolean {
    const { mood, tokens, excepted, isPlain } = clause;
    // "No fewer than 2 digits" and "no more than 2 digits" ban no digit.
    const named = clause.named.filter((token) => !token.quantity?.comparison);
    for (const token of clause.named) if (!named.includes(token)) this.demanded.add([token], '', true);
    // "Nothing other than letters and digits".
    if (excepted.length > 0) this.#allow({ ...clause, named: excepted }, named.length === 0);
    this.#note('forbidden', possibly(named));
    const nouns = named.filter((token) => !is(token, 'list', 'space'));
    if (mood === 'lacking') {
      // "Has no digit" is a complaint, since few sites refuse digits. "Has no symbols" may as well be a rule.
      const missed = nouns.filter((token) => clause.isComplaint || token.quantity || !is(token, 'symbol'));
      for (const token of missed) this.demanded.add([token], '');
      return missed.length === nouns.length;
    }
    // Strength meters say that a password can do "without symbols, digits or capitals". Only a verdict bans all three.
    const leavesLower = mentions(nouns, 'symbol') && mentions(nouns, 'digit') && mentions(nouns, 'upper');
    if (leavesLower && !mentions(tokens, ...VERDICTS)) return false;
    // "These symbols: & #" and "the @ symbol" ban only those, while "symbols (& #)" may be giving examples.
    const namesThem = tokens.some(({ list, text }, at) => {
      const isBeside = !/^[(:]/.test(text) && (is(tokens[at - 1], 'symbol') || is(tokens[at + 1], 'symbol'));
      return list && !list.open && !/\p{L}/u.test(text) && (isBeside || mentions(tokens, 'following'));
    });
    if (mentions(nouns, 'symbol') && !namesThem) this.#note('noSymbols');
    // Few sites refuse digits or capitals, so only the plainest wording is believed.
    const rare = nouns.filter((token) => is(token, 'digit', 'upper'));
    // A bare "no capital" is more often a complaint.
    const lead = tokens.slice(0, tokens.indexOf(rare[0] as Token));
    const isBelieved = isPlain && (mentions(tokens, ...VERDICTS) || mentions(lead, 'has', 'without'));
    if (isBelieved) this.#note('forbidden', charsOf(rare));
    return isBelieved || rare.length === 0;
  }

  /** The symbols that some tokens list. Unless they are examples, they are taken to be the only ones. */
  #noteList(tokens: Token[]): CharSet {
    const listed = union(...tokens.map(({ list }) => list?.surely ?? ''));
    if (!tokens.some(({ list }) => list?.open)) this.#note('symbols', listed);
    return listed;
  }

  #note(kind: Narrowing['kind'], chars?: CharSet): void {
    if (chars !== '') this.#narrowings.push({ kind, chars, sentence: this.#sentence } as Narrowing);
  }
}

const charsOrList = (token: Token): boolean => is(token, ...CLASSES, 'list');
const charsOf = (tokens: Token[]): CharSet => union(...tokens.map(charsIn));

/** The classes and lists that "except" takes out. Some languages put them before that word. */
function exceptedIn(tokens: Token[], verbLast: boolean): Token[] {
  const at = tokens.findIndex((token) => is(token, 'except'));
  if (at === -1) return [];
  // A class with a count of its own is a new demand: "a symbol except @, and 2 digits".
  const end = tokens.findIndex(
    (token, place) => place > at + 2 && token.quantity !== undefined && !is(token, 'list', 'space'),
  );
  const [before, after] = [
    tokens.slice(0, at).filter(charsOrList),
    tokens.slice(at, end === -1 ? undefined : end).filter(charsOrList),
  ];
  if (
    before.length === 0 ||
    (after.length > 0 && !verbLast && !(is(before.at(-1), 'list') && !mentions(after, 'list', 'space')))
  )
    return after;
  const spelt = before.filter((token) => is(token, 'list', 'space'));
  return is(before.at(-1), 'list', 'space') && !mentions(before, 'letter', 'digit', 'alphanumeric') ? spelt : before;
}

/** The symbols and spaces that tokens may name. */
function possibly(tokens: Token[]): CharSet {
  return union(...tokens.map((token) => token.list?.possibly ?? (is(token, 'space') ? ' ' : '')));
}
