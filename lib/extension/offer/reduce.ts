import { generate } from '../../generator/generate';
import type { Request } from '../../generator/plan';
import { forPurpose, suits } from '../../generator/purposes';
import type { Random } from '../../generator/random';
import { settle } from '../../generator/settle';
import { listSentences, type Policy } from '../../rules/policy';
import { sitePolicy } from '../../rules/sources';
import type { FillResult } from '../messages';
import { type ShownPhrase, withId } from '../record/record';
import type { LastFill } from '../record/views';
import { type Cause, meets, type Offer, type OfferInputs, type Source, type Stage, type Wish } from './offer';

export type OfferEvent =
  /** The page, the settings or the records have changed. `adjustedAt` is set where the user did that on this card. */
  | { type: 'informed'; inputs: OfferInputs; adjustedAt?: number }
  | { type: 'redrawn'; wish?: Wish; time: number }
  | { type: 'adopted'; phrase: ShownPhrase; source: Source; time: number }
  | { type: 'written'; result: FillResult }
  | { type: 'undone' }
  | { type: 'copied'; isDone: boolean; time: number };

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export function startOffer(inputs: OfferInputs, random: Random): Offer {
  const offer: Offer = { stage: 'offered', chosenAt: 0, ...draw(inputs, {}, random) };
  const last = findNews(offer, inputs.lastFill);
  return offerTaken(last ? answer(offer, last, random) : offer);
}

export function reduceOffer(offer: Offer, event: OfferEvent, random: Random): Offer {
  switch (event.type) {
    case 'informed':
      return inform(
        { ...offer, chosenAt: event.adjustedAt ?? offer.chosenAt },
        event.inputs,
        random,
        !!event.adjustedAt,
      );
    case 'redrawn':
      return { ...redraw(offer, findCause(offer), random, event.wish), chosenAt: event.time };
    case 'adopted': {
      const { phrase, source, time } = event;
      return { ...at(offer, { stage: 'offered', cause: findCause(offer) }), phrase, source, chosenAt: time };
    }
    case 'written':
      return write(offer, event.result, random);
    case 'undone':
      return offerTaken(at(offer, { stage: 'offered' }));
    case 'copied':
      return offer.phrase
        ? { ...offer, ownCopy: { id: offer.phrase.id, time: event.time, isDone: event.isDone } }
        : offer;
  }
}

const findCause = (offer: Offer): Cause | undefined => (offer.stage === 'offered' ? offer.cause : undefined);

function at({ inputs, wish, request, batch, phrase, source, chosenAt, heard, ownCopy }: Offer, stage: Stage): Offer {
  return { ...stage, inputs, wish, request, batch, phrase, source, chosenAt, heard, ownCopy };
}

export function requestFor(
  { preferences: recipe, list, fallback, sources, purpose }: OfferInputs,
  { form: prefer, shape, followsProse }: Wish,
): Request {
  const { floor, belowFloor, addCapitalAndDigit } = recipe;
  const policy = sitePolicy({ ...sources, guessed: shape ?? sources.guessed });
  return forPurpose(purpose, {
    recipe,
    list,
    fallback,
    policy,
    floor,
    belowFloor,
    addCapitalAndDigit,
    prefer,
    followsProse,
  });
}

function draw(inputs: OfferInputs, wish: Wish, random: Random) {
  const request = requestFor(inputs, wish);
  const batch = generate(request, 1, random);
  const [phrase] = batch.phrases.map((one) => withId(one, random));
  return { inputs, wish, request, batch, phrase, source: 'drawn' as const };
}

function redraw(offer: Offer, cause: Cause | undefined, random: Random, wish = offer.wish): Offer {
  // The user's word on the page's text outlasts their choice of a form or a shape.
  const lasting = offer.wish.followsProse ? { ...wish, followsProse: true } : wish;
  return { ...at(offer, { stage: 'offered', cause }), ...draw(offer.inputs, lasting, random) };
}

function write(offer: Offer, result: FillResult, random: Random): Offer {
  if (result.kind === 'cut') return redraw(offer, { kind: 'cut', length: result.length }, random, {});
  const isInForm = ['filled', 'partial', 'shortLogin'].includes(result.kind);
  return at(offer, { stage: isInForm ? 'filled' : 'failed', result });
}

