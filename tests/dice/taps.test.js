import { expect, test } from 'vitest';
import { readRolls } from '../../lib/dice/rolls';
import { addFace, removeFace } from '../../lib/dice/taps';
import { EFF_LONG } from '../support/lists.js';

/** The bar is the caret. */
function tap(text, faces) {
  const [typed, after = ''] = text.split('|');
  const add = (before, face, count) => addFace({ before, after, tapped: count > 0 }, Number(face), EFF_LONG);
  return [...faces].reduce(add, typed) + after;
}
const read = (text) => readRolls(text, EFF_LONG).map(({ kind, roll }) => (kind === 'word' ? roll : `${kind} ${roll}`));

test.each([
  ['', '1436526144', '14365 26144'],
  ['43|51 51263', '6', '43651 51263'],
  ['4365| 51263', '1', '43651 51263'],
  ['43651 |1263', '5', '43651 51263'],
  ['1. |\n2. 51263', '43651', '1. 43651\n2. 51263'],
  ['43651| 26144', '51263', '43651 51263 26144'],
  ['4365 ', '1', '43651'],
  ['1', '4365', '14365'],
  ['1. 43651\n', '26144', '1. 43651\n26144'],
  ['pastel', '5', 'pastel 5'],
])('in %j, tapping %s gives %j', (text, faces, result) => {
  expect(tap(text, faces)).toBe(result);
});

test.each(['N.', 'N. ', 'N)', '(N) ', '#N', '#N ', 'N:', 'Word N', 'Word N - ', 'N\t', 'N '])(
  'taps after the line number %j leave it a number',
  (label) => {
    const [first, second] = ['1', '2'].map((number) => label.replace('N', number));
    const text = tap(`${tap(first, '43651')}\n${second}`, '5126326144');
    expect(read(text), text).toEqual(['43651', '51263', '26144']);
  },
);

test.each(['', ' ', '-', ', ', '\n'])('taps finish a roll that was begun with %j between its dice', (gap) => {
  const dice = [...'436515126326144'];
  for (let typed = 1; typed <= 5; typed++) {
    const text = tap(dice.slice(0, typed).join(gap) + gap, dice.slice(typed));
    expect(read(text), text).toEqual(['43651', '51263', '26144']);
  }
});

test.each([
  ['43651 ', '4365'],
  ['1. 4', '1. '],
  ['1. ', '1. '],
  ['1. 43651\n2.', '1. 43651\n2.'],
])('taking a die back from %j leaves %j', (before, rest) => {
  expect(removeFace({ before, after: '', tapped: false }, EFF_LONG)).toBe(rest);
});
