import { readPasswordRules } from './password-rules';
import type { Policy } from './rule';

export function readPasted(text: string): Policy {
  return readPasswordRules(text, 'pasted');
}
