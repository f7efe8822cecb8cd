import { toShape, type Verdict } from '../../rules/refusal/answer';
import {
  type ENDINGS,
  type Exit,
  type Fill,
  type FormNote,
  findFate,
  hasEnded,
  type Outcome,
  type PhraseRecord,
  type Place,
  phraseIn,
  type ShownPhrase,
} from './record';

/** When a page is looked at: it has `changed`, has been `quiet` for a while, or the user has `returned` to the field. */
export const MOMENTS = ['changed', 'quiet', 'returned'] as const;

/** What a page showed, once the judge has read it. */
interface Judged {
  type: 'judged';
  id: string;
  verdict: Verdict;
  said: string[];
  page: number;
  moment: (typeof MOMENTS)[number];
  /** The phrase is in the page's fields. */
  isInForm: boolean;
}

/** What a frame or a page reports. */
export type Report =
  | { type: Exit['way']; phrases: ShownPhrase[] }
  | { type: 'filled'; phrases: [ShownPhrase]; form: FormNote }
  | { type: 'sent'; id: string; page: number; isCertain: boolean; baseline: string[]; account: string }
  | { type: (typeof ENDINGS)[number] | 'notCopied'; id: string };

export type PhraseEvent =
  Report | Judged | { type: 'ruled'; id: string; ruling?: Verdict } | { type: 'marked'; id: string; isSaved: boolean };

/** Enough for a failed copy to bring the one before it back. */
const MOST_EXITS = 6;
/**
 * How long a page may take to lead to another that holds the answer: after the press, after its form has gone (perhaps
 * for a spinner), and after it has given an answer itself.
 */
const LEADS_ON_MS = { pressed: 60_000, gone: 15_000, answered: 3000 };

export function startRecord(phrase: ShownPhrase, place: Place, time: number): PhraseRecord {
  return { ...phraseIn(phrase), ...place, shape: toShape(phrase.text), time, exits: [] };
}

/** A record after something has happened to its phrase. Undefined where the phrase turns out never to have left Wordroll. */
export function advance(
  record: PhraseRecord,
  event: PhraseEvent,
  place: Place,
  time: number,
): PhraseRecord | undefined {
  const { fill, exits } = record;
  switch (event.type) {
    case 'copied':
    case 'shown':
    case 'practised': {
      const exit = { way: event.type, time, tabId: place.tabId, inBatch: event.phrases.length > 1 };
      return { ...record, time, exits: [exit, ...exits].slice(0, MOST_EXITS) };
    }
    case 'notCopied': {
      const failed = exits.find(({ way }) => way === 'copied');
      const rest = exits.filter((exit) => exit !== failed);
      return fill || rest.length > 0 ? { ...record, exits: rest } : undefined;
    }
    case 'filled':
      return { ...record, ...place, time, ruling: undefined, fill: startFill(record, event.form, place, time) };
    case 'ruled':
      return { ...record, ruling: event.ruling };
    case 'marked':
      return { ...record, savedAt: event.isSaved ? time : undefined };
    case 'sent':
      return { ...record, fill: fill && send(fill, event, time) };
    case 'judged':
      return { ...record, fill: fill && hear(fill, event, time) };
    default:
      return { ...record, fill: fill && end(fill, event.type) };
  }
}

function startFill(record: PhraseRecord, form: FormNote, { tabId, frameId }: Place, time: number): Fill {
  const last = record.fill && { ...record.fill, outcome: record.ruling ?? record.fill.outcome };
  const isLastTelling = last?.sending?.isCertain && last.before?.outcome.kind !== 'accepted';
  const sent = isLastTelling || (last && !last.before && findFate(record) === 'accepted') ? last : last?.before;
  const before = sent && { ...sent, baseline: [], said: [], before: undefined };
  const account = form.account || (last?.account ?? '');
  return { ...form, account, time, tabId, frameId, outcome: { kind: 'filled' }, said: [], before };
}

/** Nothing that happens to a field takes back a phrase that the site has got. */
function end(fill: Fill, kind: (typeof ENDINGS)[number]): Fill {
  return fill.outcome.kind === 'filled' ? (fill.before ?? { ...fill, outcome: { kind }, sending: undefined }) : fill;
}

