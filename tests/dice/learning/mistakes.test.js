import { expect, test } from 'vitest';
import { findMistakes, findWrongPlaces } from '../../../lib/dice/learning/mistakes';
import { splitOwnPhrase } from '../../../lib/dice/learning/own-phrase';
import { below } from '../../../lib/generator/random';
import { EFF_LONG } from '../../support/lists.js';
import { seeded } from '../../support/random.js';

const told = (typed, pieces) =>
  findMistakes(typed, pieces)
    .map(({ kind, places, text }) => `${kind} ${places?.map((place) => place + 1) ?? text ?? ''}`.trim())
    .join('; ');

test.each([
  ['abacus-abdomen-zoom', ''],
  ['abacus-abdoman-zoom', 'wrong 2'],
  ['abacus-abdomen-zooms', 'wrong 3'],
  ['abacus-preabdomen-zoom', 'wrong 2'],
  ['abacus-abd-omen-zoom', 'wrong 2'],
  ['abacus-tiger-zoom', 'wrong 2'],
  ['abacus-abacus-zoom', 'wrong 2'],
  ['abdomen-zoom', 'missing 1'],
  ['abacus-abdomen', 'missing 3'],
  ['abacus-', 'missing 2,3'],
  ['', 'missing 1,2,3'],
  ['abacus-abacus-abdomen-zoom', 'doubled 1'],
  ['abacus-abdomen-zoom-zoom', 'doubled 3'],
  ['abacus-zoom-abdomen', 'order 2,3'],
  ['zoom-abdomen-abacus', 'order 1,3'],
  ['abacus-big-red-abdomen-zoom', 'extra big-red'],
  ['abacus-abdomen-zoom-tiger', 'extra tiger'],
  ['abacus-abdomen-zoom ', 'space'],
  [' abacus-abdoman-zoom', 'wrong 2; space'],
  ['abacus abdomen-zoom', 'separator 1'],
  ['abacusabdomenzoom', 'separator 1,2'],
  ['abacus--abdomen-zoom', 'separator 1'],
  ['abacus0abdomen-zoom', 'separator 1'],
  ['abacus0Abdomen-zoom', 'capital 2; separator 1'],
  ['abacus-abdome-nzoom', 'separator 2'],
  ['abacuss-abdomen-zoom', 'wrong 1'],
  ['abacus-aabdomen-zoom', 'wrong 2'],
  ['abacus-abdomen-zoom-', 'separator 3'],
  ['ABACUS-ABDOMEN-ZOOM', 'capsLock'],
  ['abacus-ABDOMEN-ZOOM', 'capsLock'],
  ['ABACUS-ABDOMAN-ZOOM', 'capsLock; wrong 2'],
  ['Abacus-abdomen-zoom', 'capital 1'],
  ['abacus-ABDOMEN-zoom', 'capital 2'],
])('%j for abacus-abdomen-zoom: %s', (typed, mistakes) => {
  expect(told(typed, ['abacus-', 'abdomen-', 'zoom'])).toBe(mistakes);
});

test.each([
  ['Lion|Owls|Twins', 'lIONoWLStWINS', 'capsLock'],
  ['Lion|Owls|Twins', 'Lion Owls Twins', 'separator 1,2'],
  ['Lion|Owls|Twins', 'LionOwlTwins', 'wrong 2'],
  ['LION-|OWLS-|TWINS', 'lion-owls-twins', 'capital 1,2,3'],
  ['tiger-|tiger-|owl-|tiger', 'tiger-tigre-owl-tiger', 'wrong 2'],
  ['tiger-|owl-|tiger-|emu', 'tiger-owl-emu', 'missing 3'],
  ['cart-|art-|party', 'cart-party', 'missing 2'],
  ['yo-yo-|t-shirt-|zoom', 'yoyo-t-shirt-zoom', 'wrong 1'],
  ['$$-|a&p-|zoom', '$$ a&p-zoom', 'separator 1'],
  ['lion7!-|owls-|twins', 'lion7-owls-twins', 'wrong 1'],
  ['café-|がっこう', 'café-がっこう'.normalize('NFD'), ''],
  ['café-|élève', 'cafe-élève', 'wrong 1'],
  ['lion7-|owls-|twins', 'lion77-owls-twins', 'wrong 1'],
  ['lion#|owls%|twins!', 'lion#owls%twins?', 'separator 3'],
  ['lion#|owls%|twins!', 'lion#owls%twins', 'separator 3'],
  ['lion#|owls%|twins!', 'lion#owls%twins1', 'separator 3'],
  ['lion#|owls%|twins!42', 'lion#owls%twins?42', 'separator 3'],
  ['lion#|owls%|twins!42', 'lion#owls%twins!43', 'wrong 3'],
  ['lion7|owls7|twins', 'lion8owls7twins', 'separator 1'],
  ['lion7|owls7|twins', 'lion7owl7twins', 'wrong 2'],
  ['a#4$|kQ9!|x7', 'a#4%kQ9!x7', 'group 1'],
  ['4821|93', '482139', 'group 2'],
])('%s typed as %j: %s', (phrase, typed, mistakes) => {
  expect(told(typed, phrase.split('|'))).toBe(mistakes);
});

