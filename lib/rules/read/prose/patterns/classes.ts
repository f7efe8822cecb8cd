import {
  ALPHANUMERIC,
  type CharSet,
  DIGITS,
  intersect,
  LETTERS,
  LOWER,
  PUNCTUATION,
  UPPER,
  union,
  without,
} from '../../../charset';
import { type Finding, type Pattern, quote, type Reading } from '../match';
import { CLASSES, charsIn, is, mentions, select, type Token } from '../words/token';

/** A larger number beside a class is a length, or part of an example. */
const MOST_OF_A_CLASS = 8;

const chars = (tokens: Token[]): CharSet => union(...tokens.map(charsIn));
const surely = (tokens: Token[]): CharSet => union(...tokens.map(({ list }) => list?.surely ?? ''));
const possibly = (tokens: Token[]): CharSet =>
  union(...tokens.map((token) => token.list?.possibly ?? (is(token, 'space') ? ' ' : '')));

/** A list stands for "a symbol" where that word is missing: "one of ! # $". */
function want(tokens: Token[], isChoice: boolean): Finding {
  const list = mentions(tokens, 'symbol') ? undefined : tokens.find((token) => token.list?.surely);
  const nouns = tokens.filter((token) => token === list || (is(token, ...CLASSES) && !is(token, 'space')));
  const classes = nouns.flatMap((noun) => {
    const { value = 1, comparison } = noun.quantity ?? {};
    if (is(noun, 'bothCases')) return [LOWER, UPPER].map((half) => ({ chars: half, count: 1 }));
    if (is(noun, 'alphanumeric') && !noun.quantity) return [LETTERS, DIGITS].map((half) => ({ chars: half, count: 1 }));
    const count = value <= MOST_OF_A_CLASS ? value + Number(comparison === 'moreThan') : 1;
    return { chars: is(noun, 'symbol', 'list') ? surely(tokens) || PUNCTUATION : charsIn(noun), count };
  });
  return { kind: 'wanted', classes: classes.filter(({ count }) => count > 0), isChoice };
}

const wanted: Reading = ({ parts, facts }) => [
  ...select(parts.flat(), 'pool').map(({ quantity }): Finding => ({ kind: 'pool', count: quantity?.value ?? 1 })),
  ...parts.map((tokens) => want(tokens, mentions(tokens.slice(1), 'or') && !facts.has('each'))),
];
const eachWanted: Reading = ({ named }) => [want(named, false)];
const othersWanted: Reading = ({ named, facts }) =>
  (facts.has('or') ? named.map(charsIn) : [chars(named)])
    .map((some) => without(ALPHANUMERIC, some))
    .flatMap((others) => (others === ALPHANUMERIC ? [] : { kind: 'required', chars: others, count: 1 }));

/** Unless they are examples, the symbols that are listed are taken to be the only ones. */
const closeList = (tokens: Token[]): Finding[] =>
  tokens.some(({ list }) => list?.open) ? [] : [{ kind: 'symbols', chars: surely(tokens) }];
