import { expect, test } from 'vitest';
import { calendarOf } from '../../../lib/dice/learning/reminders';

const calendar = calendarOf({
  now: new Date('2027-03-27T20:00:00Z'),
  id: 'plan',
  title: 'One, two; three\\',
  description: 'あ🎲é'.repeat(30),
  url: 'chrome-extension://id/practice.html#recall',
});
const lines = calendar.replaceAll('\r\n ', '').split('\r\n');
const valuesOf = (name) =>
  lines.filter((line) => line.startsWith(`${name}:`)).map((line) => line.slice(name.length + 1));

test('the first return is after 12 hours, and each interval is half as long again', () => {
  expect(valuesOf('DTSTART').slice(0, 3)).toEqual(['20270328T080000Z', '20270329T020000Z', '20270330T050000Z']);
  const times = valuesOf('DTSTART').map((time) => Date.parse(time.replace(/(....)(..)(.....)(..)/, '$1-$2-$3:$4:')));
  expect(times).toHaveLength(10);
  for (let at = 2; at < times.length; at++)
    expect((times[at] - times[at - 1]) / (times[at - 1] - times[at - 2])).toBeCloseTo(1.5, 2);
});

test('lines end in CRLF, and fold at 75 octets between characters', () => {
  expect(calendar).toMatch(/^BEGIN:VCALENDAR\r\nVERSION:2\.0\r\nPRODID:([^\r\n]+\r\n)+END:VCALENDAR\r\n$/);
  expect(calendar.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || !line.isWellFormed())).toEqual([]);
  expect(valuesOf('DESCRIPTION')[0]).toBe(`${'あ🎲é'.repeat(30)}\\nchrome-extension://id/practice.html#recall`);
});

test('each event has its own UID, a stamp, escaped text and an alarm', () => {
  expect(new Set(valuesOf('UID')).size).toBe(10);
  expect(valuesOf('DTSTAMP')).toEqual(Array(10).fill('20270327T200000Z'));
  expect(valuesOf('SUMMARY')[0]).toBe(String.raw`One\, two\; three\\`);
  const alarms = /BEGIN:VALARM\nACTION:DISPLAY\nDESCRIPTION:.+\nTRIGGER:PT0S\nEND:VALARM\nEND:VEVENT/g;
  expect(lines.join('\n').match(alarms)).toHaveLength(10);
});
