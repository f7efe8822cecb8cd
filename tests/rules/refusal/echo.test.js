import { expect, test } from 'vitest';
import { toShape } from '../../../lib/rules/refusal/answer';
import { hideEchoes } from '../../../lib/rules/refusal/echo';

const PHRASE = 'Mousy-retold7-remorse-strudel';

test.each([
  [PHRASE, `"${PHRASE}" is too long.`, '"…" is too long.'],
  [PHRASE, `${PHRASE.toLowerCase()} is taken`, '… is taken'],
  [PHRASE, `${PHRASE.slice(0, 16)}... is invalid`, '…... is invalid'],
  ['aB3$x[9^q\\Z2', 'Bad value aB3$x[9^q\\Z2', 'Bad value …'],
  ['mousy retold remorse strudel', 'Not mousy retold remorse strudel', 'Not …'],
  [
    PHRASE,
    'Passwords must meet our requirements: 8-20 characters.',
    'Passwords must meet our requirements: 8-20 characters.',
  ],
])('with %s filled, "%s" is reported as "%s"', (phrase, message, hidden) => {
  expect(hideEchoes(toShape(phrase))(message)).toBe(hidden);
});
