import { describe, namesNetwork } from './describe-field';
import { asWords } from './form-words';
import type { Group } from './group';
import { findSection } from './section';

const LONGEST_NAME = 100;
/** What markup calls the name of an account, whatever the page's language. */
const NAMED = /\b(user|login|account|nick|uid)|^(wp )?name\b/;

/** From the surest sign that a box names the account to the least sure. */
const SIGNS: ((box: HTMLInputElement, boxes: HTMLInputElement[]) => boolean)[] = [
  (box) => describe(box).autocomplete.includes('username'),
  (box) => NAMED.test(describe(box).names) && !/first|last|full|real|display|code|token/.test(asWords(box.name)),
  (box) => /^[^\s@]+@[^\s@]+$/.test(box.value),
  (_, boxes) => boxes.length === 1,
];

/** The name of the account or network that a form is about, as far as its boxes show. */
export function findAccount({ field, members, purpose }: Group): string {
  if (!(field instanceof HTMLInputElement)) return '';
  // A form that changes a password often carries the name out of sight, for password managers.
  const hidden = field.form?.querySelectorAll('input[autocomplete~=username]') ?? [];
  const boxes = [...new Set([...findSection(field).entries, ...hidden])].filter(
    (box): box is HTMLInputElement =>
      box instanceof HTMLInputElement &&
      ['text', 'email', 'tel', 'hidden'].includes(box.type) &&
      !members.includes(box),
  );
  const named = boxes.filter(({ value }) => value.trim() !== '' && value !== field.value);
  const [box] = (purpose === 'wifi' ? [namesNetwork] : SIGNS).flatMap((isSign) =>
    named.filter((one) => isSign(one, boxes)),
  );
  return box?.value.trim().slice(0, LONGEST_NAME) ?? '';
}
