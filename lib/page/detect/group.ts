import { isVisible, nodesIn } from '../dom/tree';
import { isTextField, type TextField } from '../dom/write-field';
import { classify } from './classify';
import { type Claim, claimOf, describe, takesPassword } from './describe-field';
import { sectionOf } from './section';

export type Role = Claim | 'other';

export interface Group {
  field: TextField;
  role: Role;
  /** The fields that get the same phrase, in page order. Only `field` itself can be a current password. */
  members: TextField[];
}

export function groupOf(field: TextField): Group {
  if (!takesPassword(field)) return { field, role: 'other', members: [field] };
  const section = sectionOf(field);
  const roles = classify(section);
  const at = section.passwords.indexOf(field);
  const role = roles[at] as Claim;
  if (role === 'current') return { field, role, members: [field] };

  // A form may set two passwords. Each new field starts a group of its own.
  const pairOf = (index: number): number => Math.max(roles.lastIndexOf('new', index), roles.indexOf('new'));
  const members = section.passwords.filter((_, index) => roles[index] !== 'current' && pairOf(index) === pairOf(at));
  return { field, role, members };
}

/** A field alone in its form that asks for a password again. */
export function repeatsEarlier({ field, members }: Group): boolean {
  return members.length === 1 && takesPassword(field) && claimOf(describe(field)) === 'confirm';
}

/** The field itself or, where a framework has drawn it anew, the one that took its place. */
export function successorOf(field: TextField, root: Node): TextField {
  if (field.isConnected || !(root instanceof Document || root instanceof ShadowRoot) || !(field.id || field.name))
    return field;
  const selector = field.id ? `#${CSS.escape(field.id)}` : `[name="${CSS.escape(field.name)}"]`;
  return [...root.querySelectorAll(selector)].find(isTextField) ?? field;
}

export function wantsPhrase({ role }: Group): boolean {
  return role === 'new' || role === 'confirm';
}

const MOST_CANDIDATES = 30;

/** The first group on the page that asks for a new password, trying `preferred` before the rest. */
export function findNewPassword(preferred: (Element | null | undefined)[]): Group | undefined {
  const inputs = nodesIn(document.documentElement).filter((node) => node instanceof HTMLInputElement);
  let tried = 0;
  for (const input of [...preferred, ...inputs]) {
    if (!input || !takesPassword(input) || !isVisible(input) || input.disabled) continue;
    const group = groupOf(input);
    if (wantsPhrase(group)) return group;
    if (++tried === MOST_CANDIDATES) break;
  }
  return undefined;
}
