import { type Claim, claimOf, type Description, describe } from './describe-field';
import { NEW, SECRET } from './form-words';
import type { Section } from './section';
import { weigh } from './signals';

/** Two fields that do not say what they are confirm each other, unless the signs of a login are as strong as this. */
const PLAINLY_A_LOGIN = -4;

interface Password extends Description {
  claim?: Claim;
}

/** The role of each of a section's password fields, in order. */
export function classify(section: Section): Claim[] {
  const passwords = withAutocomplete(
    section.passwords.map(describe).map((description) => ({ ...description, claim: claimOf(description) })),
  );
  const score = (): number =>
    Object.values(weigh(section.passwords[0] as HTMLInputElement, section)).reduce((sum, part) => sum + part);

  if (passwords.length === 1) {
    const claim = passwords[0]?.claim;
    return [claim === 'current' || score() <= 0 ? 'current' : (claim ?? 'new')];
  }
  if (passwords.every(({ claim }) => !claim) && score() < PLAINLY_A_LOGIN) return passwords.map(() => 'current');
  return passwords.reduce<Claim[]>((roles) => roles.concat(nextRole(passwords, roles)), []);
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
  if (password.claim === 'confirm') return NEW.test(password.label) ? 'confirm' : 'current';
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
    /\bnew/.test(above.label) &&
    SECRET.test(label) &&
    !autocomplete.includes('new-password') &&
    !/2/.test(label + names)
  );
}
