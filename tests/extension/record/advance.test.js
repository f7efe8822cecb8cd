import { expect, test } from 'vitest';
import { dropExpired } from '../../../lib/extension/record/expiry';
import { withEvent } from '../../../lib/extension/record/recent';
import { findFate, needsSaving } from '../../../lib/extension/record/record';
import { findLastFill, viewLastExits, viewLastFill } from '../../../lib/extension/record/views';
import { UNTIL_SAVED } from '../../../lib/extension/storage/schemas';

const at = (origin, tabId = 1) => ({ origin, pageOrigin: origin, tabId, incognito: false });
const SHOP = at('https://shop.example');
const MINUTE = 60_000;
const phrase = (id, length = 0) => ({
  id,
  text: id,
  parts: Array(length).fill({ kind: 'letter', text: 'x' }),
  bits: 1,
});
const play = (steps) =>
  steps.reduce((records, step, time) => {
    const [event, place = SHOP] = [step].flat();
    return withEvent(records, event, place, time + 1);
  }, []);

const form = { account: 'ann', label: 'Password', page: 0, fields: ['new'], baseline: ['Sign up'] };
const fill = (id = 'a', baseline = form.baseline, page = form.page) => ({
  type: 'filled',
  phrases: [phrase(id)],
  form: { ...form, baseline, page },
});
const exit = (type, id = 'a') => ({ type, phrases: [phrase(id)] });
const on = (type, rest) => ({ type, id: 'a', ...rest });
const send = (isCertain = true) => on('sent', { page: 0, isCertain, baseline: [], account: '' });
const hear = (verdict, seen) => on('judged', { verdict, said: [], page: 1, moment: 'quiet', isInForm: false, ...seen });
const [WORDS, NOTICE, ABSENCE] = ['words', 'notice', 'absence'].map((by) => ({ kind: 'accepted', by }));
const REFUSED = { kind: 'refused', rules: [], objection: {} };
const HELD_UP = { kind: 'heldUp' };
const UNKNOWN = { kind: 'unknown', keepsEntries: true };
const SAME_PAGE = { page: 0, isInForm: true };

test.each([
  ['a copy', [exit('copied')], 'copied'],
  ['practice', [exit('practised')], 'practised'],
  ['a copy of a fill', [fill(), exit('copied')], 'filled'],
  ['a failed copy of what was copied before', [exit('copied'), exit('copied'), on('notCopied')], 'copied'],
  ['a failed copy of what was shown', [exit('shown'), exit('copied'), on('notCopied')], 'shown'],
  ['a failed first copy', [exit('copied'), on('notCopied')], undefined],
  ['an edit before sending', [fill(), on('replaced')], 'replaced'],
  ['an edit after sending', [fill(), send(), on('replaced')], 'sent'],
  ['Undo after sending', [fill(), send(), on('undone')], 'sent'],
  ['a sending after Undo', [fill(), on('undone'), send()], 'undone'],
  ['a page that the user left for without sending', [fill(), hear(ABSENCE)], 'filled'],
  ['an objection before sending', [fill(), hear(REFUSED, SAME_PAGE)], 'filled'],
  ['an objection that the site does not uphold', [fill(), hear(REFUSED, SAME_PAGE), send(), hear(WORDS)], 'accepted'],
  ['a doubtful press and then no form', [fill(), send(false), hear(ABSENCE)], 'filled'],
  ['a doubtful press and then words', [fill(), send(false), hear(WORDS)], 'accepted'],
  ['a doubtful press and then a notice', [fill(), send(false), hear(NOTICE)], 'accepted'],
  ['a doubtful press that closes an error', [fill(), send(), hear(REFUSED), send(false), hear(ABSENCE)], 'refused'],
  ['a hold-up, a doubtful press and a notice', [fill(), send(), hear(HELD_UP), send(false), hear(NOTICE)], 'accepted'],
  ['a hold-up, a doubtful press and no form', [fill(), send(), hear(HELD_UP), send(false), hear(ABSENCE)], 'unknown'],
  [
    'a refusal and a welcome elsewhere',
    [fill(), send(), hear(REFUSED, SAME_PAGE), hear(WORDS, { page: 9000 })],
    'refused',
  ],
  ['a false alarm while the answer loads', [fill(), send(), hear(REFUSED, SAME_PAGE), hear(WORDS)], 'accepted'],
  [
    'no form and an error elsewhere',
    [fill(), send(), hear(ABSENCE, { page: 0 }), hear(HELD_UP, { page: 30_000 })],
    'accepted',
  ],
  [
    'a spinner and an error page',
    [fill(), send(), hear(ABSENCE, { page: 0 }), hear(HELD_UP, { page: 9000 })],
    'heldUp',
  ],
  [
    'no form, a return to it and a lost connection',
    [
      fill(),
      send(),
      hear(ABSENCE, { page: 0 }),
      hear(UNKNOWN, { page: 0, moment: 'returned' }),
      hear(HELD_UP, { page: 0 }),
    ],
    'accepted',
  ],
  [
    'a spinner and an error in its place',
    [fill(), send(), hear(ABSENCE, { page: 0 }), hear(HELD_UP, { page: 0 })],
    'heldUp',
  ],
  ['a form that is gone for a moment', [fill(), send(), hear(ABSENCE, { moment: 'changed' })], 'sent'],
  ['a slow server', [fill(), send(), hear(UNKNOWN, SAME_PAGE)], 'sent'],
  [
    'a silent page that the user returns to',
    [fill(), send(), hear(UNKNOWN, { ...SAME_PAGE, moment: 'returned' })],
    'unknown',
  ],
  ['a spinner and then a refusal', [fill(), send(), hear(ABSENCE), hear(REFUSED)], 'refused'],
  ['success and then an error about the next user', [fill(), send(), hear(WORDS), hear(HELD_UP)], 'accepted'],
  ['an error page and then Back', [fill(), send(), hear(REFUSED), hear(UNKNOWN, SAME_PAGE)], 'refused'],
  ['an error on a page after the answer', [fill(), send(), hear(ABSENCE), hear(HELD_UP, { page: 2 })], 'accepted'],
  ['a page that loads long after', [fill(), send(), hear(ABSENCE, { page: 5 * MINUTE })], 'sent'],
  ['a second sending after a hold-up', [fill(), send(), hear(HELD_UP), send(), hear(WORDS)], 'accepted'],
  ['a second fill that is undone', [fill(), send(), hear(UNKNOWN), fill(), on('undone')], 'unknown'],
  ['a refusal of a live password elsewhere', [fill(), send(), hear(WORDS), fill(), send(), hear(REFUSED)], 'accepted'],
  ["the user's word", [fill(), send(), on('ruled', { ruling: WORDS }), hear(REFUSED)], 'accepted'],
  ['a word that is taken back', [fill(), send(), on('ruled', { ruling: REFUSED }), on('ruled')], 'sent'],
  ["another site's event", [fill(), [on('undone'), at('https://evil.example')]], 'filled'],
])('after %s, a phrase is %3$s', (_, steps, fate) => {
  expect(play(steps).map(findFate)).toEqual(fate ? [fate] : []);
});