const allow = (kind: 'named' | 'only', tokens: Token[]): Finding[] => [
  { kind, chars: intersect(ALPHANUMERIC, chars(tokens)) },
  ...closeList(tokens),
  ...(mentions(tokens, 'symbol', 'list') ? [{ kind: 'anySymbols' } as const] : []),
];
const listed: Reading = ({ parts }) => parts.flatMap(closeList);
const allowed: Reading = ({ named }) => allow('named', named);
const optional: Reading = (claim) => allowed(claim).slice(1);
const only: Reading = (claim) => [...allow('only', claim.named), ...(claim.facts.has('counted') ? wanted(claim) : [])];
const onlyExcepted: Reading = ({ excepted }) => allow('only', excepted);
const except: Reading = ({ excepted }) => [{ kind: 'forbidden', chars: possibly(excepted) }];
const ascii: Reading = ({ facts }) => (facts.has('ascii') ? [{ kind: 'asciiOnly' }] : []);
const noSymbols: Reading = () => [{ kind: 'noSymbols' }];
const uncounted: Reading = ({ named }) => [{ kind: 'uncounted', chars: possibly(named) }];
const banSymbols: Reading = (claim) => [
  { kind: 'forbidden', chars: possibly(claim.named) },
  ...(claim.facts.has('symbol') && !claim.facts.has('pointedAt') ? noSymbols(claim) : []),
  ...allow('named', claim.excepted),
];
const banClasses: Reading = ({ named }) => [
  { kind: 'forbidden', chars: chars(select(named, 'digit', 'upper', 'lower')) },
];
const atMost: Reading = (claim) => {
  const { named, quantity, facts } = claim;
  const count = (quantity?.upTo ?? quantity?.value ?? 0) - Number(facts.has('fewerThan') || facts.has('orMore'));
  return count > 0 ? [{ kind: 'atMost', chars: chars(named), count }] : [...banSymbols(claim), ...banClasses(claim)];
};

const MARKS = 'symbol|list|space';
const DEMAND = 'required class? list? excepted? pool? !shuts';

