import { readPasswordRules } from '../rules/password-rules';
import { merge } from '../rules/policy';
import { type Constraint, type Policy, policyOf } from '../rules/rule';
import type { Group } from './fields';
import type { TextField } from './fill';

export function attributeRules(field: TextField): Policy {
  const lengths: Constraint[] = [];
  if (field.minLength > 0) lengths.push({ kind: 'minLength', value: field.minLength });
  if (field.maxLength >= 0) lengths.push({ kind: 'maxLength', value: field.maxLength });
  return policyOf('attribute', lengths);
}

/** What the page itself says of a group of fields. The confirm field's limits count too. */
export function pageRules({ members }: Group): { attributes: Policy; hints?: Policy } {
  const attributes = members.flatMap((field) => [
    attributeRules(field),
    readPasswordRules(field.getAttribute('passwordrules') ?? ''),
  ]);
  return { attributes: merge(...attributes) };
}
