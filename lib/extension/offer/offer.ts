import type { Batch } from '../../generator/generate';
import type { Form, Request } from '../../generator/plan';
import type { Purpose } from '../../generator/recipe';
import { checkerFor } from '../../rules/check';
import { foldRules } from '../../rules/limits';
import type { Policy } from '../../rules/policy';
import type { Statement } from '../../rules/read/statement';
import type { Sources } from '../../rules/sources';
import type { WordList } from '../../wordlists/wordlist';
import type { Context, FillResult } from '../messages';
import type { Exit, ShownPhrase } from '../record/record';
import type { LastFill } from '../record/views';

/** Everything that a phrase for one group of fields depends on. `lastFill` is there only if it went into these fields. */
export interface OfferInputs extends Context {
  list: WordList;
  fallback: WordList;
  statement: Statement;
  sources: Sources;
  /** The fields ask for a `new` password, for the `current` one, or for some `other` text. */
  role: 'new' | 'current' | 'other';
  purpose: Purpose;
  /** The account that the form names now, for comparing with `lastFill`. */
  account?: string;
}

/**
 * Where a phrase is from. It was `drawn` for these fields, `chosen` in the popup, or has just left in another way. It is
 * offered `again` since its form has come back, or is `repeated` on a next step that asks to confirm it.
 */
export type Source = 'drawn' | 'chosen' | Exit['way'] | 'again' | 'repeated';

/** Why a phrase is on offer in the place of an earlier one. */
export type Cause = { kind: 'answer'; last: LastFill } | { kind: 'cut'; length: number } | { kind: 'adjusted' };

export type Stage =
  | { stage: 'offered'; cause?: Cause }
  | { stage: 'filled'; result: FillResult }
  | { stage: 'failed'; result: FillResult };

/** What the user has asked for on this card: a form of password, a shape below the floor, or the page's words. */
export interface Wish {
  form?: Form;
  shape?: Policy;
  followsProse?: boolean;
}

/** One phrase for one group of fields, from being offered to being filled, answered or undone. */
export type Offer = Stage & {
  inputs: OfferInputs;
  wish: Wish;
  request: Request;
  /** It describes the phrase only where that was `drawn`. */
  batch: Batch;
  /** Absent where no password meets the rules. */
  phrase?: ShownPhrase;
  source: Source;
  /** When the user last chose a phrase. One that they took elsewhere before then is not offered. */
  chosenAt: number;
  /** Names the last answer that has been acted on. */
  heard?: string;
  /** The card's own last Copy, which the worker may not have told of yet. */
  ownCopy?: { time: number; id: string; isDone: boolean };
};

/** Whether a phrase can stand under a policy. A guess binds only the try after a refusal. */
export function meets(phrase: ShownPhrase | undefined, { rules }: Policy, isRetry = false): boolean {
  const binding = rules.filter(({ origin }) => isRetry || origin !== 'guess');
  return phrase !== undefined && checkerFor(foldRules(binding)).accepts(phrase.text);
}

/** The page states a rule that the phrase breaks. */
export function isOutdated({ phrase, batch, inputs }: Offer): boolean {
  return phrase !== undefined && inputs.role === 'new' && !meets(phrase, batch.policy);
}

/** The clipboard differs from the form, or a phrase that was copied for this form differs from the one on offer. */
export function isCopyStale({ inputs: { copy, taken }, ownCopy, phrase, stage }: Offer): boolean {
  const isOwnNewer = ownCopy?.isDone && ownCopy.time >= (copy?.time ?? 0);
  const last = isOwnNewer ? ownCopy : copy;
  const isForHere = isOwnNewer || (taken?.way === 'copied' && taken.phrase.id === copy?.id);
  const differs = last !== undefined && last.id !== phrase?.id;
  return differs && phrase?.purpose !== 'username' && (stage === 'filled' || isForHere);
}

/** No other phrase would do: this one confirms an earlier step, or is the user's password for a login. */
export function isOnlyChoice({ source, inputs }: Offer): boolean {
  return source === 'repeated' || (source === 'chosen' && inputs.role === 'current');
}