function send(fill: Fill, { page, isCertain, ...form }: Extract<Report, { type: 'sent' }>, time: number): Fill {
  const { kind } = fill.outcome;
  const deadline = time + LEADS_ON_MS.pressed;
  // The form may have gone only to make room for its next step.
  if (kind === 'accepted')
    return isCertain && fill.sending ? { ...fill, sending: { ...fill.sending, deadline } } : fill;
  if (hasEnded(kind)) return fill;
  // A doubtful press after a sending may confirm it, as in a dialog. What has been heard stands until more is.
  const earlier = isCertain || kind === 'filled' ? undefined : fill.sending;
  return {
    ...fill,
    account: form.account || fill.account,
    baseline: [...new Set([...fill.baseline, ...form.baseline])].filter((line) => !fill.said.includes(line)),
    sending: earlier ? { ...earlier, deadline, mayBeRepeated: true } : { time, page, isCertain, deadline },
    outcome: isCertain ? { kind: 'sent' } : fill.outcome,
  };
}

/** Whether a page is to be read as the answer to a form that was sent. After a doubtful press, the phrase must have left it. */
export function isAnswering({ sending }: Fill, isInForm: boolean): boolean {
  return sending !== undefined && (sending.isCertain || !isInForm);
}

/** Later evidence corrects a verdict only if it weighs more. */
function weigh(outcome: Outcome): number {
  if (outcome.kind === 'accepted') return { absence: 2, notice: 3, words: 8 }[outcome.by];
  if (outcome.kind === 'refused') return outcome.objection.isVague ? 6 : 7;
  if (outcome.kind === 'heldUp') return outcome.isBare ? 4 : 5;
  return { filled: 0, sent: 0, unknown: 1, undone: Infinity, replaced: Infinity, lost: Infinity }[outcome.kind];
}

function hear(fill: Fill, event: Judged, time: number): Fill {
  const { sending, outcome } = fill;
  const { verdict, page, moment, isInForm, said } = event;
  if (!sending || !isAnswering(fill, isInForm)) return hearObjection(fill, event);

  const isLater = page > sending.page && page < sending.deadline;
  const answers = sending.answeringPage ? page === sending.answeringPage : isLater || page === sending.page;
  // What stands on a page when the user comes back may be the answer to what they have typed since.
  const isOpen = moment !== 'returned' || weigh(outcome) <= 1;
  if (outcome.kind === 'accepted' && moment === 'returned') return { ...fill, sending: { ...sending, deadline: time } };
  // A page that stays open has errors of its own later, such as a lost connection.
  const isUnrelated = outcome.kind === 'accepted' && verdict.kind === 'heldUp' && !isLater && time > sending.deadline;
  if (!answers || !isOpen || isUnrelated) return fill;
  const waiting = { ...sending, deadline: Math.min(sending.deadline, isLater ? Infinity : time + findWait(event)) };
  // An error that the user may have put right no longer holds once the form is gone.
  if (sending.mayBeRepeated && outcome.kind === 'heldUp' && verdict.kind === 'accepted' && moment === 'quiet')
    return {
      ...fill,
      sending: waiting,
      outcome: verdict.by === 'absence' ? { kind: 'unknown', keepsEntries: false } : verdict,
      said,
    };
  if (!isRipe(event, sending.isCertain, isLater)) return { ...fill, sending: waiting };
  const heard = { ...fill, sending: { ...waiting, answeringPage: isLater ? page : undefined } };
  return weigh(verdict) > weigh(outcome) ? { ...heard, outcome: verdict, said } : heard;
}

function findWait({ verdict, isInForm }: Judged): number {
  if (weigh(verdict) > 2) return LEADS_ON_MS.answered;
  return isInForm ? Infinity : LEADS_ON_MS.gone;
}

/** Words count at once. Their absence counts once the page has settled, and only if the form was surely sent. */
function isRipe({ verdict, moment, isInForm }: Judged, isCertain: boolean, isLater: boolean): boolean {
  if (weigh(verdict) > 2) return true;
  // The form stands as it was sent for as long as a slow server takes.
  const isWaiting = isInForm && !isLater && moment === 'quiet';
  return isCertain && moment !== 'changed' && !isWaiting;
}

/** A meter may pass through "weak" on its way, so an objection that names no rule counts once the page has settled. */
function hearObjection(fill: Fill, { verdict, moment, isInForm, said }: Judged): Fill {
  if (fill.outcome.kind !== 'filled' || verdict.kind !== 'refused' || !isInForm) return fill;
  const { objected } = fill.outcome;
  const isNews = !objected || weigh(verdict) > weigh(objected);
  const isSettled = !verdict.objection.isVague || moment !== 'changed';
  return isNews && isSettled ? { ...fill, outcome: { kind: 'filled', objected: verdict }, said } : fill;
}
