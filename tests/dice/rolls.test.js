import { expect, test } from 'vitest';
import { dicePhrase } from '../../lib/dice/dice-phrase';
import { hintOf, mistakesIn, piecesOf } from '../../lib/dice/practice';
import { readRolls } from '../../lib/dice/rolls';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { builtIn, EFF_LONG } from '../support/lists.js';

const read = (text, list = EFF_LONG) =>
  readRolls(text, list).map(({ kind, roll, index }) => (kind === 'word' ? list.words[index] : `${kind} ${roll}`));

test.each([
  '4365151263',
  '43651 51263',
  '4 3 6 5 1 5 1 2 6 3',
  '4-3-6-5-1, 5-1-2-6-3',
  '4,3,6,5,1\r\n\r\n5,1,2,6,3\r\n',
  '4\n3\n6\n5\n1\n5\n1\n2\n6\n3',
  '1. 43651\n2. 51263',
  '43651\tpastel\n51263\trelock',
  '４３６５１　５１２６３',
  '⚃⚂⚅⚄⚀ ⚄⚀⚁⚅⚂',
])('reads %j', (text) => {
  expect(read(text)).toEqual(['pastel', 'relock']);
});

test.each([
  ['43651 512', ['pastel', 'waiting 512']],
  ['43051 51263', ['notDice 43051', 'relock']],
  ['4 3 x 5 1 5 1 2 6 3 7', ['notDice 43x51', 'relock', 'notDice 7']],
  ['4365 51263', ['short 4365', 'relock']],
  ['4 3 6 5\n5 1 2 6 3', ['short 4365', 'relock']],
  ['Pastel-relock yo-yo zzz', ['typed 43651', 'typed 51263', expect.stringMatching(/^typed 66/), 'unknownWord zzz']],
])('reads %j, and keeps the rest', (text, rolls) => {
  expect(read(text)).toEqual(rolls);
});

test('asks again from the largest multiple of the size', () => {
  // 3 × 2,048 = 6,144, which is 44240 in base six, or the roll 55351.
  const french = builtIn('french');
  expect(read('55346 55351 66666', french)).toEqual([french.words.at(-1), 'reroll 55351', 'reroll 66666']);
});

test("a dice phrase takes the recipe's format, less all that is random", () => {
  const phrase = (changes) => dicePhrase([0, 7775], EFF_LONG, { ...DEFAULT_RECIPE, ...changes });
  expect(phrase({ separator: 'none', capitals: 'each' })).toMatchObject({
    text: 'AbacusZoom',
    plainer: false,
    keptApart: false,
  });
  expect(phrase({ separator: 'random', capitals: 'coinFlip', digit: 'number', symbol: true })).toMatchObject({
    text: 'abacus-zoom',
    plainer: true,
  });
});

test('dice keep a separator where bare words could be mistaken', () => {
  const list = builtIn('bauman');
  const indexes = ['lap', 'top'].map((word) => list.words.indexOf(word));
  expect(dicePhrase(indexes, list, { ...DEFAULT_RECIPE, separator: 'none' })).toMatchObject({
    text: 'lap-top',
    keptApart: true,
  });
});

test('practice gives less away each round, and finds the word that went wrong', () => {
  const pieces = piecesOf(dicePhrase([0, 1, 7775], EFF_LONG, DEFAULT_RECIPE).parts);
  expect([0, 1, 2, 3, 4].map((round) => hintOf(pieces[2], round))).toEqual(['zoom', 'zo••', 'z•••', '••••', '']);
  const attempts = [
    'abacus-abdomen-zoom',
    'abacus-abdoman-zoom',
    'abdomen-zoom',
    'abacus-abdomen-zooms',
    'abacus abdomen-zoom',
    '',
  ];
  expect(attempts.map((typed) => mistakesIn(typed, pieces))).toEqual([[], [1], [0], [2], [0], [0, 1, 2]]);
});
