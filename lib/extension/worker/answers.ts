import type { Answer } from '../../rules/refusal/answer';
import { shapeOf } from '../../rules/refusal/answer';
import { judge, newLinesOf } from '../../rules/refusal/judge';
import { withRefusal } from '../../rules/refusal/lessons';
import { hostOf } from '../addresses';
import { inject } from '../frames';
import { loadLanguages } from '../load-languages';
import { askFrame, type LastFill, type ToWorker } from '../messages';
import type { Whereabouts } from '../recent-entries';
import { loadPreferences, recentLifetime } from '../storage/preferences';
import { commit } from '../storage/records';
import {
  type Attempt,
  changeMemory,
  isAt,
  lessonsAt,
  type Memory,
  type Place,
  setLessons,
  settledMemory,
} from '../storage/session/attempts';
import { changeSites, loadSites } from '../storage/sites';
import { watchForAnswers } from './answer-watch';
import { remember } from './copies';

/** A frame, as the sender of a message shows it to be. */
export interface Asker extends Whereabouts {
  frameId: number;
}

const attemptOf = ({ attempts }: Memory, asker: Asker): Attempt | undefined =>
  attempts.find((attempt) => attempt.tabId === asker.tabId && isAt(asker)(attempt));

export async function noteFill(
  { phrase, fields, baseline, keepable }: ToWorker['filled'][0],
  asker: Asker,
): Promise<void> {
  await changeMemory(async (memory) => {
    const { origin, incognito, tabId } = asker;
    const { recentMinutes } = await loadPreferences();
    const before = attemptOf(memory, asker);
    const attempt: Attempt = {
      ...{ origin, incognito, tabId, fields, keepable, time: Date.now(), shape: shapeOf(phrase.text) },
      ...{ isSent: false, isInForm: true, isAnswered: true, said: before?.said ?? [] },
      baseline: baseline.filter((text) => !before?.said.includes(text)),
      phraseId: phrase.id,
      phrase: recentMinutes !== 0 ? phrase : undefined,
    };
    memory.attempts = [attempt, ...memory.attempts.filter((other) => other !== before)];
    await watchForAnswers(memory.attempts);
  });
}

/** The form is on its way with the phrase in it or, with no baseline, the phrase has been taken out or changed. */
export function noteForm({ baseline }: ToWorker['formChanged'][0], asker: Asker): Promise<void> {
  return changeMemory((memory) => {
    const attempt = attemptOf(memory, asker);
    if (!attempt) return;
    const sent = baseline && { isSent: true, baseline: baseline.filter((text) => !attempt.said.includes(text)) };
    Object.assign(
      attempt,
      { isInForm: !!sent, isAnswered: !!sent, ...sent },
      attempt.outcome !== 'refused' && { outcome: undefined },
    );
  });
}

export function noteCut({ length }: ToWorker['cut'][0], asker: Asker): Promise<void> {
  return changeMemory((memory) =>
    setLessons(
      memory,
      asker,
      withRefusal(lessonsAt(memory, asker), [{ kind: 'maxLength', value: length, origin: 'refusal' }]),
    ),
  );
}

/** Judges what a page shows after a fill, learns from a refusal, and tells the frame what came of it. */
export async function noteAnswer(report: ToWorker['answer'][0], asker: Asker): Promise<boolean> {
  const [attempt, before] = await changeMemory(async (memory) => {
    const own = attemptOf(memory, asker);
    const outcome = own?.outcome;
    if (own && outcome !== 'refused') await learn(memory, own, report);
    if (own?.outcome !== outcome) await watchForAnswers(memory.attempts);
    return [own, outcome] as const;
  });
  if (attempt && attempt.outcome !== before) {
    if (attempt.outcome === 'refused') await remember({ action: 'refused', id: attempt.phraseId }, asker);
    const offersToKeep = attempt.outcome === 'accepted' && attempt.keepable !== undefined;
    if (offersToKeep) await inject(asker);
    // A page that has just loaded may have no content script yet, and then asks when it gets one.
    void askFrame(asker, offersToKeep ? 'offerToKeep' : 'answered', {}).catch(() => undefined);
  }
  return attempt !== undefined && attempt.outcome !== 'refused';
}