function inform(offer: Offer, inputs: OfferInputs, random: Random, isAdjustedHere = false): Offer {
  const request = requestFor(inputs, offer.wish);
  // A rule that a new phrase would not follow either is no reason to replace this one.
  const policy = isSame(request.policy, offer.request.policy) ? offer.batch.policy : settle(request).policy;
  const informed = { ...offer, inputs, request: keepIfSame(offer.request, request), batch: { ...offer.batch, policy } };
  const last = findNews(offer, inputs.lastFill);
  if (last) return offerTaken(answer(informed, last, random));

  const fits = meets(offer.phrase, policy);
  const isAdjusted = !isSame(readAdjustments(offer.inputs), readAdjustments(inputs));
  const isRestyled =
    offer.inputs.list !== inputs.list || !isSame(readStyle(offer, offer.inputs), readStyle(offer, inputs));
  // The user may have saved a phrase that was filled, or that they took elsewhere.
  const isSpare = offer.stage !== 'filled' && offer.source === 'drawn';
  const isBroken = !fits && policy !== offer.batch.policy;
  const redraws = isSpare ? isAdjusted || isRestyled || isBroken : isAdjusted && (isAdjustedHere || !fits);
  const cause = offer.stage === 'filled' ? ({ kind: 'adjusted' } as const) : findCause(offer);
  return offerTaken(redraws ? redraw(informed, cause, random) : informed);
}

/** The card plans the other forms anew for each request. */
function keepIfSame(old: Request, next: Request): Request {
  const read = ({ recipe, policy }: Request): unknown => [recipe, policy];
  return old.list === next.list && isSame(read(old), read(next)) ? old : next;
}

const readAdjustments = ({ site, sources }: OfferInputs): unknown => [
  { ...site.settings, offers: false },
  sources.pasted,
];

/** A form that is on screen already stays when it becomes the default. */
const readStyle = ({ wish }: Offer, { preferences }: OfferInputs): unknown => ({
  ...preferences,
  belowFloor: wish.form ?? preferences.belowFloor,
});

const nameAnswer = ({ id, sentAt, outcome }: LastFill): string => JSON.stringify([id, sentAt, outcome]);

/** The last fill, if something has come of it that the offer has not acted on. */
function findNews(offer: Offer, last: LastFill | undefined): LastFill | undefined {
  if (!last || nameAnswer(last) === offer.heard) return undefined;
  if (offer.stage === 'filled' && offer.phrase?.id !== last.id) return undefined;
  const cause = findCause(offer);
  const isTakenBack = cause?.kind === 'answer' && cause.last.isRuled && cause.last.id === last.id;
  return hasAnswer(last) || isTakenBack ? last : undefined;
}

function hasAnswer({ outcome }: LastFill): boolean {
  return outcome.kind === 'filled'
    ? !!outcome.objected
    : ['accepted', 'refused', 'heldUp', 'unknown'].includes(outcome.kind);
}

/** The best next try. The fields stay as they are until the user fills it. */
function answer(before: Offer, last: LastFill, random: Random): Offer {
  const offer = { ...before, heard: nameAnswer(last) };
  const cause = hasAnswer(last) ? ({ kind: 'answer', last: asFollowed(last, offer.batch.policy) } as const) : undefined;
  const phrase = last.phrase ?? (offer.phrase?.id === last.id ? offer.phrase : undefined);
  return isStillWanted(last, offer.inputs.account) &&
    meets(phrase, offer.batch.policy, last.outcome.kind === 'heldUp' && !!last.outcome.isBare)
    ? { ...at(offer, { stage: 'offered', cause }), phrase, source: 'again' }
    : redraw(offer, cause, random, last.outcome.kind === 'refused' ? {} : offer.wish);
}

/** A refusal whose rule is set aside counts as vague, so that the next try is not said to meet it. */
function asFollowed(last: LastFill, policy: Policy): LastFill {
  const { outcome } = last;
  if (outcome.kind !== 'refused' || !listSentences(policy, 'unconfirmed').includes(outcome.objection.sentence ?? ''))
    return last;
  return { ...last, outcome: { ...outcome, objection: { ...outcome.objection, isVague: true } } };
}

/** The user may have saved the phrase already, so it stays unless the site has refused it, or it may be another account's. */
function isStillWanted(last: LastFill, account?: string): boolean {
  const { outcome } = last;
  if (outcome.kind === 'unknown') return outcome.keepsEntries && account === last.account;
  return outcome.kind === 'heldUp' || !hasAnswer(last);
}

/** Offers the phrase that the user has just copied, printed or learnt for this site, so that the form gets the same. */
function offerTaken(offer: Offer): Offer {
  const { taken } = offer.inputs;
  if (offer.stage !== 'offered' || !taken || taken.time <= offer.chosenAt) return offer;
  const isNew = taken.phrase.id !== offer.phrase?.id && offer.source !== 'repeated';
  const fits =
    suits(taken.phrase.purpose, offer.inputs.purpose) &&
    meets(taken.phrase, offer.batch.policy, offer.cause !== undefined);
  return isNew && fits ? { ...offer, phrase: taken.phrase, source: taken.way, chosenAt: taken.time } : offer;
}
