import { expect, test } from 'vitest';
import { formatRoll } from '../../lib/wordlists/dice-numbers';
import { readWordList } from '../../lib/wordlists/list-file/read';
import { writeWordList } from '../../lib/wordlists/list-file/write';
import { builtIn, EFF_LONG, listOf } from '../support/lists.js';

const WORDS = [...EFF_LONG.words.slice(0, 214), 'élan', 'Zoom'];
const LIST = listOf(WORDS);
const lines = (write) => WORDS.map((word, index) => write(word, formatRoll(LIST, index), index + 1)).join('\n');
const PLAIN = lines((word) => word);
const NUMBERED = lines((word, roll) => `${roll}\t${word}`);

test.each([
  ['plain', PLAIN],
  ['tabs', NUMBERED],
  ['spaces', lines((word, roll) => `  ${roll}   ${word} `)],
  ['commas', lines((word, roll) => `${roll}, ${word}`)],
  ['a dash before the word', lines((word, roll) => `${roll}-${word}`)],
  ['a spaced dash before the word', lines((word, roll) => `${roll} - ${word}`)],
  ['nothing before the word', lines((word, roll) => roll + word)],
  ['dashes between dice', lines((word, roll) => `${[...roll].join('-')} ${word}`)],
  ['dashes throughout', lines((word, roll) => [...roll, word].join('-'))],
  ['spaces between dice', lines((word, roll) => [...roll, word].join(' '))],
  ['commas between dice', lines((word, roll) => [...roll, word].join())],
  ['commas between dice, then a space', lines((word, roll) => `${[...roll].join()} ${word}`)],
  ['the roll last', lines((word, roll) => `${word},${roll}`)],
  ['line numbers', lines((word, _, place) => `${place}. ${word}`)],
  ['a further column', lines((word, roll) => `${roll}\t${word}\ta note on it`)],
  ['frequencies', lines((word, _, place) => `${word} ${9000 - place}`)],
  ['rows out of order', NUMBERED.split('\n').reverse().join('\n')],
  [
    'two columns of rolls',
    Array.from({ length: 108 }, (_, row) => [row, row + 108].map((at) => NUMBERED.split('\n')[at]).join('\t')).join(
      '\n',
    ),
  ],
  ['bare CR, blank rows and a byte-order mark', `\ufeff${PLAIN.replaceAll('\n', '\r\r')}`],
  ['decomposed accents', PLAIN.normalize('NFD')],
  ['comments', `# My list\n#\n#version2\n${PLAIN}\n# The end`],
  ['a title', `Animals\n\n${PLAIN}`],
  ['prose around plain words', `A list for dice.\n=====\n${PLAIN}\n\nMade in 2020, free to use.`],
  ['prose around numbered words', `216 words for three dice\nRoll Word\n${NUMBERED}\n2020 was the year it was made`],
  ['a count that looks like a roll', `216 words\n${NUMBERED}`],
  [
    'a PGP wrapper',
    `-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\n${PLAIN}\n-----BEGIN PGP SIGNATURE-----\n\niQCV\n=c65y\n-----END PGP SIGNATURE-----`,
  ],
  [
    'a spreadsheet',
    `"My words; all of them";;\r\n;;\r\n"Roll";"Word";"Note"\r\n${lines((word, roll) => `"${roll}";"${word}";"a ""b""; c"\r`)}\n;;\r\n`,
  ],
  ['a spreadsheet without rolls', `My list;\r\nWord;\r\n${lines((word) => `"${word}";\r`)}`],
  ['a spreadsheet with the word second', `Group,Word\n${lines((word) => `noun,${word}`)}`],
  ['a quoted column', `"word"\n${lines((word) => `"${word}"`)}`],
  ['blank cells around a title', `"My list"\n""\nword\n${PLAIN}`],
  ['rolls in exponent form', lines((word, roll) => `${Number(roll).toExponential(2).toUpperCase()};${word}`)],
  ['one line', WORDS.join(', ')],
])('%s gives the clean list', (_, text) => {
  expect(readWordList(text)).toMatchObject({ kind: 'list', words: WORDS, unfit: undefined });
});

test('symbols are words, and a dash-escape is undone', () => {
  const { words } = readWordList(
    `-----BEGIN PGP SIGNED MESSAGE-----\n\n${PLAIN}\n#\n##\n- -\n"\n1234\nzoom\n-----BEGIN PGP SIGNATURE-----`,
  );
  expect(words).toEqual([...WORDS, '#', '##', '-', '"', '1234', 'zoom']);
});

test('duplicates and gaps make a numbered list unfit for dice, and are reported', () => {
  expect(readWordList(NUMBERED.replace('abdomen', 'abacus'))).toMatchObject({
    unfit: 'duplicates',
    omissions: [{ reason: 'duplicate', count: 1, line: 2, text: 'abacus' }],
  });
  expect(readWordList(NUMBERED.replace('112\tabdomen\n', '')).unfit).toBe('gaps');
  expect(readWordList(NUMBERED.replace('112\t', '117\t')).unfit).toBe('gaps');
});

test('an entry that is left out of an unnumbered list makes it unfit for dice too', () => {
  expect(readWordList(PLAIN.replace('abide', 'abacus')).unfit).toBe('duplicates');
  expect(readWordList(PLAIN.replace('abide', 'x'.repeat(65))).unfit).toBe('gaps');
});

test.each([
  [PLAIN.replace('é', '\ufffd'), { kind: 'undecodable', line: 215 }],
  ['a\0b\0', { kind: 'undecodable', line: 1 }],
  [lines((_, roll) => `${roll},`), { kind: 'numbersOnly', line: 1 }],
  ['', { kind: 'tooFew', count: 0 }],
  ['same\n'.repeat(99), { kind: 'tooFew', count: 1 }],
  [
    'This is an essay of some length.\nIt is no list of words at all, is it?\n'.repeat(50),
    { kind: 'unclear', line: 1 },
  ],
  [Array.from({ length: 200_001 }, (_, place) => `w${place}`).join('\n'), { kind: 'tooMany', count: 200_001 }],
])('refuses file %#, and names the cause', (text, refusal) => {
  expect(readWordList(text)).toEqual(refusal);
});

test.each([
  builtIn('reinhold'),
  builtIn('japanese'),
  listOf(['Title', 'ice cream', '#tag', 'a,b', '"q"', ...WORDS], 'odd'),
])('$id is exported and read back whole', (list) => {
  expect(readWordList(writeWordList(list))).toMatchObject({ words: list.words, unfit: undefined });
});
