import type { Policy } from '../rules/policy';
import { isPattern } from '../rules/rule';
import { drawCharacters } from './characters/character-plan';
import { joinParts, type Passphrase } from './passphrase';
import type { Fit, Request } from './plan';
import type { Random } from './random';
import { setAside } from './relax/relaxation';
import { settle } from './settle';
import { drawWords } from './words/word-plan';

export const BATCH = { min: 1, max: 100 };
/** A plan passes about one draw in 32 at the worst, so this many never run out in practice. */
const MOST_REDRAWS = 4096;

export interface Batch {
  fit: Fit;
  /** The rules that the phrases meet. */
  policy: Policy;
  /** Empty where no fit was found. */
  phrases: Passphrase[];
}

/** The one way to a phrase, for the popup and the page alike. */
export function generate(request: Request, count: number, random: Random): Batch {
  const { fit, policy } = settle(request);
  const phrases: Passphrase[] = [];
  while (phrases.length < count) {
    const phrase = draw(fit, random);
    if (!phrase) break;
    phrases.push(request.purpose ? { ...phrase, purpose: request.purpose } : phrase);
  }

  if (phrases.length === count || !('plan' in fit)) return { fit, policy, phrases };
  if (!policy.rules.some(isPattern)) return { fit: { kind: 'notFound', checker: fit.checker }, policy, phrases: [] };
  const rest = setAside(policy, isPattern, fit.checker.stalled() ? 'tooSlow' : 'notMet');
  return generate({ ...request, policy: rest }, count, random);
}

function draw(fit: Fit, random: Random): Passphrase | undefined {
  if (!('plan' in fit)) return undefined;
  // Redraw the whole phrase: replacing only the offending word would favour some phrases over others.
  for (let attempt = 0; attempt < MOST_REDRAWS && !fit.checker.stalled(); attempt++) {
    const parts = fit.kind === 'words' ? drawWords(fit.plan, random) : drawCharacters(fit.plan, random);
    const text = joinParts(parts);
    if (fit.checker.accepts(text)) return { text, parts, bits: fit.plan.bits };
  }
  return undefined;
}
