import { type Claim, claimOf, describe } from './describe-field';
import type { Section } from './section';
import { weigh } from './signals';
import { NEW, SECRET } from './vocabulary';

/** The role of each of a section's password fields, in order. */
export function classify(section: Section): Claim[] {
  const { passwords } = section;
  const descriptions = passwords.map(describe);
  const claims = descriptions.map(claimOf);
  const looksNew = (index: number): boolean =>
    Object.values(weigh(passwords[index] as HTMLInputElement, section)).reduce((sum, part) => sum + part) > 0;

  if (passwords.length === 1) {
    if (claims[0] === 'current' || !looksNew(0)) return ['current'];
    return [claims[0] ?? 'new'];
  }

  // `autocomplete` is often copied onto every field alike, so it counts only where it tells the fields apart.
  const hinted = descriptions.map(
    ({ autocomplete }) => /(new|current)-password/.exec(autocomplete)?.[1] as Claim | undefined,
  );
  const unclaimedCurrent = (index: number): boolean =>
    hinted[index] === 'current' && hinted.some((hint, other) => hint === 'new' && claims[other] !== 'confirm');
  const known = claims.map((claim, index) => claim ?? (unclaimedCurrent(index) ? 'current' : undefined));
  const hasCurrent = known.includes('current');

  const roles: Claim[] = [];
  known.forEach((claim, index) => {
    const [previous, next] = [roles.at(-1), known[index + 1]];
    const unconfirmed = roles.lastIndexOf('new') > roles.lastIndexOf('confirm');
    if (claim === 'current') roles.push(claim);
    // "Confirm your password", before any new one, asks for the old one.
    else if (claim === 'confirm' && (unconfirmed || NEW.test(descriptions[index]?.label ?? '')) && next !== 'confirm')
      roles.push(claim);
    else if (claim === 'confirm')
      roles.push(next === 'confirm' && !unconfirmed ? 'new' : unconfirmed ? claim : 'current');
    else if (claim === 'new') roles.push(previous === 'new' && next !== 'confirm' ? 'confirm' : 'new');
    else if (next === 'confirm') roles.push('new');
    else if (unconfirmed) roles.push(!hasCurrent && isPlainAfterNew(index) ? 'current' : 'confirm');
    else if (next === 'new' || previous === 'confirm') roles.push('current');
    else roles.push(index === 0 && !hasCurrent && passwords.length === 3 && next === undefined ? 'current' : 'new');
  });
  return roles;

  /** A bare "Password" under "New password" asks for the old one. An unlabelled field there repeats the new one. */
  function isPlainAfterNew(index: number): boolean {
    const [before, own] = [descriptions[index - 1], descriptions[index]];
    if (claims[index - 1] !== 'new' || hinted[index] === 'new' || !before || !own) return false;
    return (
      SECRET.test(own.label) &&
      own.label !== before.label &&
      !/2/.test(own.label + own.names) &&
      /\bnew/.test(before.label)
    );
  }
}
