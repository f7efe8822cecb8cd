import type { Passphrase } from '../../generator/passphrase';
import type { Form } from '../../generator/plan';
import { checkerFor } from '../../rules/check';
import { limitsOf } from '../../rules/limits';
import type { Policy } from '../../rules/policy';
import type { OfferInputs } from './inputs';

export const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Whether the user has changed the site's rules, or their own recipe. `prefer` is the form that is on screen by choice. */
export function changesBetween(
  before: OfferInputs,
  after: OfferInputs,
  prefer?: Form,
): { adjusted: boolean; restyled: boolean } {
  const differ = (read: (inputs: OfferInputs) => unknown): boolean => !same(read(before), read(after));
  return {
    adjusted: differ(({ site, policy }) => [
      { ...site.settings, offers: false },
      policy.rules.filter(({ origin }) => origin === 'pasted'),
    ]),
    // A form that is on screen already stays when it becomes the default.
    restyled:
      before.list !== after.list ||
      differ(({ preferences }) => ({ ...preferences, belowFloor: prefer ?? preferences.belowFloor })),
  };
}

/** Whether a phrase can stand under a policy. A guess binds only the try after a refusal. */
export function meets(phrase: Passphrase | undefined, { rules }: Policy, isRetry = false): boolean {
  const binding = rules.filter(({ origin }) => isRetry || origin !== 'guess');
  return phrase !== undefined && checkerFor(limitsOf(binding)).accepts(phrase.text);
}
