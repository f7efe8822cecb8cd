import { describe, expect, test } from 'vitest';
import { rejected } from '../../scripts/wordlists/build.js';
import { romaji } from '../../scripts/wordlists/romaji.js';
import { baseFormsFirst, selectWords } from '../../scripts/wordlists/select.js';
import { builtIn, catalogue, linesOf } from '../support/lists.js';

describe.each(catalogue.filter(({ source }) => source.startsWith('Wordroll')))('$id', ({ id }) => {
  const { words } = builtIn(id);

  test('has 1,296 words of three to nine letters a to z, in order, none starting another', () => {
    expect(words).toHaveLength(1296);
    expect(words.filter((word) => !/^[a-z]{3,9}$/.test(word))).toEqual([]);
    expect(words).toEqual(words.toSorted());
    expect(words.filter((word, index) => words[index + 1]?.startsWith(word))).toEqual([]);
  });

  test('has no rejected word, and names its embarrassing ones in its own order', () => {
    const barred = new Set(rejected(id));
    const embarrassing = linesOf(`${id}.embarrassing.txt`);
    expect(words.filter((word) => barred.has(word))).toEqual([]);
    expect(embarrassing).toEqual(words.filter((word) => embarrassing.includes(word)));
  });
});

test('the selection passes over accents, rejected words and words that start one another', () => {
  const candidates = ['tafel', 'café', 'tafeltje', 'jan', 'op', 'boekje', 'boek', 'appel', 'zon'];
  expect(selectWords(candidates, ['jan'], 3)).toEqual(['appel', 'boekje', 'tafel']);
  expect(() => selectWords(candidates, ['jan'], 5)).toThrow('Only 4 of 5 words');
});

test('base forms come before inflected ones, and unknown words are left out', () => {
  const analysis = 'mamy mama\nmamy mieć\n\nokay\n\ndomu dom\n\nkot kot\n';
  expect(baseFormsFirst(analysis)).toEqual(['dom', 'kot', 'mama', 'mieć', 'mamy', 'domu']);
});

test.each([
  ['がっこう', 'gakkou'],
  ['しゃしん', 'shashin'],
  ['ちきゅう', 'chikyuu'],
  ['じゅうしょ', 'juusho'],
  ['ざっし', 'zasshi'],
  ['ふつう', 'futsuu'],
  ['てんぷら'.normalize('NFD'), 'tenpura'],
  ['きんえん', undefined],
  ['つづく', undefined],
  ['しゅっちょう', undefined],
])('%s in Latin letters is %s', (kana, spelt) => {
  expect(romaji(kana)).toBe(spelt);
});
