import type { Verdict } from './answer';
import { isLabel, type Message, reportsError } from './messages';
import type { Scene } from './scene';
import { measureText } from './sentence';
import { describeObjection } from './stated-rules';
import { withoutTechnical } from './technical';

/** A kind of evidence. It gives a verdict where the scene has it. */
type Evidence = (scene: Scene) => Verdict | undefined;

/** A text that is shorter than this is a badge or a title. */
const SHORTEST_WARNING = 16;

export const unknown = ({ entries }: Scene): Verdict => ({ kind: 'unknown', keepsEntries: entries === 'kept' });

function refuse({ stated }: Scene, message?: Message): Verdict {
  return { kind: 'refused', rules: stated.rules, objection: describeObjection(stated, message) };
}

const refuseOn =
  (test: (message: Message, scene: Scene) => boolean): Evidence =>
  (scene) => {
    const message = scene.messages.find((one) => one.subject === 'password' && test(one, scene));
    return message && refuse(scene, message);
  };

/** It is set apart as a success, as a whole sentence, and by more than a field's own check. */
const looksGood = ({ tone, place, text }: Message): boolean =>
  tone === 'success' && place === 'page' && measureText(text) >= SHORTEST_WARNING;

const isGoodNews = (message: Message): boolean => message.claim === 'success' || looksGood(message);

const isCleared = ({ page, entries }: Scene): boolean => page !== 'form' || entries === 'emptied';

const hasErrorElsewhere = ({ messages, marked }: Scene): boolean =>
  marked.some((place) => place !== 'own') || messages.some(({ claim }) => claim === 'obstacle');

/** Without the tone of an error, a meter only advises, and a demand may be a hint or a reminder. */
function isAdvice({ tone, place, says, isStale }: Message, scene: Scene): boolean {
  if (tone === 'error') return false;
  if (tone === 'success' || scene.page === 'content' || scene.asksAgain) return true;
  if (place === 'own' && says('strength') && says('weak')) return !scene.isBlocked;
  const isHint = isStale || scene.entries === 'emptied' || hasErrorElsewhere(scene);
  return isHint && says('must', 'may');
}

/** A site that has taken the form away, and has only good news, may be giving advice, or may have been misread. */
const brokenRule: Evidence = (scene) => {
  const { stated, messages } = scene;
  if (!stated.broken) return undefined;
  const isFinished = isCleared(scene) && messages.some(isGoodNews);
  const isObjection = (message: Message): boolean => reportsError(message) || message.tone === 'error';
  return isFinished && !messages.some(isObjection) ? unknown(scene) : refuse(scene);
};

const blockingMeter = refuseOn(
  ({ claim, says, tone }, { isBlocked }) => claim === 'rejection' && says('weak') && (isBlocked || tone === 'error'),
);

/** Over a form that is still there, a sentence in the style of an error counts even if its words are not known. */
function disputesSuccess(message: Message, scene: Scene): boolean {
  if (message.tone !== 'error') return message.claim === 'rejection' && !isAdvice(message, scene);
  return scene.page === 'form' ? message.claim !== 'success' && mayBeError(message, scene) : reportsError(message);
}

/** Good news is not believed beside an error that is marked as one, or under the headline of an error page. */
const wordsOfSuccess: Evidence = (scene) => {
  const { messages, page, marked, hasErrorStatus } = scene;
  const at = messages.findIndex(({ claim }) => claim === 'success');
  const news = messages[at];
  if (!news || hasErrorStatus) return undefined;
  if (page !== 'form' && messages.slice(0, at).some((message) => message.isOutcry)) return undefined;
  const isDisputed = marked.length > 0 || messages.some((message) => disputesSuccess(message, scene));
  return isDisputed && !news.says('password') ? unknown(scene) : { kind: 'accepted', by: 'words' };
};

const rejectingSentence = refuseOn((message, scene) => message.claim === 'rejection' && !isAdvice(message, scene));

const invalidPassword = refuseOn((message, scene) => {
  const isNewOne = !scene.hasOtherPassword || message.says('new');
  return message.claim === 'invalidPassword' && isNewOne && !isAdvice(message, scene);
});

/** The shape may seem to meet a rule that the site counts in its own way. Beside another error, it is a reminder. */
const restatedRule = refuseOn((message, scene) => {
  const { text, tone, says, claim } = message;
  if (claim === 'obstacle' || !scene.stated.demands.some((sentence) => text.includes(sentence))) return false;
  if (tone === 'error') return true;
  const isReminder = hasErrorElsewhere(scene) || isAdvice(message, scene);
  return says('password') && !isReminder && (scene.page === 'form' || scene.messages.some(reportsError));
});

