import { askWorker } from '../../extension/ask-worker';
import type { Report } from '../../extension/record/advance';
import type { FormNote, ShownPhrase } from '../../extension/record/record';
import { toShape } from '../../rules/refusal/answer';
import { fieldKey } from '../answer/read-answer';
import { pageTime, watchAnswer } from '../answer/watch-answer';
import { type Press, watchSending } from '../answer/watch-sending';
import { findAccount } from '../detect/account';
import { readLabel } from '../detect/describe-field';
import { findGroup, wantsPhrase } from '../detect/group';
import { findSection } from '../detect/section';
import { isVisible } from '../dom/tree';
import { isWriting, type TextField } from '../dom/write-field';
import type { Fill } from './fill';

/** How long a page is watched for its answer: after a fill or a blur, and after its form was sent. */
const LISTEN_MS = { filled: 4000, sent: 30_000 };
/** When, after a filled field has lost the focus, its value is read back. */
const READ_BACK_MS = [0, 100, 500, 2000];
const SAME_SENDING_MS = 200;

/** A worker that an update has ended takes no report. The card still has the phrase. */
export function report(event: Report): Promise<unknown> {
  return askWorker('report', { event }).catch(() => undefined);
}

interface Watched {
  phrase: ShownPhrase;
  fill: Fill;
  field(): TextField;
  /** The value may not have stayed. */
  readBack(): void;
  /** What to offer to keep if the site accepts the phrase. */
  keepable?: FormNote['keepable'];
}

export interface FillWatch {
  /** Settles once the record is stored. The page may send itself, and be gone, as soon as it is written to. */
  recorded: Promise<unknown>;
  /** The page may have cleared or hashed the value as it sent it, and that is no loss. */
  isPressed(): boolean;
  /** The user has typed in one of the fields, so what they hold is not Wordroll's to mend. */
  isEdited(): boolean;
  onWritten(): void;
  /** Reports what has stood unchanged since the form was sent, now that the user is back at the field. */
  onReturn(): Promise<void>;
}

/** Looks after one fill from just before it is written, whether or not its card is open. */
export function watchFill({ phrase, fill, field, readBack, keepable }: Watched, signal: AbortSignal): FillWatch {
  const { id } = phrase;
  const group = findGroup(field());
  const isJudged = wantsPhrase(group);
  const isBlocked = (): boolean =>
    !!findSection(field() as HTMLInputElement).submit?.matches(':disabled, [aria-disabled=true]');
  const answer = isJudged
    ? watchAnswer({ id, shape: toShape(phrase.text), field, isBlocked }, (seen) => askWorker('answer', seen), signal)
    : undefined;
  const baseline = answer?.rebase().map(({ text }) => text) ?? [];
  const isOwn = (target: unknown): boolean => !isWriting() && fill.fields.includes(target as TextField);
  let last: { press: Press; time: number } | undefined;
  let isSent = false;
  let edit: 'none' | 'beside' | 'replaced' = 'none';
  const form = {
    baseline,
    keepable,
    page: pageTime(),
    account: findAccount(group),
    label: group.rows?.[0]?.caption ?? readLabel(group.members[0] as TextField),
    fields: isJudged ? group.members.map(fieldKey) : [],
  };
  const record = (): Promise<unknown> => report({ type: 'filled', phrases: [phrase], form });

  function onPress(press: Press, { timeStamp }: Event): void {
    if (!fill.isInFirstField) return;
    // A form that has been sent and put away still holds its phrase.
    if (press === 'maySend' && isSent && !isVisible(field())) return;
    if (press !== 'other') answer?.listen(LISTEN_MS.sent);
    // A submit event follows its click, and by then the page may have answered the click.
    if (last?.press === 'sends' && timeStamp - last.time < SAME_SENDING_MS) return;
    last = { press, time: timeStamp };
    if (press === 'other') return;
    isSent ||= press === 'sends';
    // An error that the form showed before it was sent may be the reason that it is not taken.
    const shown = answer?.rebase().flatMap(({ text, tone }) => (tone === 'error' ? [] : text)) ?? [];
    const seen = { account: findAccount(findGroup(field())), baseline: [...new Set([...baseline, ...shown])] };
    void report({ type: 'sent', id, page: pageTime(), isCertain: press === 'sends', ...seen });
  }

  function onBlur({ isTrusted, target }: Event): void {
    if (!isTrusted || !isOwn(target) || edit === 'replaced') return;
    if (!isSent) answer?.listen(LISTEN_MS.filled);
    for (const delay of READ_BACK_MS) setTimeout(() => !signal.aborted && isVisible(field()) && readBack(), delay);
  }

  /** A stray key that the user takes back leaves the phrase as good as it was. */
  function onInput({ isTrusted, target }: Event): void {
    if (!isTrusted || !isOwn(target)) return;
    const before = edit;
    edit = fill.isInFirstField ? 'beside' : 'replaced';
    if (edit === 'replaced' && before !== 'replaced') void report({ type: 'replaced', id });
    if (edit === 'beside' && before === 'replaced') void record();
  }

  watchSending(field, onPress, signal);
  const root = field().getRootNode();
  root.addEventListener('blur', onBlur, { capture: true, signal });
  root.addEventListener('input', onInput, { capture: true, signal });
  return {
    recorded: record(),
    isPressed: () => last !== undefined,
    isEdited: () => edit !== 'none',
    onWritten() {
      answer?.listen(LISTEN_MS.filled);
      void answer?.report('changed');
    },
    onReturn: async () => last && answer?.report('returned'),
  };
}
