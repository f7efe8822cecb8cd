import { ANYTHING, type CharSet, DIGITS, LOWER, PRINTABLE, SPECIAL, UPPER, union } from '../charset';
import { makePolicy, type Policy, skipped } from '../policy';
import type { Constraint, Origin } from '../rule';

const LONGEST_PASSWORD_RULES = 2000;

const CLASSES = new Map<string, CharSet>([
  ['upper', UPPER],
  ['lower', LOWER],
  ['digit', DIGITS],
  ['special', SPECIAL],
  ['ascii-printable', PRINTABLE],
  ['unicode', ANYTHING],
]);

const NUMBERS = new Map<string, Extract<Constraint, { value: number }>['kind'][]>([
  ['minlength', ['minLength']],
  ['maxlength', ['maxLength']],
  ['max-repeating', ['maxRepeating']],
  ['max-sequential', ['maxSequential']],
  ['max-consecutive', ['maxRepeating', 'maxSequential']],
]);

// A custom class ends at its first `]`, unless that is doubled. `;` and `,` inside it are literal.
const CUSTOM = String.raw`\[[^\]]*\]\]?`;
const PROPERTIES = new RegExp(`(?:${CUSTOM}|[^;])+`, 'g');
const ITEMS = new RegExp(`${CUSTOM}|[^\\s,]+`, 'g');

/** Reads Apple's `passwordrules` language. A malformed part is skipped with a notice, and the rest applies. */
export function readPasswordRules(text: string, origin: Origin = 'passwordrules'): Policy {
  if (text.length > LONGEST_PASSWORD_RULES) return skipped('tooLong', origin);
  const constraints: Constraint[] = [];
  let allowed = '';
  let malformed = false;

  for (const property of text.match(PROPERTIES) ?? []) {
    if (property.trim() === '') continue;
    const [, label = '', value = ''] = /^\s*([\w-]+)\s*:(.*)$/s.exec(property) ?? [];
    const name = label.toLowerCase();
    const kinds = NUMBERS.get(name);
    if (kinds && /^\s*\d+\s*$/.test(value) && (Number(value) > 0 || name === 'minlength')) {
      constraints.push(...kinds.map((kind) => ({ kind, value: Number(value) })));
    } else if (name === 'required' || name === 'allowed') {
      const classes = (value.match(ITEMS) ?? ['']).map(readClass);
      const chars = union(...classes);
      malformed ||= classes.includes('');
      allowed = union(allowed, chars);
      if (name === 'required' && chars) constraints.push({ kind: 'required', chars, count: 1, own: true });
    } else {
      malformed = true;
    }
  }

  if (allowed || constraints.length > 0) constraints.push({ kind: 'allowed', chars: allowed || PRINTABLE });
  return { ...makePolicy(origin, constraints), notices: malformed ? [{ kind: 'malformed', origin }] : [] };
}

function readClass(item: string): CharSet {
  if (!/^\[.*\]$/s.test(item)) return CLASSES.get(item.toLowerCase()) ?? '';
  // There are no ranges: a hyphen counts only when it comes first.
  return item.slice(1, -1).replace(/(?!^)-|[\p{C}\u{10000}-\u{10ffff}]/gu, '');
}