test('a phrase made for no site takes that of its fill, but not of a frame that knows only its id', () => {
  expect(play([[exit('copied'), at('')], fill()])).toMatchObject([{ origin: SHOP.origin }]);
  const forged = { ...fill(), phrases: [{ ...phrase('a'), text: 'guess' }] };
  expect(play([[exit('copied'), at('')], forged])).toMatchObject([{ text: 'guess' }, { text: 'a', origin: '' }]);
});

test("the site's last answer is no old news at the next fill", () => {
  const refusal = hear(REFUSED, { said: ['Invalid password'] });
  const [next] = play([fill(), send(), refusal, fill('b', ['Sign up', 'Invalid password'])]);
  expect(next.fill.baseline).toEqual(['Sign up']);
});

test.each([
  ['many', 1200, 0],
  ['long', 150, 1000],
])('no flood of %s copies pushes out a phrase that was sent, or fills the store', (_, count, length) => {
  const flood = Array.from({ length: count }, (_, n) => [
    { type: 'copied', phrases: [phrase(`c${n}`, length)] },
    at(`https://${n % 50}.example`),
  ]);
  const records = play([fill(), send(), hear(REFUSED), ...flood]);
  expect(records.at(-1).id).toBe('a');
  expect(records.length).toBeLessThan(count);
  expect(JSON.stringify(records).length).toBeLessThan(3_500_000);
});

test('by default a sent phrase stays until it is marked as saved, and a time that the user chose still holds', () => {
  const records = play([fill(), send(), exit('copied', 'b')]);
  const kept = (some, minutes, now) => dropExpired(some, minutes, now * MINUTE).map(({ text }) => text);
  expect([kept(records, UNTIL_SAVED, 59), kept(records, UNTIL_SAVED, 9999), kept(records, 60, 61)]).toEqual([
    ['b', 'a'],
    ['a'],
    [],
  ]);
  const saved = withEvent(records, on('marked', { isSaved: true }), SHOP, 500 * MINUTE);
  expect([kept(saved, UNTIL_SAVED, 559), kept(saved, UNTIL_SAVED, 561)]).toEqual([['a'], []]);
  expect([records[1], saved[1]].map(needsSaving)).toEqual([true, false]);
});

test('a frame gets back only the phrase of its own origin and tab, for ten minutes, and a sandboxed one none', () => {
  const lastFor = (records, place, now = 5) => findLastFill(records, place, now);
  const takenFor = (records, place, now = 5) => viewLastExits(records, place, now).taken;
  for (const [find, event] of [
    [lastFor, fill()],
    [takenFor, exit('shown')],
  ]) {
    const records = play([event]);
    expect(find(records, SHOP)).toBeDefined();
    const others = [at('https://evil.example'), at(SHOP.origin, 2), { ...SHOP, incognito: true }];
    expect([...others.map((place) => find(records, place)), find(records, SHOP, 11 * MINUTE)]).toEqual(
      Array(4).fill(undefined),
    );
    expect(find(play([[event, at('null')]]), at('null'))).toBeUndefined();
  }
  expect(viewLastFill(play([fill(), send(), hear(WORDS)])[0]).phrase).toBeUndefined();
  expect(takenFor(play([exit('copied'), fill(), send()]), SHOP)).toBeUndefined();
});

test.each([
  ['good news', 'the page that gave it', WORDS, 1, []],
  ['good news', 'another page', WORDS, 9, ['Activated']],
  ['an error', 'another page', HELD_UP, 9, []],
])('after %s, a fill on %s takes the same line for old news or not', (_, __, verdict, page, baseline) => {
  const [next] = play([fill(), send(), hear(verdict, { said: ['Activated'] }), fill('b', ['Activated'], page)]);
  expect(next.fill.baseline).toEqual(baseline);
});
