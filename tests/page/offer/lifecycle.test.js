import { expect, test } from 'vitest';
import { advance, findOpenCard, IDLE, isDismissed, isWanted } from '../../../lib/page/offer/lifecycle';

const after = (...events) => events.reduce(advance, IDLE);
const focus = (field, isPassword = true) => ({ type: 'focused', field, isPassword });
const start = (load) => ({ type: 'loadStarted', load });
const [onFocus, onRequest] = [false, true].map((asked) => ({ field: 'new', asked }));

test('a card that has closed is kept, but is no longer open', () => {
  const life = after({ type: 'opened', card: 'first' }, { type: 'closed', card: 'first' });
  expect([findOpenCard(life), life.phase.card]).toEqual([undefined, 'first']);
});

test('the closing of an earlier card leaves the present one open', () => {
  const life = after(
    { type: 'opened', card: 'first' },
    { type: 'opened', card: 'second' },
    { type: 'closed', card: 'first' },
  );
  expect(findOpenCard(life)).toBe('second');
});

test('a dismissed card stays away until the focus has been elsewhere', () => {
  const dismissal = [
    { type: 'opened', card: 'first' },
    { type: 'dismissed', card: 'first', field: 'new' },
    { type: 'closed', card: 'first' },
  ];
  expect(isDismissed(after(...dismissal, focus('new')), 'new')).toBe(true);
  expect(isDismissed(after(...dismissal, focus('email', false), focus('new')), 'new')).toBe(false);
});

test('a dismissed card comes back with the answer of the site', () => {
  const life = after(
    { type: 'opened', card: 'first' },
    { type: 'dismissed', card: 'first', field: 'new' },
    { type: 'answered' },
  );
  expect(isDismissed(life, 'new')).toBe(false);
});

test('an offer that is slow to load never overtakes a fill that the user asked for, in either order', () => {
  for (const life of [after(start(onFocus), start(onRequest)), after(start(onRequest), start(onFocus))])
    expect([isWanted(life, onFocus), isWanted(life, onRequest)]).toEqual([false, true]);
});

test('offers go on once that fill has loaded', () => {
  expect(isWanted(after(start(onRequest), { type: 'loadEnded', load: onRequest }, start(onFocus)), onFocus)).toBe(true);
});

test('of two offers that load at once, the one for the later focus is shown', () => {
  const later = { field: 'confirm', asked: false };
  const life = after(start(onFocus), start(later), { type: 'loadEnded', load: onFocus });
  expect([isWanted(life, onFocus), isWanted(life, later)]).toEqual([false, true]);
});
