import type { Language } from '../language/language';
import type { FieldState, Line } from './answer';
import { measureText } from './sentence';
import { type Claim, readWording, type Wording } from './wording';

/** A new line, with what it says and what it is about. */
export interface Message extends Line, Wording {
  place: 'own' | 'otherPassword' | 'otherField' | 'page';
  /** `password` is the new one. A message with no subject may be about anything. */
  subject?: 'password' | 'other';
}

const ERRORS: (Claim | undefined)[] = ['rejection', 'invalidPassword', 'obstacle', 'failure'];
/** A page with no more new text than this is a message. One with more has content of its own. */
const BRIEF = { lines: 8, length: 700 };
/** How many lines a page may have above its headline, and how many a headline introduces. */
const OPENING = 3;

export const reportsError = ({ claim }: Message): boolean => ERRORS.includes(claim);

/** "Error log" and "I am not a robot" name things, and report nothing. */
export const isLabel = ({ text, tone, isOutcry, claim }: Message): boolean =>
  !tone && !isOutcry && claim !== 'success' && !/[.!。！।]$/.test(text);

export const isBrief = (messages: Message[]): boolean =>
  messages.length <= BRIEF.lines && measureText(messages.map(({ text }) => text).join('')) <= BRIEF.length;

export function readMessages(lines: Line[], fields: FieldState[], filled: string[], languages: Language[]): Message[] {
  let above: Message['subject'];
  return lines.map((line) => {
    const place = findPlace(line, fields, filled);
    // The items of a list are about whatever the line above them is.
    const isItem = line.text.startsWith('•');
    const listed = isItem && place === 'page' ? above : undefined;
    const wording = readWording(line, languages, place === 'own' || listed === 'password');
    const subject = findSubject(wording, place) ?? listed;
    if (!isItem) above = subject;
    return { ...line, ...wording, place, subject };
  });
}

function findPlace(line: Line, fields: FieldState[], filled: string[]): Message['place'] {
  const field = fields.find(({ key }) => key === line.field);
  if (!field) return 'page';
  if (filled.includes(field.key)) return 'own';
  return field.isPassword ? 'otherPassword' : 'otherField';
}

function findSubject({ claim, says, namesOther }: Wording, place: Message['place']): Message['subject'] {
  if (place === 'otherPassword') return 'other';
  if (claim === 'rejection') return 'password';
  if (says('password')) return says('current') && !says('new') ? 'other' : 'password';
  if (place === 'own') return says('otherField') && claim === 'obstacle' ? 'other' : 'password';
  return namesOther || place === 'otherField' ? 'other' : undefined;
}

/**
 * The part of a long page that may answer the form: what is set apart by its tone, good news at its top, or an error
 * at its top with the lines that it introduces. Menus, headings and help use the same words, and answer nothing.
 */
export function pickNotices(messages: Message[]): Message[] {
  const opening = messages.slice(0, OPENING);
  const headline = opening.findIndex((message) => reportsError(message) && !isLabel(message));
  const introduced = headline === -1 ? [] : messages.slice(headline, headline + 1 + OPENING);
  const good = opening.filter(({ claim }) => claim === 'success');
  return messages.filter((message) => message.tone || introduced.includes(message) || good.includes(message));
}
