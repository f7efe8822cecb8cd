import { describe, namesService, readClaim } from './describe-field';
import { type Claim, says, timesSaid } from './form-words';
import { compareFields, isMarkedNew, type Password, pair, type Verdict } from './pairing';
import type { Section } from './section';
import { weigh } from './signals';

/** Two fields that do not say what they are confirm each other, unless the signs of a login are as strong as this. */
const PLAINLY_A_LOGIN = -4;

/** What each of a section's password fields is for. */
export function classify(section: Section): Verdict[] {
  const all = section.passwords.map((input): Password => {
    const description = describe(input);
    return { ...description, input, claim: readClaim(description) };
  });
  const foreign = all.filter((password, index) => isForeign(password, all[index + 1]));
  const own = all.filter((password) => !foreign.includes(password));
  return [...foreign.map(asCurrent), ...classifyOwn(own.map(withContext), section)];
}

const isMarkedCurrent = ({ autocomplete }: Password): boolean => autocomplete.includes('current-password');
const asCurrent = ({ input }: Password): Verdict => ({ input, role: 'current' });

/** Another service's secret exists already, unless the form calls it new or asks for it twice. */
function isForeign(password: Password, next?: Password): boolean {
  if (!namesService(password) || password.claim === 'new' || password.claim === 'confirm') return false;
  return !next || compareFields(password, next) !== 'same';
}

function classifyOwn(passwords: Password[], section: Section): Verdict[] {
  const [first, second] = passwords;
  if (!first) return [];
  const score = (): number => Object.values(weigh(first.input, section)).reduce((sum, part) => sum + part);

  if (!second)
    return [
      { input: first.input, role: first.claim === 'current' || score() <= 0 ? 'current' : (first.claim ?? 'new') },
    ];
  if (passwords.every(({ claim }) => !claim)) {
    const signs = score();
    if (signs < PLAINLY_A_LOGIN) return passwords.map(asCurrent);
    const signsUp =
      signs > 0 ||
      section.entries.some((entry) => entry.matches('[type=email]') && (entry as HTMLInputElement).value === '');
    const firstIsNew = (signsUp && section.entries.length > 0) || passwords.every(isMarkedNew);
    if (passwords.length === 2) {
      const verdicts = pair(passwords, { signsUp });
      // Two that are not shown to be the same may be the current password and a new one.
      return verdicts.map((verdict, index) =>
        index > 0 || verdict.partner || firstIsNew ? verdict : { ...verdict, role: 'current' },
      );
    }
  }
  const roles = passwords.reduce<Claim[]>((known) => known.concat(nextRole(passwords, known)), []);
  const current = passwords.filter((_, index) => roles[index] === 'current');
  const fresh = passwords.filter((password) => !current.includes(password));
  return [...current.map(asCurrent), ...pair(fresh, { followsCurrent: roles.join() === 'current,new,confirm' })];
}

/** A field's claim, corrected by what the other fields show. */
function withContext(password: Password, index: number, passwords: Password[]): Password {
  const { claim, label, names, scope } = password;
  if (claim === 'new' || says(`${label} ${names}`, 'new')) return password;
  const above = passwords[index - 1];
  const followsNew = above?.claim === 'new';
  // "Re-enter it to confirm" asks for the new password. "Enter your password to confirm" asks for the old one.
  const approves = says(label, 'approve') && timesSaid(label, 'confirm') < 2;
  if (followsNew && approves && !isMarkedNew(password)) return { ...password, claim: 'current' };

  // `autocomplete` is often copied onto every field alike, so it counts only where it tells the fields apart.
  const standsOut =
    (above && !isMarkedCurrent(above) && above.claim !== 'current') ||
    passwords.some((other) => isMarkedNew(other) && other.claim !== 'confirm');
  // Sign-up forms put it on a plain "Confirm password" by mistake.
  const isMistaken = claim === 'confirm' && !followsNew && !approves;
  if (isMarkedCurrent(password) && standsOut && !isMistaken) return { ...password, claim: 'current' };
  // A page that names sections has marked each field with care.
  return !claim && scope && isMarkedNew(password) ? { ...password, claim: 'new' } : password;
}

/** The likely role of the first field that has none yet. Whether it does confirm another is for `pair` to prove. */
function nextRole(passwords: Password[], roles: Claim[]): Claim {
  const password = passwords[roles.length] as Password;
  const [previous, next] = [roles.at(-1), passwords[roles.length + 1]?.claim];
  const unconfirmed = roles.lastIndexOf('new') > roles.lastIndexOf('confirm');
  const count = (role: Claim): number => roles.filter((known) => known === role).length;
  const above = passwords[roles.length - 1] as Password;
  const currentIsNamed = passwords.some(({ claim }) => claim === 'current');

  if (password.claim === 'current') return 'current';
  if (password.claim === 'confirm' && count('new') > count('confirm')) return 'confirm';
  if (next === 'confirm') return 'new';
  // "Confirm your password", before any new one, asks for the old one.
  if (password.claim === 'confirm') return says(password.label, 'new') ? 'confirm' : 'current';
  if (password.claim === 'new')
    return previous === 'new' && compareFields(above, password) !== 'different' ? 'confirm' : 'new';
  if (unconfirmed) return !currentIsNamed && asksForOld(password, above) ? 'current' : 'confirm';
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
