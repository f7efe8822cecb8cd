import { claimOf, type Description, describe } from './describe-field';
import { type Claim, says } from './form-words';
import type { Section } from './section';
import { weigh } from './signals';

/** Two fields that do not say what they are confirm each other, unless the signs of a login are as strong as this. */
const PLAINLY_A_LOGIN = -4;

interface Password extends Description {
  claim?: Claim;
}

export interface Roles {
  /** The role of each of a section's password fields, in order. */
  roles: Claim[];
  /** There are two, and nothing shows whether they are a new password and its repetition, or the current one and a new one. */
  isUnsurePair?: boolean;
}

export function classify(section: Section): Roles {
  const passwords = withAutocomplete(
    section.passwords.map(describe).map((description) => ({ ...description, claim: claimOf(description) })),
  );
  const score = (): number =>
    Object.values(weigh(section.passwords[0] as HTMLInputElement, section)).reduce((sum, part) => sum + part);

  if (passwords.length === 1) {
    const claim = passwords[0]?.claim;
    return { roles: [claim === 'current' || score() <= 0 ? 'current' : (claim ?? 'new')] };
  }
  if (passwords.every(({ claim }) => !claim)) {
    const signs = score();
    if (signs < PLAINLY_A_LOGIN) return { roles: passwords.map(() => 'current') };
    const signsUp =
      signs > 0 ||
      section.entries.some((entry) => entry.matches('[type=email]') && (entry as HTMLInputElement).value === '');
    if (passwords.length === 2 && !repeats(passwords[0] as Password, passwords[1] as Password, signsUp))
      return { roles: [signsUp && section.entries.length > 0 ? 'new' : 'current', 'new'], isUnsurePair: true };
  }
  return { roles: passwords.reduce<Claim[]>((roles) => roles.concat(nextRole(passwords, roles)), []) };
}

/** Whether the second of two fields confirms the first, where no known word says so. */
function repeats(first: Password, second: Password, signsUp: boolean): boolean {
  const [one = '', other = ''] = [first, second].map(({ label }) => label.replace(/[*:\d]/g, '').trim());
  const bothNew = [first, second].every(({ autocomplete }) => autocomplete.includes('new-password'));
  // "Password" is a part of "Repeat password", and also of "New password".
  return bothNew || one === other || other === '' || (signsUp && other.includes(one));
}

/** `autocomplete` is often copied onto every field alike, so it counts only where it tells the fields apart. */
function withAutocomplete(passwords: Password[]): Password[] {
  const someIsNew = passwords.some(
    ({ autocomplete, claim }) => autocomplete.includes('new-password') && claim !== 'confirm',
  );
  return passwords.map((password) =>
    someIsNew && !password.claim && password.autocomplete.includes('current-password')
      ? { ...password, claim: 'current' }
      : password,
  );
}

/** The role of the first field that has none yet, from its own words and its neighbours'. */
function nextRole(passwords: Password[], roles: Claim[]): Claim {
  const password = passwords[roles.length] as Password;
  const [previous, next] = [roles.at(-1), passwords[roles.length + 1]?.claim];
  const unconfirmed = roles.lastIndexOf('new') > roles.lastIndexOf('confirm');
  const currentIsNamed = passwords.some(({ claim }) => claim === 'current');

  if (password.claim === 'current') return 'current';
  if (password.claim === 'confirm' && unconfirmed) return 'confirm';
  if (next === 'confirm') return 'new';
  // "Confirm your password", before any new one, asks for the old one.
  if (password.claim === 'confirm') return says(password.label, 'new') ? 'confirm' : 'current';
  if (password.claim === 'new') return previous === 'new' ? 'confirm' : 'new';
  if (unconfirmed)
    return !currentIsNamed && asksForOld(password, passwords[roles.length - 1] as Password) ? 'current' : 'confirm';
  if (next === 'new' || previous === 'confirm') return 'current';
  const opensThree = roles.length === 0 && passwords.length === 3 && next === undefined && !currentIsNamed;
  return opensThree ? 'current' : 'new';
}

/** A bare "Password" under "New password" asks for the old one. An unlabelled field there repeats the new one. */
function asksForOld({ label, names, autocomplete }: Password, above: Password): boolean {
  return (
    says(above.label, 'new') &&
    says(label, 'password') &&
    !autocomplete.includes('new-password') &&
    !/2/.test(label + names)
  );
}
