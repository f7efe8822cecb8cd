import ICAL from 'ical.js';
import { afterEach, expect, test, vi } from 'vitest';
import { writeCalendar } from '../../../lib/dice/learning/reminders';

const TEXTS = {
  id: 'plan',
  title: 'One, two; three\\',
  description: 'あ🎲é'.repeat(30),
  url: 'chrome-extension://id/practice.html#recall',
};
const write = (now) => writeCalendar({ ...TEXTS, now: new Date(now) });
const readEvents = (now) => new ICAL.Component(ICAL.parse(write(now))).getAllSubcomponents('vevent');
const readStarts = (now) => readEvents(now).map((event) => new ICAL.Event(event).startDate.toJSDate());

afterEach(() => vi.unstubAllEnvs());

test('intervals start at 12 hours and grow by half, but a return at night moves to 9:00 or 20:00 of its day', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  // The clocks go forward in the first night. After 12, 18, 27 and 40.5 hours it is 6:00, 3:00, 12:00 and 4:30.
  expect(readStarts('2027-03-27T17:00+01:00').slice(0, 4)).toEqual(
    ['03-28T09', '03-29T09', '03-30T12', '04-01T09'].map((time) => new Date(`2027-${time}:00+02:00`)),
  );
  expect(readStarts('2027-01-10T11:30+01:00')[0]).toEqual(new Date('2027-01-10T20:00+01:00'));
});

test.each([
  ['Europe/Berlin', '2027-10-29'],
  ['America/Los_Angeles', '2027-03-12'],
  ['America/Santiago', '2027-09-03'],
  ['Australia/Lord_Howe', '2027-04-02'],
  ['Asia/Kathmandu', '2027-01-01'],
])('in %s, every reminder of a plan made around %s rings between 9:00 and 20:00', (timeZone, day) => {
  vi.stubEnv('TZ', timeZone);
  const clock = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' });
  for (let step = 0; step < 60; step++) {
    const now = Date.parse(day) + step * 67 * 60_000;
    const starts = readStarts(now);
    expect(starts.map(clock.format).filter((time) => time < '09:00' || time > '20:00')).toEqual([]);
    for (const [at, start] of starts.entries()) expect(start - (starts[at - 1] ?? now)).toBeGreaterThan(6 * 3_600_000);
    expect(Math.round((starts.at(-1) - now) / (7 * 86_400_000))).toBe(8);
  }
});

test('lines end in CRLF, and fold at 75 octets between characters', () => {
  const calendar = write('2027-03-27T20:00Z');
  expect(calendar).toMatch(/^BEGIN:VCALENDAR\r\nVERSION:2\.0\r\nPRODID:([^\r\n]+\r\n)+END:VCALENDAR\r\n$/);
  expect(calendar.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || !line.isWellFormed())).toEqual([]);
});

test('ical.js reads ten events, each with its own UID, the texts as given and an alarm at its start', () => {
  const events = readEvents('2027-03-27T20:00Z');
  const read = (component, ...names) => names.map((name) => String(component.getFirstPropertyValue(name)));
  expect(new Set(events.flatMap((event) => read(event, 'uid'))).size).toBe(10);
  for (const event of events) {
    expect(read(event, 'summary', 'description', 'url', 'dtstamp', 'duration')).toEqual([
      TEXTS.title,
      `${TEXTS.description}\n${TEXTS.url}`,
      TEXTS.url,
      '2027-03-27T20:00:00Z',
      'PT5M',
    ]);
    const alarm = event.getFirstSubcomponent('valarm');
    expect(read(alarm, 'action', 'description', 'trigger')).toEqual(['DISPLAY', TEXTS.title, 'PT0S']);
  }
});
