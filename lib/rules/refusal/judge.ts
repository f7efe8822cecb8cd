import type { Language } from '../language/language';
import type { Answer, Line, Refusal, Try, Verdict } from './answer';
import { matchLines } from './echo';
import { AFTER_SENDING, BEFORE_SENDING, unknown } from './evidence';
import { readMessages, reportsError } from './messages';
import { surveyScene } from './scene';
import { describeObjection, readStatedRules } from './stated-rules';

const MOST_PASTED_LINES = 60;

/** The lines of an answer that the page did not show before. */
export function findNewLines({ lines }: Answer, { baseline }: Try): Line[] {
  const isKnown = matchLines(baseline);
  return lines.filter(({ text }) => !isKnown(text));
}

/** What a site made of the last fill. Stale lines count only once the user has come back to the field. */
export function judge(answer: Answer, last: Try, languages: Language[], countsStale: boolean): Verdict {
  const lines = findNewLines(answer, last).filter(({ isStale }) => countsStale || !isStale);
  const scene = surveyScene(answer, lines, last, languages);
  for (const evidence of last.isSent ? AFTER_SENDING : BEFORE_SENDING) {
    const verdict = evidence(scene);
    if (verdict) return verdict;
  }
  return unknown(scene);
}

/** What can be learnt from a site's message, which the user has pasted after saying that the password did not work. */
export function judgePasted(text: string, shape: string, languages: Language[]): Refusal {
  const lines = text.split('\n').flatMap((line) => (line.trim() ? { text: line.trim() } : []));
  const messages = readMessages(lines.slice(0, MOST_PASTED_LINES), [], [], languages);
  const stated = readStatedRules(messages, shape, languages);
  const quoted = messages.find(({ subject }) => subject === 'password') ?? messages.find(reportsError) ?? messages[0];
  return { rules: stated.rules, objection: describeObjection(stated, quoted) };
}
