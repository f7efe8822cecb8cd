import { NO_RULES, type Policy } from '../rules/policy';
import { drawCharacters } from './character-plan';
import { type Passphrase, textOf } from './passphrase';
import { type Fit, plan, type Request } from './plan';
import type { Random } from './random';
import { drawWords } from './words/word-plan';

export const BATCH = { min: 1, max: 100 };
/** A plan passes about one draw in 32 at the worst, so this many never run out in practice. */
const MOST_REDRAWS = 4096;

export interface Batch {
  fit: Fit;
  /** The rules that the phrases meet. */
  policy: Policy;
  /** Empty where the fit is impossible. */
  phrases: Passphrase[];
}

/** The one way to a phrase, for the popup and the page alike. */
export function generate(request: Request, count: number, random: Random): Batch {
  const policy = request.policy ?? NO_RULES;
  const fit = plan(request, random);
  const phrases: Passphrase[] = [];
  while (phrases.length < count) {
    const phrase = draw(fit, random);
    if (!phrase) break;
    phrases.push(phrase);
  }

  if (fit.checker.stalled()) {
    const rules = policy.rules.filter(({ kind }) => kind !== 'pattern');
    const notices = [...policy.notices, { kind: 'tooSlow', origin: 'pattern' } as const];
    return generate({ ...request, policy: { rules, notices } }, count, random);
  }
  if (phrases.length === count || fit.kind === 'impossible') return { fit, policy, phrases };
  return { fit: { kind: 'impossible', conflict: policy.rules, checker: fit.checker }, policy, phrases: [] };
}

export function draw(fit: Fit, random: Random): Passphrase | undefined {
  if (fit.kind === 'impossible') return undefined;
  // Redraw the whole phrase: replacing only the offending word would favour some phrases over others.
  for (let attempt = 0; attempt < MOST_REDRAWS; attempt++) {
    const parts = fit.kind === 'words' ? drawWords(fit.plan, random) : drawCharacters(fit.plan, random);
    const text = textOf(parts);
    if (fit.checker.accepts(text)) return { text, parts, bits: fit.plan.bits };
  }
  return undefined;
}
