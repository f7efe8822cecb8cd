import { expect, test } from 'vitest';
import { withEvent } from '../../lib/extension/recent-entries';

const at = (origin) => ({ origin, pageOrigin: origin, tabId: 1, incognito: false });
const SHOP = at('https://shop.example');
const phrase = (id) => ({ id, text: id, parts: [], bits: 1 });
const after = (events) =>
  events.reduce((entries, [event, where = SHOP], time) => withEvent(entries, event, where, time), []);
const [fill, copy] = ['filled', 'copied'].map((action) => (id) => ({ action, phrases: [phrase(id)] }));

test('no flood, on its own site or on others, pushes out a filled entry', () => {
  const flood = Array.from({ length: 1500 }, (_, n) => [copy(`c${n}`), n % 2 ? SHOP : at(`https://${n % 50}.example`)]);
  const entries = after([[fill('kept')], ...flood]);
  expect(entries.at(-1)).toMatchObject({ id: 'kept', action: 'filled' });
  expect(entries.length).toBeLessThanOrEqual(1001);
});

test('a copy leaves the state of a fill alone, and a refusal outlasts the next fill', () => {
  const entries = after([
    [fill('a')],
    [copy('a')],
    [{ action: 'refused', id: 'a' }],
    [{ action: 'replaced', id: 'a' }],
  ]);
  expect(entries).toMatchObject([{ action: 'refused', copy: { inBatch: false } }]);
});

test("one site cannot change another's entry, and a phrase made for no site takes that of its fill", () => {
  expect(after([[fill('a')], [{ action: 'undone', id: 'a' }, at('https://evil.example')]])[0].action).toBe('filled');
  expect(after([[copy('a'), at('')], [fill('a')]])).toMatchObject([{ origin: SHOP.origin, action: 'filled' }]);
});

test('a copy that the browser refused leaves no entry', () => {
  expect(after([[copy('a')], [{ action: 'notCopied', id: 'a' }]])).toEqual([]);
});
