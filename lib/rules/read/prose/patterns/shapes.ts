import { type CharSet, DIGITS, PUNCTUATION, union } from '../../../charset';
import type { Claim } from '../claims';
import { type Pattern, quote, type Reading } from '../match';
import { charsIn, is } from '../words/token';

/** How many are still taken: 3 of "no more than 3", 2 of "not 3 in a row", and 2 of "aaa". */
function findLimit({ quantity, facts, parts }: Claim): number | undefined {
  const sample = parts.flat().find((token) => is(token, 'sample'));
  if (!quantity) return sample && sample.text.length - 1;
  const inclusive = ['moreThan', 'atMost', 'orFewer', ...(facts.has('banned') ? [] : ['allowed', 'only'])];
  return Math.max(1, quantity.value - Number(!inclusive.some((fact) => facts.has(fact))));
}

const findChars = ({ named }: Claim): CharSet => union(...named.map(charsIn)) || '0';

const occurs: Reading = (claim) => [{ kind: 'maxOccurrences', value: findLimit(claim) ?? 1 }];
const repeats: Reading = (claim) => [
  { kind: 'maxRepeating', value: findLimit(claim) ?? (claim.facts.has('same') ? 1 : 2) },
];
const sequences: Reading = (claim) => [{ kind: 'maxSequential', value: Math.max(2, findLimit(claim) ?? 2) }];
const run: Reading = (claim) => [{ kind: 'maxRun', chars: findChars(claim), count: findLimit(claim) ?? 1 }];
const noWords: Reading = () => [{ kind: 'noWords' }];
const ends: Reading = (claim) => {
  const [first, last] = claim.facts.has('banned') ? (['notFirst', 'notLast'] as const) : (['first', 'last'] as const);
  const kinds = [...(claim.facts.has('start') ? [first] : []), ...(claim.facts.has('end') ? [last] : [])];
  return kinds.map((kind) => ({ kind, chars: findChars(claim) }));
};
const inside: Reading = (claim) => [
  { kind: 'required', chars: findChars(claim), count: claim.quantity?.value ?? 1 },
  { kind: 'inside', chars: findChars(claim) },
];
const lettersAtEnds: Reading = () =>
  (['notFirst', 'notLast'] as const).map((kind) => ({ kind, chars: DIGITS + PUNCTUATION }));

/** What any wording of a run may hold. */
const RUN = 'amount? class? list? banned?';

// biome-ignore format: one row a line
export const SHAPES: Pattern[] = [
  ['words in a short password', 'dictionary ifShort ...', [], 'Passwords under 14 characters must not use real words → none'],
  ['not one word', 'banned dictionary <amount|<must !has !anywhere !otherUnit ...', [], 'Must not be a dictionary word → none'],
  ['no words', 'banned dictionary amount? letter?', [noWords], 'No dictionary words → no=words'],
  ['has words', 'required dictionary is', [noWords], 'It contains a dictionary word → no=words'],
  ['words are welcome', 'dictionary !banned !class ...', [], 'You may use dictionary words → none'],

  ['not one long run', 'banned only inARow|sequence|same !class ...', [], 'Not only consecutive characters → none'],
  ['a common sequence', 'sequence|inARow harmless !number !sample !same ...', [], 'No commonly used sequences → none'],
  ['runs are welcome', 'allowed|optional inARow|sequence|same|times !number ...', [], 'Letters may repeat → none'],
  ['repeated so often', `same times orMore !has !anywhere ${RUN}`, [repeats], 'Do not repeat characters 3 or more times → repeat=2'],
  ['no more often', `times|anywhere character|class banned|must|atMost|orFewer|allowed|only !sample ${RUN} ..9`, [occurs], 'No character more than twice → occurs=2'],
  ['used so often', `times|anywhere character|class has !unknown !sample !atLeast ${RUN} ..9`, [occurs], 'Use each character once → occurs=1'],
  ['no repeats anywhere', `banned same anywhere|times !number !sample ${RUN}`, [occurs], 'No repeated characters anywhere → occurs=1'],
  ['a class in a row', 'class inARow moreThan|atMost !same !times !sample !digitsOnly amount? banned? 4..9', [run], 'At most 4 letters in a row → run-letter=4'],
  ['digits in a row', 'digit inARow moreThan|atMost !same !times !sample !digitsOnly amount? banned?', [run], 'At most 2 digits in a row → run-digit=2'],
  ['symbols in a row', 'symbol inARow banned|atMost !same !times !sample amount? list?', [run], 'Never two symbols in a row → run-symbol=1'],
  ['alike or ascending', `same|times sequence inARow? and|or|pause ${RUN}`, [repeats, sequences], 'No 3 identical or ascending letters → repeat=2 sequence=2'],
  ['alike or consecutive', `same|times orInARow inARow ${RUN}`, [repeats, sequences], 'No 3 identical or consecutive letters → repeat=2 sequence=2'],
  ['alike', `same|times character|class|inARow banned|must|inARow|bound|allowed inARow? sequence? ${RUN}`, [repeats], 'At most 2 alike in a row → repeat=2'],
  ['ascending', `sequence inARow? ${RUN}`, [sequences], 'No sequences such as abc → sequence=2'],
  ['consecutive', `inARow !atLeast ${RUN}`, [repeats, sequences], 'No 3 consecutive characters → repeat=2 sequence=2'],

  ['inside', 'required inside class|list start? end?', [inside], 'Put a digit in the middle → digit=1 inside=digit'],
  ['may be at an end', 'allowed|optional start|end !only ...', [], 'It may start with a digit → none'],
  ['at an end', 'start|end class|list banned?', [ends], 'Start with a letter → first=letter', 'Do not end in a digit → last=not-digit'],
  ['no zero at an end', 'banned start|end amount ..0', [ends], 'It cannot start with 0 → first=not-0'],
  ['any other position', 'start|end|inside class|list ...', [lettersAtEnds, quote], 'No digit in the middle → first=not-digit/symbol last=not-digit/symbol unread'],
  ['any other run', 'inARow|sequence ...', [quote], 'At least 3 consecutive characters → unread'],
];