/** A field is marked too where it has come back empty, or where the whole form is. */
const markedField: Evidence = (scene) => {
  const own = scene.messages.filter(({ place }) => place === 'own');
  const isExplained =
    hasErrorElsewhere(scene) ||
    own.some(({ says }) => says('needed')) ||
    scene.messages.some((message) => message.claim === 'invalidPassword' && message.place !== 'own');
  return scene.marked.includes('own') && !isExplained ? refuse(scene, own.find(reportsError) ?? own[0]) : undefined;
};

/** In the style of an error, it is enough to name the current password, or to say as little as "already" of another field. */
function faultsOtherField({ place, tone, says }: Message, { page, entries, hasOtherPassword }: Scene): boolean {
  if (tone !== 'error' || page !== 'form' || entries === 'emptied') return false;
  const namesOther = place === 'page' && says('otherField') && !says('password', 'done', 'success');
  const isAtOther = place === 'otherField' || place === 'otherPassword' || namesOther;
  const namesCurrent = says('password') && says('current') && !says('new');
  return (isAtOther && says('already', 'not', 'must', 'needed')) || (hasOtherPassword && namesCurrent);
}

/** A page with content of its own has its own warnings, which need not be about the form. */
const otherError: Evidence = (scene) => {
  const { messages, page, marked, hasErrorStatus } = scene;
  const errors = messages.filter((message) => reportsError(message) && message.tone !== 'success');
  const reason =
    errors.find(({ claim }) => claim === 'obstacle' || claim === 'invalidPassword') ??
    messages.find((message) => faultsOtherField(message, scene));
  const error = reason ?? errors.find(({ claim }) => claim === 'failure');
  if (!error) return marked.some((place) => place !== 'own') ? { kind: 'heldUp' } : undefined;
  if (page === 'content' && !hasErrorStatus && !errors.some(({ isOutcry }) => isOutcry)) return unknown(scene);
  // "Are you sure? This cannot be undone."
  const mayBePrompt = !reason && !hasErrorStatus && errors.every(({ tone }) => tone !== 'error');
  if (page === 'form' && mayBePrompt && messages.some(({ text }) => /[?？؟]/.test(text))) return unknown(scene);
  const isBare = !reason && (page !== 'form' || hasErrorStatus);
  return { kind: 'heldUp', sentence: error.text.replace(/^• /, ''), isBare };
};

/** In a language with no file, the page may well give a reason. */
const errorStatus: Evidence = (scene) => {
  if (!scene.hasErrorStatus) return undefined;
  const mayGiveReason = scene.isForeign && (scene.page === 'content' || scene.messages.length > 0);
  return mayGiveReason ? unknown(scene) : { kind: 'heldUp', isBare: true };
};

function mayBeError(message: Message, { isForeign }: Scene): boolean {
  if (reportsError(message) || message.claim === 'doubt') return true;
  return message.tone === 'error' && (isForeign || measureText(message.text) >= SHORTEST_WARNING);
}

const hasSignOfError = (scene: Scene): boolean =>
  scene.asksAgain || scene.marked.length > 0 || scene.messages.some((message) => mayBeError(message, scene));

const greeting: Evidence = (scene) =>
  !hasSignOfError(scene) && scene.messages.some(({ claim }) => claim === 'greeting')
    ? { kind: 'accepted', by: 'words' }
    : undefined;

/** A page that is only a message may be an error in words that are not known here. */
function mayBeUnread(message: Message, { isForeign, isLone }: Scene): boolean {
  const { text, says, namesOther } = message;
  if (isForeign || (isLone && measureText(withoutTechnical(text)) >= SHORTEST_WARNING)) return true;
  const isAboutForm = (says('password') || namesOther) && !says('logIn');
  return isAboutForm && !isLabel(message);
}

const formGone: Evidence = (scene) => {
  const { page, messages, asksAgain } = scene;
  if (page === 'form' || asksAgain) return undefined;
  const isDoubtful = (message: Message): boolean =>
    mayBeError(message, scene) || (page === 'message' && mayBeUnread(message, scene));
  return messages.some(isDoubtful) ? undefined : { kind: 'accepted', by: 'absence' };
};

/** The form is gone, or is ready for the next account, under good news in words that are not known here. */
const noticeOfSuccess: Evidence = (scene) => {
  const { messages, isForeign } = scene;
  const isHeard = isCleared(scene) && !isForeign && messages.some(looksGood);
  return isHeard && !hasSignOfError(scene) ? { kind: 'accepted', by: 'notice' } : undefined;
};

export const BEFORE_SENDING: Evidence[] = [brokenRule, blockingMeter];

/** In order of weight. The worst mistake is to call a good password refused, and the next to call a failure accepted. */
export const AFTER_SENDING: Evidence[] = [
  brokenRule,
  wordsOfSuccess,
  rejectingSentence,
  invalidPassword,
  restatedRule,
  markedField,
  otherError,
  errorStatus,
  greeting,
  noticeOfSuccess,
  formGone,
];
