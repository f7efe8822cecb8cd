import type { Purpose } from '../../generator/recipe';
import type { TextField } from '../dom/write-field';
import { describe, namesNetwork } from './describe-field';
import { asWords, says } from './form-words';
import { sectionOf } from './section';
import { findHeadings } from './signals';

/** What a field asks for, by its own words first and then by its form's. In doubt, that is an account's password. */
export function findPurpose(field: TextField): Purpose {
  if (!(field instanceof HTMLInputElement) || !['text', 'password'].includes(field.type)) return 'account';
  const { label, names, autocomplete } = describe(field);
  const own = `${label}, ${names}`;
  const isPassword = says(label, 'password');
  if (
    says(own, 'wifi') &&
    !says(own, 'networkName', 'signIn', 'current') &&
    (isPassword || field.type === 'password' || says(own, 'networkKey'))
  )
    return 'wifi';
  if (says(own, 'securityAnswer') && !isPassword) return 'answer';
  const isName = says(own, 'userName') || autocomplete === 'username';
  if (isName && field.type === 'text' && !isPassword && !says(names, 'password')) return 'username';
  return findPurposeByForm(field, own, isPassword);
}

function findPurposeByForm(field: HTMLInputElement, own: string, isPassword: boolean): Purpose {
  const section = sectionOf(field);
  const isKey =
    (isPassword || says(own, 'networkKey')) && !says(own, 'service', 'signIn', 'current') && !/admin/.test(own);
  if (isKey && section.entries.some(namesNetwork)) return 'wifi';
  if (isPassword || says(own, 'password', 'identity', 'otherSecret')) return 'account';
  // The label of an answer is its question.
  const above = field.labels?.[0]?.textContent ?? '';
  const [heading = ''] = findHeadings(field, section);
  const isAsked = section.entries.some(
    (entry) => entry instanceof HTMLSelectElement && says(asWords(entry.name), 'securityAnswer'),
  );
  return says(heading, 'securityAnswer') || (isAsked && /[?？؟]/.test(above)) ? 'answer' : 'account';
}
