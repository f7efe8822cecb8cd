const RETURNS = 10;
const FIRST_INTERVAL_HOURS = 12;
const GROWTH = 1.5;
const HOUR = 3_600_000;
/** By the local clock. */
const WAKING_HOURS = { first: 9, last: 20 };
/** RFC 5545, section 3.1. */
const OCTETS_IN_A_LINE = 75;

/** When to come back: after about 12 hours, and then at intervals that are each about half as long again. */
export function returnsAfter(now: Date): Date[] {
  let time = now;
  return Array.from({ length: RETURNS }, (_, count) => {
    time = new Date(time.getTime() + FIRST_INTERVAL_HOURS * GROWTH ** count * HOUR);
    // `setHours` goes by the offset of that very day, so a change of daylight saving moves nothing.
    if (time.getHours() < WAKING_HOURS.first) time.setHours(WAKING_HOURS.first, 0);
    if (time.getHours() >= WAKING_HOURS.last) time.setHours(WAKING_HOURS.last, 0);
    time.setSeconds(0, 0);
    return time;
  });
}

interface Reminders {
  now: Date;
  /** Random, so that a second plan does not replace the first in a calendar. */
  id: string;
  title: string;
  description: string;
  url: string;
}

/** An iCalendar file with an event and an alarm for each return. It is not given the phrase, so it can tell nothing of it. */
export function writeCalendar({ now, id, title, description, url }: Reminders): string {
  const events = returnsAfter(now).flatMap((time, count) => [
    'BEGIN:VEVENT',
    `UID:${id}-${count + 1}`,
    `DTSTAMP:${utc(now)}`,
    `DTSTART:${utc(time)}`,
    'DURATION:PT5M',
    `SUMMARY:${escaped(title)}`,
    `DESCRIPTION:${escaped(`${description}\n${url}`)}`,
    `URL:${url}`,
    'CLASS:PRIVATE',
    'TRANSP:TRANSPARENT',
    'BEGIN:VALARM',
    'ACTION:DISPLAY',
    `DESCRIPTION:${escaped(title)}`,
    'TRIGGER:PT0S',
    'END:VALARM',
    'END:VEVENT',
  ]);
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', 'PRODID:-//Wordroll//Practice//EN', ...events, 'END:VCALENDAR']
    .map((line) => `${fold(line)}\r\n`)
    .join('');
}

function utc(time: Date): string {
  return time.toISOString().replace(/[-:]|\.\d+/g, '');
}

function escaped(text: string): string {
  return text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
}

/** The limit is in octets, and a fold must not fall inside a character. */
function fold(line: string): string {
  const encoder = new TextEncoder();
  let text = '';
  let octets = 0;
  for (const char of line) {
    const size = encoder.encode(char).length;
    if (octets + size > OCTETS_IN_A_LINE) {
      text += '\r\n ';
      octets = 1;
    }
    text += char;
    octets += size;
  }
  return text;
}
