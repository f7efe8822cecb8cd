import { askWorker } from '../../extension/messages';
import { adjustmentOf } from '../../rules/refusal/lessons';
import { keyOf } from '../answer/read-answer';
import { watchAnswer } from '../answer/watch-answer';
import { isVisible, ownElements } from '../dom/tree';
import { isWriting } from '../dom/write-field';
import type { Offer } from './offer';

/** How long a page is watched for its answer: after a fill or a blur, and after its form was sent. */
const LISTEN_MS = { filled: 4000, sent: 30_000 };
/** When, after a filled field has lost the focus, its value is read back. */
const READ_BACK_MS = [0, 100, 500, 2000];
const SAME_SENDING_MS = 200;
const SENDERS = 'button, a, [role=button], [onclick], input:is([type=submit], [type=image], [type=button])';

export interface FillWatch {
  /** The phrase is in the fields. */
  onFilled(): void;
  /** Reports an error that has stood unchanged since the form was sent, now that the user is back at the field. */
  onReturn(): Promise<void>;
}

/** What ends the watch on each of the frame's fills. */
const watches = new Map<AbortController, Offer>();

/**
 * Looks after one fill from just before it is written, whether or not its card is open, until the user changes it, or
 * until it has left its fields and another fill is made.
 */
export function watchFill(offer: Offer, ended: AbortSignal): FillWatch {
  const controller = new AbortController();
  const signal = AbortSignal.any([ended, controller.signal]);
  for (const [other, { written }] of watches) if (written.check() !== 'filled') other.abort();
  watches.set(controller, offer);
  signal.addEventListener('abort', () => watches.delete(controller));
  const { phrase, batch } = offer.state;
  const watch = watchAnswer(
    () => offer.field,
    (report) => askWorker('answer', report),
    signal,
  );
  const on = (target: EventTarget, type: string, listener: (event: Event) => void): void =>
    target.addEventListener(type, listener, { capture: true, signal });
  const isOwn = (target: unknown): target is HTMLInputElement =>
    offer.written.fields.includes(target as HTMLInputElement);
  const baseline = watch.rebase();
  let isSent = false;
  let lastSent = -Infinity;

  function onSend(event: Event): void {
    const path = event.composedPath().filter((target) => target instanceof Element);
    const sends =
      event instanceof KeyboardEvent
        ? event.key === 'Enter' && path[0] instanceof HTMLInputElement
        : event.type === 'submit' || path.some((element) => element.matches(SENDERS));
    if (!sends || path.some((element) => ownElements.has(element)) || offer.written.check() !== 'filled') return;
    // From here on the page may clear or hash the value, and that is no loss to report or undo.
    isSent = true;
    // A submit event follows its click, and by then the page may have answered the click.
    if (event.timeStamp - lastSent > SAME_SENDING_MS) void askWorker('formChanged', { baseline: watch.rebase() });
    lastSent = event.timeStamp;
    watch.listen(LISTEN_MS.sent);
  }

  function onBlur({ isTrusted, target }: Event): void {
    if (!isTrusted || isWriting() || !isOwn(target)) return;
    watch.listen(LISTEN_MS[isSent ? 'sent' : 'filled']);
    const readBack = (): unknown =>
      !signal.aborted && isVisible(offer.field) && (!isSent || offer.written.cutAt) && offer.checkFill();
    for (const delay of READ_BACK_MS) setTimeout(readBack, delay);
  }

  /** The browser's own bubble is in no page's text. */
  function onInvalid({ target }: Event): void {
    if (!isOwn(target) || offer.written.writing || target.validity.valueMissing) return;
    const text = target.validity.patternMismatch && target.title ? target.title : target.validationMessage;
    void watch.report('changed', { text: text.slice(0, 500), field: keyOf(target), tone: 'error' });
  }

  function onInput({ isTrusted, target }: Event): void {
    if (!isTrusted || isWriting() || !isOwn(target)) return;
    controller.abort();
    void askWorker('formChanged', {});
  }

  for (const type of ['click', 'keydown', 'submit']) on(window, type, onSend);
  for (const [type, listener] of Object.entries({ blur: onBlur, invalid: onInvalid, input: onInput }))
    on(offer.field.getRootNode(), type, listener);
  return {
    onFilled() {
      if (!phrase) return;
      const fields = offer.written.fields.map(keyOf);
      void askWorker('filled', { phrase, fields, baseline, keepable: adjustmentOf(batch.policy.rules) });
      watch.listen(LISTEN_MS.filled);
      void watch.report('changed');
    },
    onReturn: async () => (isSent ? watch.report('returned') : undefined),
  };
}
