import type { Description } from './describe-field';
import { type Claim, findLang, namingClauses, says, without } from './form-words';

export interface Password extends Description {
  input: HTMLInputElement;
  claim?: Claim;
}

export interface Verdict {
  input: HTMLInputElement;
  role: Claim;
  /** The field that is shown to ask for the same password. */
  partner?: HTMLInputElement;
  /** A field that may do so, though nothing shows it. */
  twin?: HTMLInputElement;
}

/** What the rest of the form shows, for labels that cannot be read. */
interface Setting {
  signsUp?: boolean;
  /** They are the last two of three fields, and the first is the current password. */
  followsCurrent?: boolean;
}

type Relation = 'same' | 'unsure' | 'different';

export const isMarkedNew = ({ autocomplete }: Description): boolean => autocomplete.includes('new-password');

/** Joins each field that sets a password with the one that confirms it. A form may set several. */
export function pair(passwords: Password[], setting: Setting = {}): Verdict[] {
  const verdicts = new Map<Password, Verdict>();
  for (const password of passwords) {
    const { input, claim } = password;
    // The likeliest comes first: of the same section, then with the fewest words of its own, then the nearest.
    const distance = (other: Password): number =>
      (other.scope === password.scope ? 0 : 100) +
      wordsOnlyIn(findSubjectWords(password), findSubjectWords(other)).length;
    const single = [...verdicts].filter(([, { partner }]) => !partner).reverse();
    single.sort(([a], [b]) => distance(a) - distance(b));
    const find = (relation: Relation): Verdict | undefined =>
      single.find(([other]) => compareFields(other, password, setting) === relation)?.[1];
    const same = find('same');
    const unsure = same ? undefined : find('unsure');
    if (same) Object.assign(same, { partner: input, twin: undefined });
    if (same && claim === 'confirm') same.role = 'new';
    if (unsure) unsure.twin = input;
    const confirms = same
      ? same.role === 'new'
      : claim === 'confirm' && (unsure !== undefined || says(password.label, 'new'));
    verdicts.set(password, { input, role: confirms ? 'confirm' : 'new', partner: same?.input, twin: unsure?.input });
  }
  return [...verdicts.values()];
}

/** Whether two fields, in page order, ask for one password. */
export function compareFields(first: Password, second: Password, { signsUp, followsCurrent }: Setting = {}): Relation {
  const saysSo = second.claim === 'confirm' || (first.claim === 'confirm' && says(first.label, 'new'));
  if (first.scope && second.scope && first.scope !== second.scope) return saysSo ? 'unsure' : 'different';
  if (saysSo || isCheckedAgainst(second.input, first.input)) return 'same';

  const [one, other] = [findSubjectWords(first), findSubjectWords(second)];
  const [firstSaysMore, secondSaysMore] = [wordsOnlyIn(one, other).length > 0, wordsOnlyIn(other, one).length > 0];
  const isUnderstood = [first, second].map(canBeRead);
  if (firstSaysMore && secondSaysMore && isUnderstood.every(Boolean)) return 'different';
  if (isNumberedAfter(second.input, first.input) || (first.scope !== '' && first.scope === second.scope)) return 'same';
  if (!/\p{L}/u.test(second.label)) return namesAnother(second, first) ? 'unsure' : 'same';
  const bothMarked = isMarkedNew(first) && isMarkedNew(second);
  if (!secondSaysMore && (!firstSaysMore || bothMarked)) return 'same';
  // In a language with no file, "Password" is still a part of "Repeat password", but also of "New password".
  const isShownByForm = bothMarked || followsCurrent || (signsUp && !firstSaysMore);
  return isShownByForm && !isUnderstood.some(Boolean) ? 'same' : 'unsure';
}

/** Languages with no file borrow the word for "password", and their word for "confirm" is still unknown. */
function canBeRead({ label, input }: Password): boolean {
  const lang = findLang(input).toLowerCase();
  return says(label, 'password') && (lang === '' || says(lang, 'tag'));
}

/** What a label says of whose password it is: "admin" in "New admin password (8 characters)". */
function findSubjectWords({ label }: Description): string {
  const [head = '', ...rest] = namingClauses(label);
  const words = [head, ...rest.filter((clause) => !says(clause, 'strength', 'count'))].join(' ');
  return without(words, 'password', 'confirm', 'new');
}

function wordsOnlyIn(words: string, others: string): string[] {
  const known = new Set(others.match(/[\p{L}\p{M}]+/gu));
  return (words.match(/[\p{L}\p{M}]+/gu) ?? []).filter((word) => !known.has(word));
}

/** As `guest_password` does under `admin_password`. */
function namesAnother({ names }: Description, first: Description): boolean {
  const own = wordsOnlyIn(without(names, 'new'), first.names);
  return says(names, 'password') && own.some((word) => word.length > 2 && !says(word, 'password'));
}

/** As `password2` is after `password` or `password1`. */
function isNumberedAfter(second: HTMLInputElement, first: HTMLInputElement): boolean {
  const stem = (name: string): string => name.replace(/[\W_\d]/g, '');
  return (['name', 'id'] as const).some(
    (key) =>
      /2\]?$/.test(second[key]) &&
      says(second[key].toLowerCase().replace(/[_\d]/g, ' '), 'password') &&
      stem(second[key]) === stem(first[key]),
  );
}

/** Validation libraries name the field to match in an attribute, such as `data-parsley-equalto="#password"`. */
function isCheckedAgainst(second: HTMLInputElement, { id, name }: HTMLInputElement): boolean {
  return [...second.attributes].some(
    (attribute) =>
      /equal|match|same/.test(attribute.name) &&
      !/not|differ/.test(attribute.name) &&
      [id, name].some((own) => own !== '' && own === attribute.value.replace(/^[#*.]+/, '')),
  );
}
