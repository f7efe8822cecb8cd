import { expect, test } from 'vitest';
import { dicePhrase } from '../../lib/dice/dice-phrase';
import { readRolls } from '../../lib/dice/rolls';
import { DEFAULT_RECIPE } from '../../lib/generator/recipe';
import { builtIn, EFF_LONG, listOf } from '../support/lists.js';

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

const ROLLS = ['43651', '51263', '26144', '62531', '15362', '66666', '11111'];
const WORDS = ['pastel', 'relock', 'exclusion', 'trend', 'chaps', 'zoom', 'abacus'];
const twelve = (items) => [...items, ...items].slice(0, 12);
const spaced = (roll, gap) => [...roll].join(gap);
const wide = (text) => text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

/** Each roll in turn is given a die too few, and one too many. */
function expectEachFaultAlone(write) {
  const rolls = twelve(ROLLS);
  expect(read(write(rolls)), write(rolls)).toEqual(twelve(WORDS));
  for (const place of [0, 1, 5, 10, 11])
    for (const roll of [rolls[place].slice(1), `${rolls[place]}2`]) {
      const kind = roll.length > 5 ? 'long' : place === 11 ? 'waiting' : 'short';
      const text = write(rolls.with(place, roll));
      expect(read(text), text).toEqual(twelve(WORDS).with(place, `${kind} ${roll}`));
    }
}

test.each([
  'N. ',
  'N) ',
  'N)',
  '(N) ',
  '[N] ',
  '#N ',
  'N: ',
  'Word N - ',
  'Roll N: ',
  'Wort N ',
  'N - ',
  'N\t',
  'N ',
  '- N. ',
  'N.) ',
  '単語N: ',
])('the number in %j is no die, and a faulty roll after it spoils only itself', (label) => {
  for (const gap of ['', ' ', '-', '.', ', ', '\t'])
    expectEachFaultAlone((rolls) => rolls.map((roll, at) => label.replace('N', at + 1) + spaced(roll, gap)).join('\n'));
});

test.each(['N. ', 'N) ', '(N) ', '#N ', 'N: ', 'Word N - '])('rolls that are numbered %j may share a line', (label) => {
  for (const gap of ['', ' ', '-', '.'])
    for (const between of [' ', ', '])
      expectEachFaultAlone((rolls) =>
        rolls.map((roll, at) => label.replace('N', at + 1) + spaced(roll, gap)).join(between),
      );
});

test.each([
  ['', ' '],
  ['', '-'],
  ['', ','],
  ['', '\n'],
  ['', '\n• '],
  [' ', '\n- '],
  [' ', '\r\n'],
  [' ', '  '],
  [' ', ','],
  [' ', ', '],
  [' ', ' / '],
  [' ', '. '],
  [' ', ' - '],
  ['-', ' '],
  ['.', ' '],
  ['.', '\n'],
  ['. ', '\n'],
  [':', '\n'],
  [' - ', '\n'],
  [',', ' '],
  [', ', '; '],
  ['\t', '\n'],
  ['\n', '\n\n'],
])('with %j between dice and %j between rolls, a faulty roll spoils only itself', (gap, between) => {
  expectEachFaultAlone((rolls) => rolls.map((roll) => spaced(roll, gap)).join(between));
});

test.each([
  wide('1. 43651\n2) 51263'),
  '① 43651 ② 51263',
  '١. ٤٣٦٥١\n٢. ٥١٢٦٣',
  '1.43651\n2.51263',
  '1,4,3,6,5,1\n2,5,1,2,6,3',
  '1. 43651\n2) 5 1 2 6 3\n3.',
  '5: 43651\nWord 6 - 51263',
  '9. 43651\n10. 51263',
  '1.\n43651\n2.\n51263',
  '1 43651 2 51263',
  '1st word: 43651\n2nd word: 51263',
  'a) 43651\nb) 51263',
  'My rolls:\n* 43651\n* 51263',
  '1. 43651 pastel\n2. 51263 relock',
  '4.3.6.5.1.5.1.2.6.3',
  '4.\n3.\n6.\n5.\n1.\n5.\n1.\n2.\n6.\n3.',
  '(4) (3) (6) (5) (1) (5) (1) (2) (6) (3)',
  [...'4365151263'].map((face, at) => `${at + 1}. ${face}`).join('\n'),
  '43 65 15 12 63',
  '436 51 512 63',
  '4 3651 51263',
  '4 3 6  5 1 5 1 2 6 3',
  '\ufeff43\u200b651 51263',
])('reads %j as two rolls', (text) => {
  expect(read(text)).toEqual(['pastel', 'relock']);
});

