import { LONGEST_TEXT } from '../../rules/read/prose/passage';
import type { Statement } from '../../rules/read/statement';
import type { TextField } from '../dom/write-field';
import type { Row } from './boxes';
import { findLang } from './form-words';
import type { Group } from './group';
import { hintPassages } from './hint-text';

const MOST_FIELDS = 8;
const MOST_PASSAGES = 100;
const SUBJECTS = {
  account: 'account',
  master: 'account',
  tv: 'account',
  wifi: 'password',
  answer: 'text',
  username: 'text',
} as const;

/** Past every reader's limit, so that the reader still sees that it is too long. */
const bounded = (text: string | null): string => text?.slice(0, LONGEST_TEXT + 1) ?? '';

type FieldRules = Statement['fields'][number];

function readField(field: TextField): FieldRules {
  const [pattern, passwordRules] = ['pattern', 'passwordrules'].map((name) => bounded(field.getAttribute(name)));
  return { minLength: field.minLength, maxLength: field.maxLength, pattern, passwordRules } as FieldRules;
}

/** A row takes as many characters as it has boxes. Those are digits, unless a box's own pattern says otherwise. */
function readRow({ boxes: { length, 0: first } }: Row): FieldRules {
  const own = first?.pattern.replace(/^\^|[*+]?\$?$/g, '');
  return {
    minLength: length,
    maxLength: length,
    pattern: bounded(`(?:${own || '[0-9]'}){${length}}`),
    passwordRules: '',
  };
}

/** Gathers what the page says of a group. The worker reads it, which keeps the parsers out of the page. */
export function gatherStatement(group: Group): Statement {
  return {
    fields: group.rows ? group.rows.map(readRow) : group.members.slice(0, MOST_FIELDS).map(readField),
    subject: SUBJECTS[group.purpose],
    lang: findLang(group.field),
    numeric: /^(numeric|decimal|tel)$/.test(group.field.inputMode),
    passages: hintPassages(group)
      .slice(0, MOST_PASSAGES)
      .map((passage) => ({ ...passage, text: bounded(passage.text) })),
  };
}
