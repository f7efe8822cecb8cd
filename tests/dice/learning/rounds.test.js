import { expect, test } from 'vitest';
import { dicePhrase } from '../../../lib/dice/dice-phrase';
import { afterAttempt, maskPiece, START } from '../../../lib/dice/learning/rounds';
import { splitIntoPieces } from '../../../lib/dice/practice';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { EFF_LONG } from '../../support/lists.js';

const PHRASE = 'abacus-abdomen-zoom';
const pieces = splitIntoPieces(dicePhrase([0, 1, 7775], EFF_LONG, DEFAULT_RECIPE).parts);
const inLastRound = (...attempts) =>
  [PHRASE, PHRASE, PHRASE, PHRASE, ...attempts].reduce((now, typed) => afterAttempt(now, typed, pieces), START);

test('practice gives less away each round', () => {
  expect([0, 1, 2, 3, 4].map((round) => maskPiece(pieces[2], round))).toEqual(['zoom', 'zo••', 'z•••', '••••', '']);
});

test.each(['', '  ', 'x'.repeat(300)])('an attempt that is empty or far too long reveals nothing', (typed) => {
  expect(inLastRound(typed)).toMatchObject({ round: 4, mistakes: [] });
});

test.each([
  [[], 'learnt'],
  [['x'], 'helped'],
  [['x', ''], 'helped'],
  [['abacus abdomen zoom'], 'helped'],
  [['x', PHRASE], 'learnt'],
  [[PHRASE, 'x'], 'helped'],
])('in the last round, the phrase after %j is %s', (attempts, verdict) => {
  expect(inLastRound(...attempts, PHRASE).verdict).toBe(verdict);
});
