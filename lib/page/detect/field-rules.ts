import { LONGEST_TEXT } from '../../rules/read/prose/passage';
import type { Statement } from '../../rules/read/statement';
import { langOf } from './form-words';
import type { Group } from './group';
import { hintPassages } from './hint-text';

const MOST_FIELDS = 8;
const MOST_PASSAGES = 100;

/** Past every reader's limit, so that the reader still sees that it is too long. */
const bounded = (text: string | null): string => text?.slice(0, LONGEST_TEXT + 1) ?? '';

/** Gathers what the page says of a group. The worker reads it, which keeps the parsers out of the page. */
export function statementOf(group: Group): Statement {
  return {
    fields: group.members.slice(0, MOST_FIELDS).map((field) => ({
      minLength: field.minLength,
      maxLength: field.maxLength,
      pattern: bounded(field.getAttribute('pattern')),
      passwordRules: bounded(field.getAttribute('passwordrules')),
    })),
    lang: langOf(group.field),
    numeric: /^(numeric|decimal|tel)$/.test(group.field.inputMode),
    passages: hintPassages(group)
      .slice(0, MOST_PASSAGES)
      .map((passage) => ({ ...passage, text: bounded(passage.text) })),
  };
}
