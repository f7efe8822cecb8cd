import { expect, test } from 'vitest';
import { below, belowBig, randomFrom } from '../../lib/generator/random';
import { scripted } from '../support/random.js';

// 552,336 × 7,776 = 4,294,964,736 is the largest multiple of 7,776 that fits in 32 bits.
test('takes the last value below the largest multiple', () => {
  expect(below(7776, scripted(4_294_964_735))).toBe(7775);
});

test('rejects values at and above the largest multiple', () => {
  expect(below(7776, scripted(4_294_964_736, 0xffffffff, 7777))).toBe(1);
});

test('rejects nothing for a power of two', () => {
  expect(below(2048, scripted(0xffffffff))).toBe(2047);
});

test('rejects a whole big value, not a part of it', () => {
  const bound = 3n << 62n;
  expect(belowBig(bound, scripted(0xc0000000, 0, 0, 5))).toBe(5n);
  expect(belowBig(bound, scripted(0xbfffffff, 0xffffffff))).toBe(bound - 1n);
});

test('uses each value from the system once', () => {
  let next = 0;
  const random = randomFrom({ getRandomValues: (values) => values.set(values.map(() => next++)) });
  expect(Array.from({ length: 600 }, random)).toEqual(Array.from({ length: 600 }, (_, index) => index));
});
