import { readHints } from '../rules/hints/read';
import { readPasswordRules } from '../rules/password-rules';
import { readPattern } from '../rules/pattern/read';
import { merge } from '../rules/policy';
import { type Constraint, type Policy, policyOf } from '../rules/rule';
import type { Group } from './fields';
import type { TextField } from './fill';
import { hintPassages } from './hint-text';

function lengthRules(field: TextField): Policy {
  const lengths: Constraint[] = [];
  if (field.minLength > 0) lengths.push({ kind: 'minLength', value: field.minLength });
  if (field.maxLength >= 0) lengths.push({ kind: 'maxLength', value: field.maxLength });
  return policyOf('attribute', lengths);
}

/** What the page itself says of a group of fields. The confirm field's limits count too. */
export function pageRules(group: Group): { attributes: Policy; hints: Policy } {
  const attributes = group.members.flatMap((field) => [
    lengthRules(field),
    readPattern(field.getAttribute('pattern') ?? ''),
    readPasswordRules(field.getAttribute('passwordrules') ?? ''),
  ]);
  return { attributes: merge(...attributes), hints: readHints(hintPassages(group)) };
}