test.each(['-', ' ', ''])('in random phrases joined by %j, one slip blames its own word and no other', (separator) => {
  const random = seeded(4);
  for (let count = 0; count < 25; count++) {
    const words = Array.from({ length: 6 }, () => EFF_LONG.words[below(7776, random)]);
    const pieces = words.map((word, place) => word + (place < 5 ? separator : ''));
    const at = below(5, random);
    const word = words[at];
    for (const [typed, places] of [
      [words.toSpliced(at, 1), [at]],
      [words.toSpliced(at, 0, word), []],
      [words.toSpliced(at, 0, 'wombat'), []],
      [words.with(at, 'wombat'), [at]],
      [words.with(at, `${word[0]}q${word.slice(1)}`), [at]],
      [words.toSpliced(at, 2, words[at + 1], word), [at, at + 1]],
    ]) {
      const text = typed.join(separator);
      expect(findWrongPlaces(findMistakes(text, pieces)), `${text} for ${pieces}`).toEqual(places);
    }
  }
});

test.each(['-', ' ', '.', ', ', '7'])('no slip on the separator %j blames a word', (separator) => {
  const random = seeded(6);
  for (let count = 0; count < 12; count++) {
    const words = Array.from({ length: 6 }, () => EFF_LONG.words[below(7776, random)]);
    const pieces = words.map((word, place) => word + (place < 5 ? separator : ''));
    const at = below(5, random);
    const [left, right] = [words.slice(0, at + 1).join(separator), words.slice(at + 1).join(separator)];
    const keys = ['', '_', '=', '0', 'p', 'ß', separator.repeat(2), `=${separator}`, `${separator}0`];
    for (const typed of [
      ...keys.map((key) => left + key + right),
      left.slice(0, -1) + separator + left.at(-1) + right,
      left + right[0] + separator + right.slice(1),
    ])
      expect(told(typed, pieces), typed).toBe(`separator ${at + 1}`);
  }
});

test('no text but the phrase is without a mistake', () => {
  const random = seeded(5);
  const text = (length) => Array.from({ length }, () => 'aAb1- '[below(6, random)]).join('');
  for (let count = 0; count < 1500; count++) {
    const pieces = splitOwnPhrase(`a${text(below(9, random))}`);
    const phrase = pieces.join('');
    const at = below(phrase.length + 1, random);
    const typed = phrase.slice(0, at) + text(below(3, random)) + phrase.slice(at + below(3, random));
    expect(findMistakes(typed, pieces).length === 0, `"${typed}" for "${phrase}"`).toBe(typed === phrase);
  }
});

test.each([
  [' I like yo-yo tricks ', 'I |like |yo-yo |tricks'],
  ['pastel-relock7.trend!', 'pastel-|relock7.|trend!'],
  ['LionOwl7Twins', 'Lion|Owl7|Twins'],
  ['a#4$kQ9!x7', 'a#4$|kQ9!|x7'],
])('the phrase %j is learnt as %s', (text, pieces) => {
  expect(splitOwnPhrase(text).join('|')).toBe(pieces);
});
