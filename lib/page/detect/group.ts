import type { Purpose } from '../../generator/recipe';
import { isVisible, nodesIn } from '../dom/tree';
import { isTextField, type TextField } from '../dom/write-field';
import { classifyRows, findRows, type Row } from './boxes';
import { classify } from './classify';
import { isDecoy } from './decoy';
import { describe, mayTakePassword, readClaim, takesPassword } from './describe-field';
import type { Claim } from './form-words';
import type { Verdict } from './pairing';
import { findPurpose } from './purpose';
import { findSection } from './section';

export type Role = Claim | 'other';

export interface Group {
  field: TextField;
  role: Role;
  purpose: Purpose;
  /** The fields that get the same phrase, in page order. Only `field` itself can be a current password. */
  members: TextField[];
  /** A field that may ask for the same phrase, or for the current password. A fill here never writes it. */
  twin?: TextField;
  /** Where the members are boxes for one character each, their rows. */
  rows?: Row[];
}

export function findGroup(field: TextField): Group {
  if (!(field instanceof HTMLInputElement)) return { field, role: 'other', purpose: 'account', members: [field] };
  const found = findRows(field);
  if (found.length > 0) {
    const { role, rows } = classifyRows(field, found);
    return { field, role, rows, purpose: 'account', members: rows.flatMap(({ boxes }) => boxes) };
  }
  const section = findSection(field);
  const purpose = findPurpose(field, section);
  const isPassword = takesPassword(field) && purpose !== 'answer';
  if (!isPassword) return { field, purpose, role: purpose === 'wifi' ? 'new' : 'other', members: [field] };
  const { role, partner, twin } = classify(section).find(({ input }) => input === field) as Verdict;
  const members = section.passwords.filter((input) => input === field || input === partner);
  // Nobody signs in with a network's key, whatever its form looks like.
  return { field, purpose, members, twin, role: purpose === 'wifi' && role === 'current' ? 'new' : role };
}

/** A field alone in its form that asks for a password again. */
export function repeatsEarlier({ field, members, rows, role }: Group): boolean {
  if (rows) return rows.length === 1 && role === 'confirm';
  return members.length === 1 && takesPassword(field) && readClaim(describe(field)) === 'confirm';
}

/** The field itself or, where a framework has drawn it anew, the one that took its place. */
export function findSuccessor(field: TextField, root: Node): TextField {
  const isRoot = root instanceof Document || root instanceof ShadowRoot;
  if (field.isConnected || !isRoot || !(field.id || field.name)) return field;
  const selector = field.id ? `#${CSS.escape(field.id)}` : `[name="${CSS.escape(field.name)}"]`;
  return [...root.querySelectorAll(selector)].find(isTextField) ?? field;
}

/** The longest text that every field of a group takes. */
export function findRoom({ members, rows }: Group): number {
  return rows?.[0]?.boxes.length ?? Math.min(...members.map(({ maxLength }) => (maxLength < 0 ? Infinity : maxLength)));
}

export function wantsPhrase({ role }: Group): boolean {
  return role === 'new' || role === 'confirm';
}

const MOST_CANDIDATES = 30;

/** The page's visible fields that may take a password, with `preferred` before the rest. */
export function passwordCandidates(preferred: (Element | null | undefined)[]): HTMLInputElement[] {
  const inputs = nodesIn(document.documentElement).filter((node) => node instanceof HTMLInputElement);
  const found: HTMLInputElement[] = [];
  const isOffered = (input: HTMLInputElement): boolean => isVisible(input) && !input.disabled && !isDecoy(input);
  for (const input of [...preferred, ...inputs]) {
    if (input && mayTakePassword(input) && isOffered(input)) found.push(input);
    if (found.length === MOST_CANDIDATES) break;
  }
  return found;
}

/** The first group that asks for a new password. */
export function findNewPassword(candidates: HTMLInputElement[]): Group | undefined {
  const field = candidates.find((candidate) => wantsPhrase(findGroup(candidate)));
  return field && findGroup(field);
}