test.each([
  ['1. 4365', ['waiting 4365']],
  ['1 4365\n2 51263', ['short 4365', 'relock']],
  ['1:4 3 6 5\n2:5 1 2 6 3', ['short 4365', 'relock']],
  ['Word 1 4 3 6 5 1\nWord 2 5 1 2 6', ['pastel', 'waiting 5126']],
  ['1\t4\t3\t6\t5\t1', ['pastel']],
  ['4.3', ['waiting 43']],
  ['1. 436511', ['long 436511']],
  ['1. 436\n2. 51', ['short 436', 'waiting 51']],
  ['4365 5126 26144', ['short 4365', 'short 5126', 'exclusion']],
  ['4365 512633 26144', ['short 4365', 'long 512633', 'exclusion']],
  ['4365 51', ['short 4365', 'waiting 51']],
  ['4365 5 1 2 6 3', ['short 4365', 'relock']],
  ['436 5 512 63', ['short 4365', 'relock']],
  ['436515126326', ['pastel', 'relock', 'waiting 26']],
  ['1 5 3 6 2\n2 6 1 4 4', ['chaps', 'exclusion']],
  ['1\t5\t3\t6\t2\n2\t6\t1\t4\t4', ['chaps', 'exclusion']],
  ['1.5.3.6.2\n2.6.1.4.4', ['chaps', 'exclusion']],
])('%j borrows no die, and loses none', (text, rolls) => {
  expect(read(text)).toEqual(rolls);
});

test.each(['N. ', 'N) ', '#N ', 'Word N - ', 'N\t', 'N '])('a second roll under %j replaces the first', (label) => {
  for (const gap of ['', ' ', '-'])
    for (const between of /[.)#]/.test(label) ? ['\n', ' '] : ['\n']) {
      const text = ['1 43651', '2 26144', '3 62531', '2 51263', '4 15362']
        .map((line) => label.replace('N', line[0]) + spaced(line.slice(2), gap))
        .join(between);
      expect(read(text), text).toEqual(['pastel', 'replaced 26144', 'relock', 'trend', 'chaps']);
    }
});

test.each([
  ['1. 4365\n1. 43751\n1. 43651', ['replaced 4365', 'replaced 43751', 'pastel']],
  ['1. 43651\n2. 51263\n1. 26', ['replaced 43651', 'waiting 26', 'relock']],
  ['1. 43651 pastel\n1. 51263 relock', ['replaced 43651', 'relock']],
  ['1. 43651 51263', ['pastel', 'relock']],
  [[...'4365151263'].map((face, at) => `${(at % 5) + 1}. ${face}`).join('\n'), ['pastel', 'relock']],
])('in %j, only a roll whose own number comes again is replaced', (text, rolls) => {
  expect(read(text)).toEqual(rolls);
});

test('numbers are told from dice on lists of two, three and four dice', () => {
  for (const dice of [2, 3, 4]) {
    const list = listOf(Array.from({ length: 6 ** dice }, (_, place) => `w${place}`));
    const rolls = ['1', '2', '3'].map((first) => first + '164'.slice(0, dice - 1));
    const texts = [' ', '\n'].flatMap((between) => [
      rolls.join(between),
      rolls.map((roll) => spaced(roll, '.')).join(between),
      rolls.map((roll) => spaced(roll, ' ')).join(between),
      rolls.map((roll, at) => `${at + 1}. ${roll}`).join(between),
      rolls.map((roll, at) => `${at + 1}) ${spaced(roll, ' ')}`).join(between),
    ]);
    for (const text of texts)
      expect(readRolls(text, list), text).toMatchObject(rolls.map((roll) => ({ kind: 'word', roll })));
  }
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