// biome-ignore format: one row a line
export const CHARACTERS: Pattern[] = [
  ['from so many to so many', 'count class|list range|exactly', [wanted, atMost], '1 to 3 digits → digit=1 most-digit=3'],
  ['at most so many', 'count class|list atMost|below optional?', [atMost], 'Up to 8 special characters → most-symbol=8'],
  ['not more than so many', 'count forbidden class|list above|atMost', [atMost], 'No more than two digits → most-digit=2'],
  ['not fewer than so many', 'count banned class|list', [wanted], 'No fewer than two digits → digit=2'],
  ['do not count', 'uncounted list|space symbol? banned?', [uncounted], "A symbol (hyphens don't count) → symbol=1"],

  ['not only', 'banned shuts class|list', [othersWanted], 'Cannot be entirely numeric → letter=1'],
  ['is only', 'only report|describes class !symbol !counted !allLettersAndDigits', [othersWanted], 'It is only digits → letter=1'],
  ['refused for its symbols', `complaint required report ${MARKS} !missing !only !counted`, [banSymbols], 'It contains symbols → only=alphanumeric'],
  ['a lack is refused', 'required without not|refused class', [eachWanted], 'Without a digit or a symbol it is refused → digit=1 symbol=1'],
  ['having none is refused', 'forbidden class <password <not >not >permitted !<may !<must', [eachWanted], 'A password that does not have a digit is not accepted → digit=1'],
  ['nothing but', 'banned excepted !foreign', [onlyExcepted], 'Nothing other than letters and digits → only=alphanumeric'],
  ['has none of these', 'lacking list|space symbol? excepted? !counted', [banSymbols], 'Does not contain < or > → no=<>'],
  ['has no digit', 'lacking class list? !symbol !foreign', [eachWanted, banSymbols], 'It has no capital → upper=1'],
  ['has no symbol', 'lacking class|list counted|complaint !foreign', [eachWanted], 'It does not contain a symbol → symbol=1'],
  ['not these', 'forbidden list', [banSymbols, ascii], 'Do not use ! or ? → no=!?'],
  ['no symbols', `forbidden ${MARKS} letter? excepted? !foreign`, [banSymbols, ascii], 'No symbols → only=alphanumeric', 'Not these symbols: & # → no=&#'],
  ['no accents', 'banned ascii letter? !foreign', [ascii], 'No accented letters → none'],
  ['only ASCII', 'shuts ascii !foreign', [ascii], 'ASCII only → none'],
  ['strong without them', 'forbidden without symbol digit upper !must !may !colon ...', [quote], 'Be strong without symbols, digits or capitals → unread'],
  // A bare "no capital" is more often a complaint.
  ['no capitals or digits', `forbidden upper|lower|digit must|may|permitted|refused|colon|<has|without|~size ${MARKS}? !report !unknown !>otherField`, [banSymbols, banClasses], 'All lowercase → no=upper'],
  ['no symbols, and more', `forbidden ${MARKS} class !foreign`, [banSymbols, quote], 'No spaces or odd digits → no=space unread'],

  ['only letters and digits', 'shuts allLettersAndDigits class list? excepted? pool? !foreign', [only, except, ascii], 'Kindly use letters, digits and _ only → only=_'],
  // An unknown word may name a further class.
  ['only these', 'shuts class|list excepted? pool? !unknown', [only, except, ascii], 'Only digits → only=digit'],
  ['only these symbols', 'shuts list class? excepted? !foreign', [allowed, except], 'Kindly use only ! or # → only=!#'],
  ['kinds of your choice', 'optional pool must class?', [wanted], 'It must have 3 types (if desired) → classes=3'],
  ['optional', 'optional class|list|excepted pool? !foreign', [optional, except], 'Symbols are optional → none'],
  ['may be used', 'allowed class|list|excepted !shuts !foreign', [allowed, except], 'Allowed: ! @ # → only=!@#'],
  ['has spaces', 'required report space', [banSymbols], 'It contains spaces → no=space'],
  // These two may or may not shut symbols out. Leaving them out is safe either way.
  ['alphanumeric', `${DEMAND} alphanumeric !counted !missing !foreign`, [wanted, listed, except, noSymbols], 'Use alphanumeric characters → only=alphanumeric'],
  ['consists of', `${DEMAND} consists letter|lower|upper|bothCases digit !counted !missing !foreign`, [wanted, listed, except, noSymbols], 'Must consist of letters and digits → only=alphanumeric'],
  ['a name in passing', 'required list spelt unknown !class ...', [], 'You must join the dots → none'],
  ['classes', `${DEMAND} class|pool|excepted`, [wanted, listed, except], 'A capital, and a digit or a symbol → upper=1 digit/symbol=1', 'Use 3 types → classes=3'],
  ['one of these', `${DEMAND} list counted|kinds|must|needed|has|following !foreign`, [wanted, listed], 'Must contain one of ! @ # → symbol=1 only=!@#'],
  ['other characters', 'required list character ...', [wanted], 'Another character (!?*) → symbol=1'],
  ['a list under an unknown label', 'required list <unknown !>unknown !class ...', [quote], 'Taboo: < > & → unread'],
  ['decoration', 'required list !class !shuts ...', [], '#$% Hello → none'],
  ['any other demand', 'required|allowed class|pool !shuts ...', [wanted, quote], 'A digit, 2 emoji → digit=1 unread'],

  // What is left is quoted, unless no generated phrase could break it.
  ['history, expiry, breaches, names', 'harmless|otherField|otherUnit !list ...', [], 'It must not contain bits of your name → none'],
  ['any other class', 'class|list|pool|dictionary|excepted ...', [quote], 'No letters → unread'],
  ['passwords that are listed', 'banned following >password ...', [], 'It must not use the following: password, admin → none'],
  ['a heading', 'heading ...', [], 'It must contain the usual:\nA digit → digit=1'],
  ['like another password', 'same|different !character ...', [], 'It must not use the same one twice over → none'],
  ['different characters', 'different character amount !banned ..6', [], 'At least 5 different characters → none'],
  ['some kind of character', 'character must|may|refused|permitted|amount unknown|refused|amount|following !allowed !only ...', [quote], 'It has invalid characters → unread'],
  ['must have something', '~must has unknown !~size !~class ...', [quote], 'It must include an emoji → unread'],
  ['a number in unknown words', 'foreign amount 4..128 ...', [quote], 'Rhaid bod o leiaf 10 nod → unread'],
  ['beside a rule', 'amount|forbidden unknown ~size|~class|~list ...', [quote], 'A digit, but no emoji → digit=1 unread'],
];
