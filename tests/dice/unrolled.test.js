import { expect, test } from 'vitest';
import { looksUnrolled } from '../../lib/dice/unrolled';
import { below } from '../../lib/generator/random';
import { seeded } from '../support/random.js';

test.each([
  ['one face', '11111 11111 11111 11111 11111 11111'],
  ['a lone run', '12345'],
  ['runs', '12345 23456 65432 54321 34561 12345'],
  ['a face a roll', '11111 22222 33333 44444 55555 66666'],
  ['one roll again and again', '43651 43651 43651 43651 43651 43651'],
  ['three rolls twice', '43651 51263 26144 43651 51263 26144'],
  ['four rolls padded to six', '43651 51263 26144 62531 11111 12345'],
  ['a cycle across rolls', '14253 61425 36142 53614 25361 42536'],
  ['a cycle of seven', '31642 25316 42253 16422 53164 22531'],
  ['counting', '43651 43652 43653 43654 43655 43656'],
  ['three faces', '12312 31132 22131 33212 13321 21123'],
  ['four faces', '14232 31442 24131 33412 43321 21143'],
  ['sorted dice', '13456 12356 12446 23355 11346 22456'],
  ['pairs in turn', '12121 34343 56565 16161 25252 43434'],
  ['a short list', '1111 2222 1234 4321 6666 3456 5555 1212'],
])('%s does not look rolled', (_, rolls) => {
  expect(looksUnrolled(rolls.split(' '))).toBe(true);
});

test.each(['43651 51263 26144 62531 15362 66666', '43651 51263 26144 43651 15362 34215'])(
  'one odd roll, as in %s, is left to chance',
  (rolls) => expect(looksUnrolled(rolls.split(' '))).toBe(false),
);

test.each([
  [6, 5],
  [10, 5],
  [8, 4],
  [15, 2],
])('%i fair rolls of %i dice raise a false alarm less than once in 400', (words, dice) => {
  const random = seeded(words);
  const roll = () => Array.from({ length: dice }, () => 1 + below(6, random)).join('');
  const tries = 5000;
  const alarms = Array.from({ length: tries }, () => Array.from({ length: words }, roll)).filter(looksUnrolled);
  expect(alarms.length / tries).toBeLessThan(1 / 400);
});
