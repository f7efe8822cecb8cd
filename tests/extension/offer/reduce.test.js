import { expect, test } from 'vitest';
import { isCopyStale, isOutdated } from '../../../lib/extension/offer/offer';
import { reduceOffer, startOffer } from '../../../lib/extension/offer/reduce';
import { DEFAULT_RECIPE } from '../../../lib/generator/recipe';
import { makePolicy } from '../../../lib/rules/policy';
import { read } from '../../support/languages.js';
import { EFF_LONG } from '../../support/lists.js';
import { expectToMeet, MISREAD } from '../../support/misread.js';
import { seeded } from '../../support/random.js';

const random = seeded();
const INPUTS = {
  preferences: { ...DEFAULT_RECIPE, floor: 64, belowFloor: 'tail', addCapitalAndDigit: true },
  site: { origin: 'https://shop.example', host: 'shop.example', settings: {} },
  list: EFF_LONG,
  fallback: EFF_LONG,
  sources: {},
  role: 'new',
  purpose: 'account',
  account: 'ann',
};
const atMost = (origin, value) => makePolicy(origin, [{ kind: 'maxLength', value }]);
const inform = (offer, inputs) => reduceOffer(offer, { type: 'informed', inputs: { ...INPUTS, ...inputs } }, random);
const write = (offer, kind = 'filled') => reduceOffer(offer, { type: 'written', result: { kind } }, random);
const OFFERED = startOffer(INPUTS, random);
const FILLED = write(OFFERED);
const lastFill = (outcome, rest) => ({
  id: FILLED.phrase.id,
  phrase: FILLED.phrase,
  account: 'ann',
  sentAt: 1,
  outcome,
  ...rest,
});
const REFUSED = { kind: 'refused', rules: [], objection: {} };

test.each([
  ['a refusal', REFUSED, {}, false],
  ['an objection', { kind: 'filled', objected: REFUSED }, {}, false],
  ['acceptance', { kind: 'accepted', by: 'absence' }, {}, false],
  ['an error about something else', { kind: 'heldUp' }, { account: 'ann2' }, true],
  ['a bare error', { kind: 'heldUp', isBare: true }, {}, true],
  [
    'a bare error that has led to a guess',
    { kind: 'heldUp', isBare: true },
    { sources: { guessed: atMost('guess', 20) } },
    false,
  ],
  ['silence with the other fields kept', { kind: 'unknown', keepsEntries: true }, {}, true],
  ['silence with another account in the form', { kind: 'unknown', keepsEntries: true }, { account: 'bob' }, false],
  ['silence with the other fields emptied', { kind: 'unknown', keepsEntries: false }, {}, false],
])('after %s, on this page or the next, the same phrase is offered: %4$s', (_, outcome, inputs, isSame) => {
  const told = { ...inputs, lastFill: lastFill(outcome) };
  for (const offer of [inform(FILLED, told), startOffer({ ...INPUTS, ...told }, random)])
    expect([offer.stage, offer.cause.kind, offer.phrase.id === FILLED.phrase.id]).toEqual([
      'offered',
      'answer',
      isSame,
    ]);
});

test('an answer is acted on once, and never against a later fill', () => {
  const told = { lastFill: lastFill(REFUSED) };
  const retry = inform(FILLED, told);
  expect(inform(retry, told).phrase).toBe(retry.phrase);
  const late = { lastFill: lastFill({ kind: 'accepted', by: 'words' }) };
  expect(inform(write(retry), late)).toMatchObject({ stage: 'filled', phrase: retry.phrase });
});

test('a word that is taken back brings the phrase back', () => {
  const ruled = inform(FILLED, { lastFill: lastFill(REFUSED, { isRuled: true }) });
  expect(inform(ruled, { lastFill: lastFill({ kind: 'filled' }) })).toMatchObject({
    phrase: FILLED.phrase,
    cause: undefined,
  });
});

test('a new rule replaces a phrase on offer that breaks it, and only marks one that is filled', () => {
  const inputs = { sources: { page: { attributes: atMost('attribute', 20) } } };
  expect(inform(OFFERED, inputs).phrase.text.length).toBeLessThanOrEqual(20);
  const filled = inform(FILLED, inputs);
  expect([filled.stage, filled.phrase, isOutdated(filled)]).toEqual(['filled', FILLED.phrase, true]);
  expect(inform(OFFERED, { sources: { page: { attributes: atMost('attribute', 200) } } }).phrase).toBe(OFFERED.phrase);
});

test('a phrase that was taken elsewhere is offered, unless it breaks a rule or the user has chosen since', () => {
  const taken = { time: 5, way: 'shown', phrase: startOffer(INPUTS, random).phrase };
  expect(inform(OFFERED, { taken })).toMatchObject({ phrase: taken.phrase, source: 'shown' });
  const chosen = reduceOffer(OFFERED, { type: 'redrawn', time: 6 }, random);
  const others = [
    inform(chosen, { taken }),
    inform(FILLED, { taken }),
    inform(OFFERED, { taken, sources: { pasted: atMost('pasted', 20) } }),
  ];
  expect(others.map(({ source }) => source)).toEqual(['drawn', 'drawn', 'drawn']);
});

test('Undo keeps the phrase, and a copy is stale only where it is another', () => {
  expect(reduceOffer(FILLED, { type: 'undone' }, random)).toMatchObject({ stage: 'offered', phrase: FILLED.phrase });
  const stale = inform(FILLED, { copy: { time: 1, id: 'other' } });
  const copied = reduceOffer(stale, { type: 'copied', isDone: true, time: 2 }, random);
  const failed = reduceOffer(stale, { type: 'copied', isDone: false, time: 2 }, random);
  expect([FILLED, stale, copied, failed].map(isCopyStale)).toEqual([false, true, false, true]);
});

test("the page's words are followed below the floor on a click, and from then on", () => {
  const inputs = { ...INPUTS, sources: { page: { hints: atMost('hint', 8) } } };
  const redraw = (offer, wish) => reduceOffer(offer, { type: 'redrawn', wish, time: 1 }, random);
  const offered = startOffer(inputs, random);
  const followed = redraw(offered, { followsProse: true });
  expect(offered.phrase.bits).toBeGreaterThan(77);
  expect([followed, redraw(followed, { form: 'characters' })].map(({ phrase }) => phrase.text.length)).toEqual([8, 8]);
});

test('the next try is not said to meet a refusal whose rule is set aside', () => {
  const sentence = 'At most 5 characters';
  const rules = [{ kind: 'maxLength', value: 5, origin: 'refusal', doubt: 'unplaced', sentence }];
  const told = lastFill({ kind: 'refused', rules, objection: { sentence, isVague: false } });
  const { phrase, cause } = inform(FILLED, { lastFill: told, sources: { learnt: { rules, notices: [] } } });
  expect([phrase.bits > 77, cause.last.outcome.objection.isVague]).toEqual([true, true]);
});

test.each(MISREAD)('the offer meets %s where the page says %j', (rule, text) => {
  const inputs = { ...INPUTS, sources: { page: { hints: read(text) } } };
  for (let round = 0; round < 5; round++) expectToMeet(rule, startOffer(inputs, random).phrase.text);
});