async function learn(
  memory: Memory,
  attempt: Attempt,
  { answer: whole, moment, shapes }: ToWorker['answer'][0],
): Promise<void> {
  if (moment === 'loaded')
    Object.assign(attempt, { isAnswered: attempt.isInForm, isInForm: shapes.includes(attempt.shape) });
  if (attempt.outcome === 'accepted' && !attempt.isAnswered) return;
  const answer = withoutPhrase(whole, attempt);
  const text = newLinesOf(answer, attempt)
    .map((line) => line.text)
    .join('\n');
  // A page that loads after a fill has been sent for, even if no click or key was seen to do it.
  const last = { ...attempt, isSent: attempt.isSent || moment === 'loaded' };
  const verdict = judge(answer, last, await loadLanguages({ lang: answer.lang, text }), moment === 'returned');
  const lessons = lessonsAt(memory, attempt);
  if (verdict.kind === 'refused' && attempt.isAnswered) {
    Object.assign(attempt, { outcome: 'refused', objection: verdict.objection, said: verdict.lines });
    setLessons(memory, attempt, withRefusal(lessons, verdict.rules, attempt.shape));
  } else if (verdict.kind === 'refused' || verdict.kind === 'otherError') {
    // An error about a password that was not this one leaves this one as good as it was.
    if (attempt.isAnswered || attempt.outcome) attempt.outcome = 'otherError';
  } else if (moment === 'loaded') attempt.outcome = undefined;
  else if (
    moment === 'quiet' &&
    attempt.isSent &&
    attempt.isAnswered &&
    !attempt.outcome &&
    !shapes.includes(attempt.shape)
  ) {
    attempt.outcome = 'accepted';
    if (attempt.keepable) setLessons(memory, attempt, { ...lessons, keepable: attempt.keepable });
  }
}

/** A site may repeat the password in its message, and a message is shown in other tabs too. */
function withoutPhrase(answer: Answer, { phrase }: Attempt): Answer {
  return {
    ...answer,
    lines: answer.lines.map((line) => ({ ...line, text: phrase ? line.text.replaceAll(phrase.text, '…') : line.text })),
  };
}

/** What a frame may know of the last fill of its own origin in its own tab. */
export async function lastFillOf(asker: Asker): Promise<LastFill | undefined> {
  const attempt = attemptOf(await settledMemory(), asker);
  if (!attempt || attempt.outcome === 'accepted') return undefined;
  const { shape, fields, outcome, objection, phrase, isSent } = attempt;
  return {
    shape,
    fields,
    outcome,
    objection,
    isAwaited: isSent && !outcome,
    phrase: outcome === 'otherError' ? phrase : undefined,
  };
}

/** Makes what was learnt the host's adjustment. */
export async function keepLessons(place: Place): Promise<void> {
  const host = hostOf(place.origin);
  await changeMemory(async (memory) => {
    const { keepable } = lessonsAt(memory, place);
    if (!keepable) return;
    await commit(changeSites([[host, { ...(await loadSites()).get(host), ...keepable }]]));
    memory.lessons = memory.lessons.filter((other) => !isAt(place)(other));
  });
}

/** Forgets old attempts, the phrases that Recent would no longer keep, and everything of the places that `isGone` names. */
export function forgetAttempts(isGone: (place: Place) => boolean = () => false): Promise<void> {
  return changeMemory(async (memory) => {
    // An attempt is noted just after its entry in Recent, whose alarm brings us here.
    const oldest = Date.now() + 1000 - recentLifetime(await loadPreferences());
    memory.attempts = memory.attempts.flatMap((attempt) =>
      isGone(attempt) ? [] : { ...attempt, phrase: attempt.time > oldest ? attempt.phrase : undefined },
    );
    memory.lessons = memory.lessons.filter((lessons) => !isGone(lessons));
    await watchForAnswers(memory.attempts);
  });
}
