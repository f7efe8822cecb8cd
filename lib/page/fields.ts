import { classify } from './classify';
import { type Claim, takesPassword } from './describe-field';
import type { TextField } from './fill';
import { sectionOf } from './section';
import { isVisible, nodesIn } from './tree';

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
  const pairOf = (index: number): number => roles.lastIndexOf('new', index);
  const members = section.passwords.filter((_, index) => roles[index] !== 'current' && pairOf(index) === pairOf(at));
  return { field, role, members };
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
